import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../shared/input-error';
import { exportProfile, importProfile } from './profile-file';
import { SECTIONS } from '../app/sections';
import { GAMES } from '../play/section';
import { emptyFolder, openProfiles } from '../storage/testing/data-folder';

const sample = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const EXPORTED = sample('samples/exported-v1.lightson');

test('an import goes beside a profile of the same name, and exports as it came', async () => {
  const { profiles } = openProfiles(emptyFolder());
  await importProfile(profiles, Buffer.from(EXPORTED));
  expect(profiles.list().map(({ name }) => name)).toEqual(['Student', 'Student (2)']);
  const games = (text) => JSON.parse(text).data.find(({ format }) => format === 'games');
  expect(games((await exportProfile(profiles.current)).text)).toEqual(games(EXPORTED));
  await profiles.switchTo(profiles.list()[0].id);
  expect(profiles.current.section(GAMES).value).toEqual(GAMES.empty());
});

test.each([
  [(file) => (file.version = 2), 'newer version'],
  [(file) => (file.data[1].version = 99), 'newer version'],
  [(file) => file.data.push({ format: 'not-yet-known', version: 1 }), 'newer version'],
  [(file) => file.data.shift(), 'holds no profile'],
  [(file) => (file.data[1].data.parts[1].game.moves = '99,0'), 'in its "games" section, "parts.1.game" is wrong'],
])('a spoiled file is refused whole: %#', async (spoil, message) => {
  const { profiles } = openProfiles(emptyFolder());
  const file = JSON.parse(EXPORTED);
  spoil(file);
  await expect(importProfile(profiles, Buffer.from(JSON.stringify(file)))).rejects.toThrow(message);
  expect(profiles.list()).toHaveLength(1);
});

test('an export names the saved work that it could not take along', async () => {
  const folder = emptyFolder();
  const { profiles, storage } = openProfiles(folder);
  await storage.flush();
  writeFileSync(join(folder, 'profiles', profiles.current.id, 'code.json'), '{"format":"code","version":99}');
  expect((await exportProfile(profiles.current)).gaps).toEqual([expect.stringContaining('code.json is from a newer')]);
});

test('any change to a file gives a profile or an InputError', async () => {
  const profiles = { adopt: async () => undefined, formats: async () => SECTIONS };
  const values = [...EXPORTED.matchAll(/"[^"]*"|\d+|true|false/g)];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...values), fc.json({ maxDepth: 1 }), ({ 0: old, index }, other) => {
      const text = EXPORTED.slice(0, index) + other + EXPORTED.slice(index + old.length);
      return importProfile(profiles, Buffer.from(text)).catch((error) => error instanceof InputError);
    }),
    { numRuns: 500 },
  );
});
