import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../build/package/files';
import { dpkg, expect, output, sealedMachine, test } from './fixtures';

/** Indexes that other packages rebuild at any install, and what `useradd` wrote. */
const SYSTEM_FILES = /\.cache$|^etc\/(mailcap|passwd|group|g?shadow|sub[ug]id|\.pwd\.lock|apparmor\.d\/abi)/;

const contents = (folder: string) => filesUnder(folder).map((file) => [file, readFileSync(file, 'utf8')]);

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
  expect(readFileSync('/etc/apparmor.d/lights-on', 'utf8')).toContain('userns,');

  const after = await user.open();
  await after.expectBoard(boards[1]);
  await after.page.getByRole('button', { name: 'Undo' }).click();
  await after.expectBoard(boards[0]);
  await after.quit();

  const saved = contents(user.dataFolder);
  dpkg('--remove', 'lights-on');
  expect(contents(user.dataFolder)).toEqual(saved);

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
