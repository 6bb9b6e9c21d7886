import { execFileSync, execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../build/project';
import { expect, test } from './fixtures';
import { MACHINES, submission } from './lab-files';

test('the npm package installs outside the checkout, and runs commands in Node and in Electron', ({ scratch }) => {
  const npm = (command: string) =>
    execSync(`npm ${command} --silent --ignore-scripts --offline`, { cwd: scratch, encoding: 'utf8' }).trim();
  npm(`install --global --prefix . "./${npm(`pack "${ROOT}"`)}"`);
  expect(readdirSync(join(scratch, 'lib/node_modules/lights-on')).filter((name) => name !== 'README.md')).toEqual([
    'LICENSE',
    'dist',
    'package.json',
  ]);

  const lightsOn = (command: string, input: string) =>
    JSON.parse(execFileSync(join(scratch, 'bin/lights-on'), [command, '-', '--json'], { input, encoding: 'utf8' }));
  expect(lightsOn('machines', MACHINES)).toMatchObject({ part1: 7, part2: 33 });
  expect(lightsOn('check', submission('complete'))).toMatchObject({ score: 40 });
});
