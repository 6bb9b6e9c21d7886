import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { installedRuntime, runtimeFrom, runtimeIn } from './runtime';

let caches: string;
let notices: string[];
beforeEach(() => {
  caches = emptyFolder();
  notices = [];
});
afterEach(() => void vi.unstubAllEnvs());

function unpack(folder: string) {
  const { executable } = runtimeIn(folder);
  mkdirSync(dirname(executable), { recursive: true });
  writeFileSync(executable, '');
  return folder;
}

const working = (name: string) => ({
  name,
  cache: join(caches, name),
  fetch: (scratch: string) => unpack(join(scratch, 'dist')),
});
const breaking = (name: string) => ({
  ...working(name),
  fetch(scratch: string): string {
    unpack(join(scratch, 'dist'));
    throw new Error('the line dropped');
  },
});
const folderFrom = (...sources: ReturnType<typeof working>[]) =>
  runtimeFrom(sources, (notice) => notices.push(notice)).folder;

test('the first source that works is kept', () => {
  expect(folderFrom(working('own'), working('fallback'))).toBe(join(caches, 'own'));
  expect(readdirSync(caches)).toEqual(['own']);
});

test('a failed fetch leaves nothing behind, and the fallback is announced', () => {
  expect(folderFrom(breaking('own'), working('fallback'))).toBe(join(caches, 'fallback'));
  expect(readdirSync(caches)).toEqual(['fallback']);
  expect(notices).toEqual(['Getting own...', 'That did not work: the line dropped', 'Getting fallback...']);
});

test('any cache comes before any download', () => {
  unpack(join(caches, 'fallback'));
  expect(folderFrom(working('own'), working('fallback'))).toBe(join(caches, 'fallback'));
  expect(notices).toEqual([]);
});

test('a cache that has lost its executable is fetched again', () => {
  mkdirSync(join(caches, 'own/locales'), { recursive: true });
  expect(folderFrom(working('own'))).toBe(join(caches, 'own'));
});

test('with no source left, the error says what to do', () => {
  expect(() => folderFrom(breaking('own'))).toThrow(/set ELECTRON_OVERRIDE_DIST_PATH/);
});

test('the override comes first, and a wrong one is an error rather than a download', () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', caches);
  expect(installedRuntime).toThrow(`there is no ${runtimeIn(caches).executable}`);
  unpack(caches);
  expect(installedRuntime().folder).toBe(caches);
});
