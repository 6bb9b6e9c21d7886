import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { contentsOf, dpkg, expect, output, sealedMachine, test, updateDesktop } from './fixtures';

/** Indexes that other packages rebuild at any install, and what `useradd` wrote. */
const SYSTEM_FILES =
  /\.cache$|^usr\/share\/mime\/(?!.*lights)|^etc\/(mailcap|passwd|group|g?shadow|sub[ug]id|\.pwd\.lock|apparmor\.d\/abi)/;

const PROFILE = '/etc/apparmor.d/lights-on';

test("a newer build finds the data whole, and removing it leaves only the users' data", async ({ user }) => {
  const { layers, newerDeb } = sealedMachine();
  const before = await user.open();
  const boards = [await before.press(0), await before.press(2)];
  await before.quit();

  // This marks AppArmor 4, as on Ubuntu 24.04, so that the profile's install and removal are tried too.
  mkdirSync('/etc/apparmor.d/abi', { recursive: true });
  writeFileSync('/etc/apparmor.d/abi/4.0', '', { flag: 'a' });
  dpkg('--install', newerDeb);
  expect(output('dpkg-query', '--show', 'lights-on')).toContain('+next');
  expect(readFileSync(PROFILE, 'utf8')).toContain('userns,');
  await test.step("an administrator's own profile outlives an upgrade and a removal", () => {
    const script = (name: string, action: string) => output(`/var/lib/dpkg/info/lights-on.${name}`, action);
    const own = join(user.home, 'own-profile');
    writeFileSync(own, 'Ours.');
    for (const putInPlace of [copyFileSync, symlinkSync]) {
      rmSync(PROFILE);
      putInPlace(own, PROFILE);
      expect(script('postinst', 'configure')).toContain('Keeping your own');
      script('prerm', 'remove');
      expect(readFileSync(PROFILE, 'utf8')).toBe('Ours.');
    }
    rmSync(PROFILE);
    script('postinst', 'configure');
  });

  const after = await user.open();
  await after.expectBoard(boards[1]);
  await after.page.getByRole('button', { name: 'Undo' }).click();
  await after.expectBoard(boards[0]);
  await after.quit();

  const saved = contentsOf(user.dataFolder);
  dpkg('--remove', 'lights-on');
  updateDesktop();
  expect(contentsOf(user.dataFolder)).toEqual(saved);

  const changed = ['usr', 'etc'].flatMap((top) =>
    readdirSync(join(layers, top), { recursive: true, encoding: 'utf8' }).map((path) => join(top, path)),
  );
  const left = changed.filter((path) => {
    const entry = lstatSync(join(layers, path));
    if (entry.isDirectory()) return path.includes('lights-on');
    return (entry.isFile() || entry.isSymbolicLink()) && !SYSTEM_FILES.test(path);
  });
  expect(left).toEqual([]);
});
