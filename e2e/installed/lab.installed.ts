// What goes wrong on lab machines, made to happen to the installed .deb.
import { once } from 'node:events';
import {
  mkdtempSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { TYPED_ARGUMENTS_FOLLOW } from '../../main/cli/launcher';
import { expect, expectSandboxed, isSaved, output, test as base } from './fixtures';
import { InstalledApp } from './installed-app';
import { firstMatch } from './user';

const test = base.extend<{ smallDisk: string }>({
  /** The user's home, on a disk of 2 MB. */
  smallDisk: async ({ user }, use) => {
    output('mount', '-t', 'tmpfs', '-o', 'size=2m', 'home', user.home);
    await use(user.own(user.home));
    await user.logOut();
    output('umount', '--lazy', user.home);
  },
});

const saveWarning = ({ page }: InstalledApp) => page.getByRole('region', { name: 'Saving' });

test('two users at once keep their own games, each in the sandbox and with no GPU', async ({ user, neighbour }) => {
  const mine = await user.open(['--disable-gpu']);
  const myBoard = await mine.press(0);
  const theirs = await neighbour.open();
  await theirs.press(1, 2);
  await expectSandboxed(mine);
  await expectSandboxed(theirs);
  await mine.expectBoard(myBoard);
  await Promise.all([isSaved(user.dataFolder), isSaved(neighbour.dataFolder)]);
});

test('the dock knows the window, and a switch that a launcher hid from Chromium still works', async ({ user }) => {
  const child = user.start([...TYPED_ARGUMENTS_FOLLOW, '--remote-debugging-port=0', '--part', '3']);
  const { page } = await InstalledApp.attach(child, await firstMatch(child.stderr, /ws:\/\/\S+(?=\s)/));
  await expect(page.getByRole('button', { name: 'Part 3' })).toHaveAttribute('aria-current', 'true');

  const wanted = /^StartupWMClass=(.*)/m.exec(readFileSync('/usr/share/applications/lights-on.desktop', 'utf8'))![1];
  const classes = /"Lights On": \((.*)\)/.exec(output('xwininfo', '-root', '-tree'))?.[1];
  // Electron 41 still takes the class from the app's name, and calls it "lights on".
  expect(classes?.replace('"lights on"', '"lights-on"')).toContain(`"${wanted}"`);
});

test('with a read-only home, play goes on and the window offers export', async ({ user, smallDisk }) => {
  output('mount', '-o', 'remount,ro', smallDisk);
  const app = await user.open();
  await app.press(0, 2);
  await expect(saveWarning(app)).toContainText('read-only');
  await expect(saveWarning(app).getByRole('button', { name: 'Export' })).toBeVisible();
  expect(await user.run(['solve', '--size', '3x3'])).toMatchObject({ status: 0, stderr: '' });
});

test('with a full home, play goes on, and is saved once there is room', async ({ user, smallDisk }) => {
  const app = await user.open();
  await app.press(0);
  await isSaved(user.dataFolder);
  const filler = join(smallDisk, 'filler');
  await expect(async () => {
    // A write in flight gives a little room back, so the disk is filled until the app notices.
    expect(() => writeFileSync(filler, Buffer.alloc(3e6), { flag: 'a' })).toThrow('ENOSPC');
    await app.press(2);
    await expect(saveWarning(app)).toContainText('full', { timeout: 2000 });
  }).toPass();
  const board = await app.press(3);

  rmSync(filler);
  await expect(saveWarning(app)).toBeHidden();
  await app.quit();
  await (await user.open()).expectBoard(board);
});

test('a home that is wiped during play is filled again', async ({ user, lab }) => {
  const app = await user.open();
  await app.press(0);
  await isSaved(user.dataFolder);
  // Moved away in one step, because the app would write into a folder that was being emptied, and stop its removal.
  const wiped = mkdtempSync(join(lab, 'wiped-'));
  for (const name of readdirSync(user.home)) renameSync(join(user.home, name), join(wiped, name));
  rmSync(wiped, { recursive: true });
  const board = await app.press(2);
  await app.quit();
  await (await user.open()).expectBoard(board);
});

test('two machines that share a data folder lose neither game', async ({ user, lab }) => {
  const earlier = await user.open();
  await earlier.press(0);
  await earlier.quit();

  // Locks are kept in the temporary folder, so another of those is another machine.
  const here = await user.open();
  const there = await user.open([], { env: { TMPDIR: user.own(join(lab, 'other')) } });
  const boardThere = await there.press(1);
  await there.quit();
  const boardHere = await here.press(2, 3);
  await expect(here.page.getByText('also in use on another machine')).toBeVisible();
  await here.quit();

  const later = await user.open();
  await later.expectBoard(boardHere);
  await later.page
    .getByRole('banner')
    .getByRole('button', { name: /Student/ })
    .click();
  await later.page.getByRole('dialog').getByRole('button', { name: 'Student', exact: true }).click();
  await later.expectBoard(boardThere);
});

test('a crashed renderer comes back with its game, and a stale lock stops nobody', async ({ user, lab }) => {
  const app = await user.open();
  await app.press(0);
  const board = await app.press(2);
  const [crashed] = await app.rendererIds();
  process.kill(crashed, 'SIGKILL');
  await expect.poll(async () => (await app.rendererIds()).some((id) => id > 0 && id !== crashed)).toBe(true);
  await app.reattach();
  await app.expectBoard(board);

  expect(await once(user.start([]), 'exit'), 'a second launch hands over to the first').toEqual([0, null]);
  await user.logOut();
  const names = readdirSync(join(lab, 'tmp'), { recursive: true, encoding: 'utf8' });
  const lock = names.find((name) => name.endsWith('SingletonLock'))!;
  expect(readlinkSync(join(lab, 'tmp', lock))).toContain(`-${app.process.pid}`);
  await (await user.open()).expectBoard(board);
});

test('where user namespaces are withheld, the archive says so rather than run without a sandbox', async ({ user }) => {
  const programs = user.own(join(user.home, 'bin'));
  symlinkSync('/bin/false', join(programs, 'unshare'));
  symlinkSync(process.env.LIGHTS_ON_PORTABLE!, join(programs, 'portable'));
  const start = { program: join(programs, 'portable'), env: { PATH: `${programs}:/usr/bin:/bin` } };
  const refusal = { status: 1, stderr: expect.stringContaining('Install the .deb') };
  expect(await user.run(['solve', '--size', '2x2'], start)).toMatchObject(refusal);
  expect(await user.run(['--no-sandbox', 'solve', '--size', '2x2'], start)).toMatchObject({ status: 0 });
});
