import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from '../../main/storage/testing/data-folder';
import { MAKES_JUNCTIONS } from '../testing/left-out';
import { installCommand } from './packages.js';

const LOCKED = {
  '': { version: '1.0.0' },
  'node_modules/a': { version: '2.0.0' },
  'node_modules/for-another-system': { version: '1.0.0', optional: true },
};

function checkout(installed?: object) {
  const root = emptyFolder();
  writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages: LOCKED }));
  if (installed) {
    mkdirSync(join(root, 'node_modules'));
    writeFileSync(join(root, 'node_modules/.package-lock.json'), JSON.stringify({ packages: installed }));
  }
  return root;
}

test.each([
  ['a fresh clone', undefined, 'ci'],
  ['a missing package', {}, 'install --no-save'],
  ['an older package', { 'node_modules/a': { version: '1.0.0' } }, 'install --no-save'],
  ['current packages', { 'node_modules/a': { version: '2.0.0' } }, undefined],
])('%s', (_name, installed, command) => {
  expect(installCommand(checkout(installed))).toBe(command);
});

test("another checkout's packages are left alone, however stale", MAKES_JUNCTIONS, () => {
  const root = checkout();
  symlinkSync(join(checkout({}), 'node_modules'), join(root, 'node_modules'), 'junction');
  expect(installCommand(root)).toBeUndefined();
});
