import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SECTIONS } from '../app/sections';
import { GAMES } from '../play/section';
import { emptyFolder, openProfiles } from '../storage/testing/data-folder';

const names = (profiles) => profiles.list().map(({ name }) => name);
const setSpeed = (profiles, speed) => profiles.current.section(GAMES).update((games) => ({ ...games, speed }));
const speed = (profiles) => profiles.current.section(GAMES).value.speed;

test('each profile keeps its own work, across a restart', async () => {
  const folder = emptyFolder();
  const { profiles, storage } = openProfiles(folder);
  const first = profiles.current.id;
  setSpeed(profiles, 100);
  await profiles.create('Second');
  setSpeed(profiles, 1);
  await storage.flush();

  const again = openProfiles(folder, profiles.current.id).profiles;
  expect([again.current.name, speed(again)]).toEqual(['Second', 1]);
  await again.switchTo(first);
  expect([again.current.name, speed(again)]).toEqual(['Student', 100]);
});

test.each(['学生', 'طالب', 'छात्र', '../..', 'CON', '<b>x</b>', '💡'])(
  '%s is a name, and never a path',
  async (name) => {
    const folder = emptyFolder();
    const { profiles, storage } = openProfiles(folder);
    await profiles.rename(profiles.current.id, name);
    await storage.flush();
    expect(names(openProfiles(folder).profiles)).toEqual([name]);
    expect(readdirSync(join(folder, 'profiles'))).toEqual([expect.stringMatching(/^[0-9a-f]{12}$/)]);
  },
);

test.each([
  [' \u200b ', 'Type a name first.'],
  [' STUDENT ', 'already a profile named STUDENT'],
  ['x'.repeat(41), 'up to 40 characters'],
])('the name %j is refused', async (name, message) => {
  const { profiles } = openProfiles(emptyFolder());
  await expect(profiles.create(name)).rejects.toThrow(message);
  expect(names(profiles)).toEqual(['Student']);
});

test('deleting the only profile leaves a fresh one', async () => {
  const folder = emptyFolder();
  const { profiles, storage } = openProfiles(folder);
  setSpeed(profiles, 100);
  await profiles.remove(profiles.current.id);
  await storage.flush();
  expect(speed(profiles)).toBe(GAMES.empty().speed);
  expect(readdirSync(join(folder, 'profiles'))).toEqual([profiles.current.id]);
});

async function afterDeletingOwn() {
  const folder = emptyFolder();
  const { profiles, storage } = openProfiles(folder);
  const classmate = profiles.current.id;
  setSpeed(profiles, 100);
  await profiles.create('Second');
  const deleted = profiles.current.id;
  await profiles.remove(deleted);
  return { folder, profiles, storage, classmate, deleted };
}

test('deleting your profile asks who is playing, and choosing leaves no extra profile', async () => {
  const { folder, profiles, storage, classmate } = await afterDeletingOwn();
  expect([profiles.isUnclaimed, names(profiles)]).toEqual([true, ['Student']]);
  await profiles.switchTo(classmate);
  await storage.flush();
  expect([profiles.isUnclaimed, readdirSync(join(folder, 'profiles'))]).toEqual([false, [classmate]]);
});

test('someone who does not say who they are never plays in a classmate’s profile', async () => {
  const { profiles, classmate } = await afterDeletingOwn();
  profiles.claim();
  setSpeed(profiles, 1);
  await profiles.switchTo(classmate);
  expect([speed(profiles), names(profiles)]).toEqual([100, ['Student', 'Student (2)']]);
});

test('a launch whose last profile was deleted elsewhere asks too', async () => {
  const { folder, profiles, storage, classmate, deleted } = await afterDeletingOwn();
  await profiles.switchTo(classmate);
  await storage.flush();
  const later = openProfiles(folder, deleted).profiles;
  expect([later.isUnclaimed, speed(later)]).toEqual([true, GAMES.empty().speed]);
});

test('two machines in one profile both keep their work', async () => {
  const folder = emptyFolder();
  const here = openProfiles(folder);
  setSpeed(here.profiles, 10);
  await here.storage.flush();
  const there = openProfiles(folder);
  setSpeed(there.profiles, 100);
  await there.storage.flush();
  setSpeed(here.profiles, 1000);
  await here.storage.flush();

  expect(here.notices).toEqual([expect.stringContaining('goes on as Student (2)')]);
  expect(readdirSync(join(folder, 'profiles', here.profiles.current.id))).toHaveLength(2 * SECTIONS.length);
  const later = (run) => openProfiles(folder, run.profiles.current.id).profiles;
  expect([later(there).current.name, speed(later(there))]).toEqual(['Student', 100]);
  expect([later(here).current.name, speed(later(here))]).toEqual(['Student (2)', 1000]);
});

test('a late backup does not replace the other machine’s newer one', async () => {
  const folder = emptyFolder();
  const here = openProfiles(folder);
  setSpeed(here.profiles, 10);
  const path = join(folder, 'profiles', here.profiles.current.id, 'games.json');
  await expect.poll(() => existsSync(path), { timeout: 30_000 }).toBe(true);
  const there = openProfiles(folder);
  setSpeed(there.profiles, 100);
  await there.storage.flush();
  await here.storage.flush();
  expect(readFileSync(`${path}.backup`, 'utf8')).toBe(readFileSync(path, 'utf8'));
});

test('a folder that is wiped during play is written again whole', async () => {
  const folder = emptyFolder();
  const { profiles, storage } = openProfiles(folder);
  await profiles.rename(profiles.current.id, 'Desk 4');
  setSpeed(profiles, 10);
  await storage.flush();
  rmSync(join(folder, 'profiles'), { recursive: true });
  setSpeed(profiles, 100);
  await storage.flush();
  const again = openProfiles(folder).profiles;
  expect([again.current.name, speed(again)]).toEqual(['Desk 4', 100]);
});

test('only a profile that nobody has named takes a name given elsewhere', async () => {
  const { profiles } = openProfiles(emptyFolder());
  profiles.nameIfUnnamed(' Ada ');
  profiles.nameIfUnnamed('Bo');
  await profiles.create('Student (2)');
  profiles.nameIfUnnamed('Ada');
  expect(names(profiles)).toEqual(['Ada', 'Ada (2)']);
});
