import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder, openStorage } from '../storage/testing/data-folder';
import { SavedSettings } from './settings';
import { TeacherScreens } from './teacher-screens';

function open(folder: string, areAllowed = true) {
  const { storage } = openStorage(folder);
  return { storage, screens: new TeacherScreens(storage, new SavedSettings(storage), areAllowed, () => {}) };
}

test('they are hidden until asked for, and the answer is remembered', async () => {
  const folder = emptyFolder();
  const { screens, storage } = open(folder);
  expect([screens.areShown, screens.isWelcoming]).toEqual([false, true]);
  screens.show(true);
  await storage.flush();
  expect(open(folder).screens).toMatchObject({ areShown: true, isWelcoming: false });
  expect(open(folder, false).screens.areShown).toBe(false);
});

test('a data folder that holds a class has asked, unless they were put away', async () => {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'classes'));
  expect(open(folder).screens.areShown).toBe(false);
  mkdirSync(join(folder, 'classes', '5e0c'));
  expect(open(folder, false).screens.areShown).toBe(false);
  const { screens, storage } = open(folder);
  expect([screens.areShown, screens.isWelcoming]).toEqual([true, false]);
  screens.show(false);
  await storage.flush();
  expect(open(folder).screens).toMatchObject({ areShown: false, isWelcoming: false });
});

test('of two files that wait, only the one that was asked about opens', async () => {
  const { screens } = open(emptyFolder());
  const answers = [screens.askFor('a.zip'), screens.askFor('b.zip')];
  expect(screens.waitingFile).toBe('b.zip');
  screens.show(true);
  expect([await Promise.all(answers), screens.waitingFile]).toEqual([[false, true], undefined]);
});
