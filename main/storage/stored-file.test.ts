import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { emptyFolder, openStorage } from './testing/data-folder';

const NOTES = { name: 'notes', version: 1, schema: v.array(v.string()), empty: () => [] };

function openNotes(folder, format = NOTES) {
  const opened = openStorage(folder);
  return { ...opened, file: opened.storage.open('notes.json', format), path: join(folder, 'notes.json') };
}

async function folderWithNotes(notes) {
  const folder = emptyFolder();
  const { file, path } = openNotes(folder);
  file.set(notes);
  await file.flush();
  return { folder, path };
}

test('the last of many quick changes is the one on disk', async () => {
  const folder = emptyFolder();
  const { file } = openNotes(folder);
  for (let i = 0; i <= 50; i++) {
    file.set([`é光 ${i}`]);
    if (i % 7 === 0) await new Promise(setImmediate);
  }
  await file.flush();
  expect(openNotes(folder).file.value).toEqual(['é光 50']);
});

test.each([
  ['empty', ''],
  ['cut short', '{"format":"notes","version":1,"data":["a'],
  ['zeroed', '\0'.repeat(64)],
  ['of the wrong shape', '{"format":"notes","version":1,"data":[1]}'],
  ['of another format', '{"format":"other","version":1,"data":[]}'],
])('a file that is %s is set aside, and the last good one used', async (_, damage) => {
  const { folder, path } = await folderWithNotes(['kept']);
  writeFileSync(path, damage);
  const { file, notices } = openNotes(folder);
  expect(file.value).toEqual(['kept']);
  expect(notices).toEqual([expect.stringMatching(/damaged.*set aside.*last good copy/)]);
  const aside = readdirSync(folder).find((name) => name.includes('.damaged-'));
  expect(readFileSync(join(folder, aside), 'utf8')).toBe(damage);
  await file.flush();
  expect(openNotes(folder).notices).toEqual([]);
});

test('with the backup damaged too, both are kept and the notice says so', async () => {
  const { folder, path } = await folderWithNotes(['lost']);
  for (const name of [path, `${path}.backup`]) writeFileSync(name, 'x');
  const { file, notices } = openNotes(folder);
  expect(file.value).toEqual([]);
  expect(notices).toEqual([expect.stringContaining('no good copy')]);
  expect(readdirSync(folder).filter((name) => name.includes('.damaged-'))).toHaveLength(2);
});

test('a file from a newer version is left untouched', async () => {
  const { folder, path } = await folderWithNotes(['old']);
  const newer = '{"format":"notes","version":2,"data":{"anything":true}}';
  writeFileSync(path, newer);
  const { file, storage } = openNotes(folder);
  file.set(['today']);
  await file.flush();
  expect(file.value).toEqual(['today']);
  expect(storage.problem).toContain('newer version');
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

test('an older file goes through each migration in turn', async () => {
  const { folder } = await folderWithNotes(['a', 'b']);
  const migrations = { 1: (notes) => notes.join('+'), 2: (text) => ({ text }) };
  const third = { ...NOTES, version: 3, schema: v.object({ text: v.string() }), migrations };
  expect(openNotes(folder, third).file.value).toEqual({ text: 'a+b' });
});

test('a folder that cannot be written is reported, and used as soon as it can be', async () => {
  const folder = join(emptyFolder(), 'data');
  writeFileSync(folder, 'a file in the way');
  const { storage } = openStorage(folder);
  storage.open('notes.json', NOTES, { isNew: true }).set(['waiting']);
  await storage.flush();
  expect(storage.problem).toBeDefined();
  rmSync(folder);
  mkdirSync(folder);
  await storage.flush();
  expect(storage.problem).toBeUndefined();
  expect(openNotes(folder).file.value).toEqual(['waiting']);
});

test('the temporary file of a killed write is removed, and one still being written is not', async () => {
  const { folder, path } = await folderWithNotes([]);
  const [old, recent] = [`${path}.tmp-1a`, `${path}.tmp-2b`];
  for (const name of [old, recent]) writeFileSync(name, '');
  utimesSync(old, 0, 0);
  openNotes(folder);
  expect([existsSync(old), existsSync(recent)]).toEqual([false, true]);
});

test('whereabouts of version 1 tell that the folder was on a disk that is not connected', () => {
  const [folder, machine] = [join(emptyFolder(), 'data'), emptyFolder()];
  copyFileSync(new URL('samples/whereabouts-v1.json', import.meta.url), join(machine, 'whereabouts.json'));
  expect(() => openStorage(folder, machine).storage.open('notes.json', NOTES)).toThrow('its disk is not connected');
});
