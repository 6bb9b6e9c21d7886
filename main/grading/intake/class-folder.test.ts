import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { directDisk } from '../../classroom/folder/disk';
import { OpenedClass } from '../../classroom/teacher/opened-class';
import { filesIn, handIn, newClass, newMember } from '../../classroom/testing/classroom';
import { FEEDBACK } from '../../classroom/topics';
import { DEFAULT_FILE } from '../../course/file/format';
import { parseStored } from '../../storage/format';
import { emptyFolder } from '../../storage/testing/data-folder';
import { parseGradebook } from '../gradebook/parse-gradebook';
import { CLASS } from '../saved/formats';
import { settingAside } from '../set-aside';
import { lab } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { markerOf } from '../testing/marking';
import { findClassFolders } from './class-folder';

const [RIGHT, WRONG] = [lab(), lab('fail:game1d')];
/** With the extra points. */
const FULL = 40;

async function from(opened, names, ...texts: string[]) {
  const member = await newMember(opened, names);
  for (const text of texts) await handIn(member, text);
  return member;
}

async function graded(...classes: OpenedClass[]) {
  const { library, drop } = await deskIn(emptyFolder());
  for (const opened of classes) await drop(opened);
  await expect.poll(() => library.view.open.checking.kind, { timeout: 30_000 }).toBe('done');
  const rows = () =>
    library.view.open.students.map(({ name, score, concerns }) => [
      name,
      score === FULL ? 'full' : 'less',
      ...concerns,
    ]);
  return { library, drop, rows, students: () => library.view.open.students };
}

test('the latest counts, the earlier are kept, and a pair is one file and two grades', async () => {
  const opened = await newClass();
  await from(opened, { name: 'Ada', partner: 'Bo' }, WRONG, RIGHT);
  await from(opened, { name: 'Cy' }, RIGHT, WRONG);
  const { rows, students } = await graded(opened);
  expect(rows()).toEqual([
    ['Ada', 'full'],
    ['Bo', 'full'],
    ['Cy', 'less'],
  ]);
  expect(students()[2].files.map(({ use }) => use)).toEqual(['graded', 'spare']);
});

test('nobody replaces another’s work by claiming their name, or by naming them as a partner', async () => {
  const opened = await newClass();
  await from(opened, { name: 'Ada Lovelace' }, RIGHT);
  await from(opened, { name: 'Bo' }, RIGHT);
  await from(opened, { name: 'lovelace, ada' }, WRONG);
  await from(opened, { name: 'Eve', partner: 'Bo' }, WRONG);
  expect((await graded(opened)).rows()).toEqual([
    ['Ada Lovelace', 'full', expect.stringContaining('2 profiles')],
    ['Bo', 'full', expect.stringContaining('as their partner')],
    ['Eve', 'less'],
    ['lovelace, ada', 'less', expect.stringContaining('2 profiles')],
  ]);
});

test('two students who share a profile are both graded', async () => {
  const opened = await newClass();
  const shared = await from(opened, { name: 'Ada' }, RIGHT);
  shared.update((membership) => ({ ...membership, names: { name: 'Bo' } }));
  await handIn(shared, WRONG);
  expect((await graded(opened)).rows()).toEqual([
    ['Ada', 'full', expect.stringContaining('as “Ada”, and later as “Bo” with a different file')],
    ['Bo', 'less'],
  ]);
});

