// The two programs that start Electron for a command, each held to the same behaviour.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileWindowsLauncher } from '../../build/package/windows-launcher';
import { runOnWindows, windowsPath, WindowsProcess, wineEnvironment } from '../../build/wine/wine';
import { splitAtLauncher } from '../../main/cli/launcher';
import { atTerminal } from '../../main/cli/testing/terminal';
import { compileStandIn, expect, LIGHTS_ON, newFolder, reportIn, test } from './fixtures';

const app = newFolder();
const env = { ELECTRON_OVERRIDE_DIST_PATH: windowsPath(app) };
const EXE = join(app, 'bin/lights-on.exe');
const GRADE = ['grade', 'devoirs rendus.zip', '--assignment', 'hw3pr1: "Lumières" & 100% ^_^', '--out', 'notes\\'];

test.beforeAll(() => {
  if (existsSync(EXE)) return;
  for (const name of ['Lights On.exe', 'electron.exe']) compileStandIn(join(app, name));
  compileWindowsLauncher(EXE);
});

test('with no launcher, the stand-in has Electron’s two faults', async () => {
  expect(await runOnWindows([join(app, 'Lights On.exe'), ...GRADE])).toEqual({ status: 255, stdout: '', stderr: '' });
  expect((await runOnWindows([join(app, 'Lights On.exe'), 'serve'])).stdout).toMatch(/^\r\n/);
});

for (const [name, launcher] of Object.entries({ 'lights-on.exe': [EXE], 'lights-on under Node': LIGHTS_ON })) {
  test.describe(name, () => {
    test('hands on every argument as typed, in the caller’s folder, and prints no blank line', async ({ cwd }) => {
      const { stdout, ...rest } = await runOnWindows([...launcher, ...GRADE], { cwd, env });
      expect(rest).toEqual({ status: 0, stderr: '' });
      const { folder, args } = reportIn(stdout);
      expect([folder, splitAtLauncher(args).after]).toEqual([windowsPath(cwd), GRADE]);
    });

    test('keeps errors apart from results, and gives the exit status', async () => {
      const ending = await runOnWindows([...launcher, 'check', 'fail'], { env });
      expect(ending).toEqual({ status: 3, stdout: expect.stringMatching(/\nfail\n$/), stderr: 'refusé\n' });
    });

    test('passes megabytes through whole, blank lines included', async () => {
      const input = '\r\n\nélève\n'.repeat(300_000);
      const { stdout } = await runOnWindows([...launcher, 'check', '-'], { env, input });
      expect(stdout.endsWith(`\n-\n${input}`)).toBe(true);
    });

    test('takes the app with it when it is killed', async ({ cwd }) => {
      const running = new WindowsProcess([...launcher, 'check', 'wait'], { cwd, env });
      await expect.poll(() => existsSync(join(cwd, 'running.txt'))).toBe(true);
      await running.kill();
      await expect.poll(() => existsSync(join(cwd, 'running.txt'))).toBe(false);
    });

    test('at a terminal, reads a secret for the app and does not show it', async ({ cwd }) => {
      const options = { cwd, env: { ...wineEnvironment(), ...env } };
      const command = ['wine', ...launcher, 'check', 'ask'];
      const { status, screen } = await atTerminal(command, 'Passphrase:', 'sésame ouvre\r', options);
      expect([status, readFileSync(join(cwd, 'secret.txt'), 'utf8').trimEnd()]).toEqual([0, 'sésame ouvre']);
      expect(screen).not.toContain('ouvre');
    });
  });
}

test('lights-on.exe shows and passes on what is typed for "-", up to Ctrl+Z', async ({ cwd }) => {
  const command = ['wine', 'cmd', '/c', 'echo', 'Ready', '&', windowsPath(EXE), 'solve', '-', '>', 'out.txt'];
  const { screen } = await atTerminal(command, 'Ready', '[0,1]\r\x1a\r', { cwd, env: wineEnvironment() });
  expect(screen).toContain('[0,1]');
  expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toMatch(/\n-\n\[0,1\]\r\n$/);
});

test('lights-on.exe, copied away from the app, says what is wrong', async ({ cwd }) => {
  compileWindowsLauncher(join(cwd, 'tools/lights-on.exe'));
  expect(await runOnWindows([join(cwd, 'tools/lights-on.exe')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('do not copy the program elsewhere'),
  });
});
