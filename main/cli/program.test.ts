import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { version } from '../../package.json';
import { emptyFolder } from '../storage/testing/data-folder';
import { bundled, PACKAGE_ROOT } from '../system/bundle';
import { COMMAND_NAMES } from './command-names';
import { runProgram } from './program';
import { needsElectron } from './testing/needs-electron';
import { lightsOn } from './testing/run-command';

test.each(COMMAND_NAMES)('%s has --help and --version', (name) => {
  expect(lightsOn([name, '--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(lightsOn([name, '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining(`lights-on ${name}`) });
});

test.each([
  ['solve', '--size', '3x3'],
  ['autoplay', '--size', '3x3'],
  ['machines', '-'],
  ['check', '-'],
])('%s fails aloud when its answer cannot be written', (...args) => {
  if (args[0] === 'check') needsElectron();
  const readOnly = openSync(import.meta.filename, 'r');
  onTestFinished(() => closeSync(readOnly));
  const { status, stderr } = spawnSync(process.execPath, [bundled('cli.cjs'), ...args], {
    input: '[#] (0) {1}',
    stdio: ['pipe', readOnly, 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Standard output cannot be written')]);
});

test.each(['solve', 'check'])('%s takes a reader that has left for no fault', async (name) => {
  if (name === 'check') needsElectron();
  const command = spawn(process.execPath, [bundled('cli.cjs'), name, '-']);
  await once(command.stdout.destroy(), 'close');
  command.stdin.end('[0]');
  const [stderr, [status]] = await Promise.all([text(command.stderr), once(command, 'exit')]);
  expect([status, stderr]).toEqual([0, '']);
});

test.each([[['check']], [['grade', 'class.zip']]])('bad usage of %j is told without Electron', (args) => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', emptyFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(lightsOn(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: .*required/) });
});

test.each([
  [['sovle', '--size', '3x3'], /no command or file "sovle".*solve, autoplay/],
  [['help'], /no command or file "help"/],
  [['--data-dir', ''], /must not be empty/],
])('%j is bad usage', (args, message) => {
  expect(lightsOn(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test.each(['LICENSE', 'absent.txt'])('%s is taken for a file to open', async (file) => {
  expect(await runProgram([file])).toEqual({ kind: 'launch', launch: { file } });
});

test('the Linux launcher knows every command, and so asks no display for it', () => {
  const launcher = readFileSync(join(PACKAGE_ROOT, 'build/linux/lights-on.sh'), 'utf8');
  expect(launcher).toContain(`in ${COMMAND_NAMES.filter((name) => name !== 'self-test').join(' | ')}) wants_window=no`);
});