test('a name that was a slip is set aside, with its marks kept, until it is put back or has new work', async () => {
  const opened = await newClass();
  const maria = await from(opened, { name: 'urn True' }, WRONG);
  const handInAs = (name: string, text: string) => {
    maria.update((membership) => ({ ...membership, names: { name } }));
    return handIn(maria, text);
  };
  await handInAs('Maria Okafor', RIGHT);
  const { library, drop, students } = await graded(opened);
  const names = () => students().map(({ name }) => name);
  const [saved, { key }] = [library.current, students()[1]];
  await saved.mark(key, { comment: 'Who?' });
  await saved.propose(settingAside(key, true));
  expect(names()).toEqual(['Maria Okafor', 'urn True']);
  await saved.answer('apply');
  await from(opened, { name: 'Bo' }, RIGHT);
  await drop(opened);
  expect(library.view.open.undo.what).toBe(`Add new work to “${opened.info.title}”`);
  expect(names()).toEqual(['Bo', 'Maria Okafor']);

  await expect.poll(() => library.view.open.checking.kind, { timeout: 30_000 }).toBe('done');
  const out = emptyFolder();
  await saved.exportTo(out);
  expect(readFileSync(join(out, 'results.json'), 'utf8')).not.toContain('urn True');
  expect(readFileSync(join(out, 'results.csv'), 'utf8')).toMatch(/no student.*“urn True”, and you set it aside/);

  await saved.propose(settingAside(library.view.open.strays[0].key, false));
  await saved.answer('apply');
  expect(students()[2]).toMatchObject({ name: 'urn True', marks: { comment: 'Who?' } });
  await saved.step('undo');
  expect(names()).toHaveLength(2);
  await handInAs('urn True', lab('fail:count'));
  await drop(opened);
  expect(names()).toHaveLength(3);
});

test('a name that was corrected has one row, which says so', async () => {
  const opened = await newClass();
  const ada = await from(opened, { name: 'Ada Lovelac', partner: 'Bo' }, WRONG);
  ada.update((membership) => ({ ...membership, names: { name: 'Ada Lovelace', partner: 'Bo Diddley' } }));
  await handIn(ada, RIGHT);
  const { rows, students } = await graded(opened);
  expect(rows()).toEqual([
    ['Ada Lovelace', 'full', expect.stringContaining('earlier as “Ada Lovelac”')],
    ['Bo Diddley', 'full', expect.stringContaining('earlier as “Bo”')],
  ]);
  expect(students()[0].files.map(({ use }) => use)).toEqual(['graded', 'spare']);
});

test('a comment outlasts a correction of the name, and a pair with alike names stays two', async () => {
  const opened = await newClass();
  const ada = await from(opened, { name: 'Ada Lovelac' }, RIGHT);
  await from(opened, { name: 'Joan Smith', partner: 'John Smith' }, RIGHT, RIGHT);
  const { library, drop, students } = await graded(opened);
  await library.current.mark(students()[0].key, { comment: 'Tidy.' });
  ada.update((membership) => ({ ...membership, names: { name: 'Ada Lovelace' } }));
  await handIn(ada, RIGHT);
  await drop(opened);
  expect(students()).toMatchObject([
    { name: 'Ada Lovelace', marks: { comment: 'Tidy.' } },
    { name: 'Joan Smith' },
    { name: 'John Smith' },
  ]);
});

test('sticks add up in either order, and an older one takes nothing away', async () => {
  const first = await newClass();
  const ada = await from(first, { name: 'Ada' }, WRONG);
  const sticks = emptyFolder();
  const second = new OpenedClass(directDisk, join(sticks, 'room 2', 'Lab 3'), first.info, first.keys);
  await cp(first.folder, second.folder, { recursive: true });
  await handIn(ada, RIGHT);
  await from(second, { name: 'Bo' }, RIGHT);
  const third = await newClass({ folder: join(sticks, 'Lab 3') });
  await from(third, { name: 'Cy' }, RIGHT);
  for (const order of [
    [first, second, third],
    [third, second, first],
  ]) {
    expect((await graded(...order)).rows().map((row) => row.slice(0, 2).join())).toEqual([
      'Ada,full',
      'Bo,full',
      'Cy,full',
    ]);
  }
  const { library } = await deskIn(emptyFolder());
  await library.drops.grade([first, second, third]);
  expect(library.view.open).toMatchObject({ proposal: undefined, students: { length: 3 }, hasFolders: true });
  expect(library.current.record.folders).toHaveLength(3);
  expect(await library.drops.grade(second)).toEqual([expect.stringContaining('changes nothing')]);
  expect(await findClassFolders(sticks)).toEqual([third.folder, second.folder]);
});

