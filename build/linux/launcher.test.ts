import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from '../../main/storage/testing/data-folder';
import { ROOT } from '../project';
import { isHere, leftOutIf } from '../testing/left-out';

const ON_LINUX = leftOutIf(!isHere('linux'), 'This launcher is for Linux.');

/** Runs the launcher from a folder of this name, with a script standing in for Electron. */
function launch(name, electron, env) {
  const folder = join(emptyFolder(), name);
  mkdirSync(folder);
  copyFileSync(join(ROOT, 'build/linux/lights-on.sh'), join(folder, 'lights-on'));
  writeFileSync(join(folder, 'lights-on-bin'), `#!/bin/sh\n${electron}\n`, { mode: 0o755 });
  const args = [join(folder, 'lights-on'), 'self-test', '--no-sandbox'];
  const { status, stdout } = spawnSync('sh', args, { env: { PATH: process.env.PATH, ...env }, encoding: 'utf8' });
  return [status, stdout.trim()];
}

test('from a folder with an accent, Electron gets a locale that can spell it', ON_LINUX, () => {
  for (const env of [{}, { LC_ALL: 'C' }, { LANG: 'xx_XX.UTF-8' }])
    expect(launch('clé', 'locale charmap', env)).toEqual([0, 'UTF-8']);
  expect(launch('a stick', 'echo "$LC_ALL"', { LC_ALL: 'C' })).toEqual([0, 'C']);
});

test('a self-test that crashes gives a cause and a cure, and any other keeps its status', ON_LINUX, () => {
  const env = { DISPLAY: ':7' };
  expect(launch('app', 'kill -KILL $$', env)).toEqual([1, expect.stringMatching(/^FAIL +window .*display :7 .*unset/)]);
  for (const status of [0, 1, 2]) expect(launch('app', `exit ${status}`, env)).toEqual([status, '']);
});