test('a hand-in that is missing or will not open is told of, and so is lateness by the class’s own course', async () => {
  const opened = await newClass({ course: { ...DEFAULT_FILE, due: '2020-01-01' } });
  const ada = await from(opened, { name: 'Ada' }, WRONG);
  const [earlier] = filesIn(opened.folder, 'hand-ins');
  await handIn(ada, RIGHT);
  writeFileSync(earlier, 'spoilt');
  const { library, drop, rows } = await graded(opened);
  expect(rows()).toEqual([
    ['Ada', 'full', expect.stringContaining('lacks 1'), expect.stringContaining('late by the clock')],
  ]);
  expect(library.view.open.notices[0]).toContain('1 hand-in could not be opened');
  await ada.exchange.round();
  await drop(opened);
  expect(library.view.open.strays).toEqual([]);
});

test('names are matched with the gradebook, and the teacher settles the rest', async () => {
  const opened = await newClass();
  await from(opened, { name: 'ada lovelace' }, RIGHT);
  await from(opened, { name: 'Bob B.' }, RIGHT);
  await from(opened, { name: 'Cy Young' }, RIGHT);
  await from(opened, { name: 'Cy Young' }, WRONG);
  const { library, students } = await graded(opened);
  const csv = 'Student,ID,Section\n"Lovelace, Ada",1,A\n"Boole, Robert",2,A\n"Young, Cy",3,A\n';
  await library.drops.offerGradebook(await parseGradebook(Buffer.from(csv), 'g.csv'));
  await library.drops.answer(library.current, 'apply');
  const matched = () =>
    students()
      .flatMap(({ canvasId, score }) => (canvasId && score ? [[canvasId, score]] : []))
      .sort();
  expect(matched()).toEqual([['1', FULL]]);
  for (const [name, enrolledId] of [
    ['Bob B.', '2'],
    ['Cy Young', '3'],
  ]) {
    await library.current.mark(students().find((one) => one.name === name && one.score === FULL).key, { enrolledId });
  }
  expect(matched()).toEqual([
    ['1', FULL],
    ['2', FULL],
    ['3', FULL],
  ]);
});

test('feedback reaches the profile that handed in, and not another that claims the name', async () => {
  const opened = await newClass();
  const pair = await from(opened, { name: 'Ada', partner: 'Bo' }, WRONG);
  const pretender = await from(opened, { name: 'Bo' });
  const { library, students } = await graded(opened);
  await library.current.mark(students()[1].key, { score: 30, comment: 'Mind the edge.' });
  await markerOf(library.current).fix('Ada', RIGHT);
  expect(await library.current.returnFeedback(opened)).toBe(2);
  const heard = [];
  for (const member of [pair, pretender]) {
    member.follow(FEEDBACK, ({ data }) => heard.push([member.id, data]));
    await member.exchange.round();
  }
  const report = { checks: { game1d: { status: 'fail' } } };
  const bo = { name: 'Bo', scoreText: 'Score: 30 out of 35, set by your teacher', comment: 'Mind the edge.' };
  const ada = { name: 'Ada', scoreText: 'Score: 39 out of 35', change: ['Line 1:', '- # fail:game1d', '+ # '], report };
  expect(heard).toMatchObject([[pair.id, [ada, bo]]]);
  rmSync(opened.folder, { recursive: true });
  await expect(library.current.returnFeedback(opened)).rejects.toThrow('Not all of the feedback');
});

test('a class that was saved with its hand-ins in version 2 opens whole', () => {
  const text = readFileSync(join(import.meta.dirname, '../samples/class-from-folder-v2.json'), 'utf8');
  expect(parseStored(CLASS, text)).toEqual({ kind: 'whole', value: JSON.parse(text).data });
});
