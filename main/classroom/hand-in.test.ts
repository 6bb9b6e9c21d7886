import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_COURSE } from '../course/default-course';
import { emptyFolder, openProfiles } from '../storage/testing/data-folder';
import { Classroom } from './classroom';
import { classFolderFor } from './folder/chosen-folder';
import { describeClasses } from './folder/describe-classes';
import { directDisk, DiskError } from './folder/disk';
import { unsealerOf } from './folder/keys';
import { CLASS_FILE } from './folder/layout';
import { checkedNames, isCorrection } from './names';
import { Member } from './student/member';
import { MEMBERSHIPS } from './student/section';
import { openClass } from './teacher/opened-class';
import { filesIn, handIn, newClass, newMember, PASSPHRASE, workIn } from './testing/classroom';
import { FEEDBACK, JOINED } from './topics';

afterEach(() => void vi.useRealTimers());
const delivered = (member) => member.membership.handIns.map(({ isDelivered }) => isDelivered);

test('only the passphrase opens names and work, and a classmate’s keys do not', async () => {
  const made = await newClass();
  const ada = await newMember(made, { name: 'Ada Lovelace', partner: 'Émile Borel' });
  const receipt = await handIn(ada, 'secret = 1');
  const classmate = unsealerOf((await newMember(made, { name: 'Eve' })).membership.keys);
  for (const path of [...filesIn(made.folder, 'hand-ins'), ...filesIn(made.folder, 'from-students')]) {
    expect(path + readFileSync(path, 'latin1')).not.toMatch(/Lovelace|Borel|secret|c2VjcmV0/);
    expect(await classmate(readFileSync(path))).toBeUndefined();
  }
  expect(readFileSync(join(made.folder, CLASS_FILE), 'utf8')).not.toMatch(/AGE-SECRET-KEY|lamps/);
  await expect(openClass(directDisk, made.folder, 'a guess')).rejects.toThrow('does not open “Lab 3”');
  expect(await workIn(await openClass(directDisk, made.folder, ` ${PASSPHRASE}\n`))).toMatchObject([
    { receipt, number: 1, text: 'secret = 1', from: { id: ada.id, name: 'Ada Lovelace', partner: 'Émile Borel' } },
  ]);
});

test('every hand-in is kept in its order, though the clock goes back', async () => {
  const made = await newClass();
  const ada = await newMember(made, { name: 'Ada' });
  await handIn(ada, 'first');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2001-01-01') });
  await handIn(ada, 'second');
  expect((await workIn(made)).map(({ text }) => text)).toEqual(['first', 'second']);
});

test('work waits while the folder is away, writes nothing in its place, and goes when it is back', async () => {
  const made = await newClass();
  const ada = await newMember(made, { name: 'Ada' });
  renameSync(made.folder, `${made.folder} away`);
  mkdirSync(made.folder);
  await handIn(ada, 'work');
  expect([ada.exchange.state.kind, delivered(ada), readdirSync(made.folder)]).toEqual(['away', [false], []]);
  rmSync(made.folder, { recursive: true });
  renameSync(`${made.folder} away`, made.folder);
  await ada.exchange.round();
  expect([delivered(ada), (await workIn(made)).length]).toEqual([[true], 1]);
});

test.each([
  ['is full', () => Promise.reject(new DiskError('the disk is full')), 'the disk is full'],
  ['keeps half', (path, bytes) => directDisk.add(path, bytes.subarray(0, 99), true), 'could not be read back'],
  ['keeps nothing', async () => undefined, 'could not be read back'],
])('there is no receipt from a disk that %s', async (_, add, why) => {
  const made = await newClass();
  const disk = { ...directDisk, add };
  const ada = await newMember(made, { name: 'Ada' }, disk);
  await handIn(ada, 'work');
  expect([delivered(ada), ada.exchange.state.why]).toEqual([[false], expect.stringContaining(why)]);
  disk.add = directDisk.add;
  await ada.exchange.round();
  expect([delivered(ada), filesIn(made.folder, 'hand-ins').length]).toEqual([[true], 1]);
});

test.each([
  ['deleted', (path) => rmSync(path)],
  ['deleted with its folder', (path) => rmSync(join(path, '..'), { recursive: true })],
  ['overwritten', (path) => writeFileSync(path, 'gone')],
])('a hand-in that is %s is sent again, with the same receipt', async (_, spoil) => {
  const made = await newClass();
  const ada = await newMember(made, { name: 'Ada' });
  const receipt = await handIn(ada, 'work');
  spoil(filesIn(made.folder, 'hand-ins')[0]);
  expect(await workIn(made)).toEqual([]);
  await ada.exchange.round();
  expect(await workIn(made)).toMatchObject([{ receipt, text: 'work' }]);
});

test.each([
  ['key', async (path) => cp(join((await newClass()).folder, CLASS_FILE), path)],
  [
    'course',
    (path) => writeFileSync(path, readFileSync(path, 'utf8').replace('course\\":{', '$&\\"title\\":\\"X\\",')),
  ],
])('a swapped %s is noticed, and nothing is sent', async (_, swap) => {
  const made = await newClass();
  const ada = await newMember(made, { name: 'Ada' });
  await swap(join(made.folder, CLASS_FILE));
  await handIn(ada, 'work');
  expect([ada.exchange.state.kind, delivered(ada), filesIn(made.folder, 'hand-ins')]).toEqual(['swapped', [false], []]);
});

test('strays are passed over, and what is cut short or of another class is named', async () => {
  const [made, other] = [await newClass(), await newClass()];
  await handIn(await newMember(made, { name: 'Ada' }), 'work');
  await handIn(await newMember(other, { name: 'Eve' }), 'other');
  const [path] = filesIn(made.folder, 'hand-ins');
  writeFileSync(path.replace(/\w+\.age$/, 'half.age'), readFileSync(path).subarray(0, 300));
  for (const stray of ['Thumbs.db', '._x.age', 'hw3pr1.py']) writeFileSync(join(made.folder, 'hand-ins', stray), 'x');
  await cp(join(other.folder, 'hand-ins'), join(made.folder, 'hand-ins'), { recursive: true });
  const { taken, unreadable } = await made.readHandIns(async ({ from }) => from.name);
  expect([taken, unreadable.length]).toEqual([['Ada'], 2]);
});

test('a class is made only in a new or empty folder', async () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'desktop.ini'), '');
  await newClass({ folder });
  await expect(newClass({ folder })).rejects.toThrow('holds a class already');
  await expect(newClass({ folder: join(folder, '..') })).rejects.toThrow('is not empty');
});

test('a class is found from its stick or from a folder inside it, but never guessed among several', async () => {
  const stick = emptyFolder();
  mkdirSync(join(stick, 'Photos'));
  await expect(classFolderFor(directDisk, stick)).rejects.toThrow('There is no class in');
  const { folder } = await newClass({ folder: join(stick, 'Lab 3') });
  for (const chosen of [folder, stick, join(folder, 'hand-ins')]) {
    expect(await classFolderFor(directDisk, chosen)).toBe(folder);
  }
  await newClass({ folder: join(stick, 'Lab 4') });
  await expect(classFolderFor(directDisk, stick)).rejects.toThrow('“Lab 3”, “Lab 4”');
});

test('the self-test names the classes on a share, and refuses a share that is missing', async () => {
  const share = emptyFolder();
  await expect(describeClasses(join(share, 'typo'))).rejects.toThrow('typo cannot be read');
  expect(await describeClasses(share)).toContain('There is no class in');
  for (const name of ['Lab 4', 'Lab 3']) await newClass({ folder: join(share, name) });
  expect(await describeClasses(share)).toBe('Students can join “Lab 3”, “Lab 4”.');
});

test('a class stays on offer after its dialog is closed, and so does one that comes to the policy’s share', async () => {
  const share = emptyFolder();
  const classroom = new Classroom(directDisk, openProfiles(emptyFolder()).profiles, undefined);
  expect(await classroom.foldersOnOffer(share)).toEqual([]);
  const late = await newClass({ folder: join(share, 'Lab 3') });
  expect(await classroom.foldersOnOffer(share)).toEqual([late.folder]);
  const { folder } = await newClass();
  await classroom.visit(folder);
  classroom.dismiss();
  expect(await classroom.foldersOnOffer(undefined)).toEqual([folder]);
  renameSync(folder, `${folder} away`);
  expect(await classroom.foldersOnOffer(share)).toEqual([late.folder]);
});

test('work that waits for one class stays in view from another, until it has gone', async () => {
  const [monday, tuesday] = [await newClass({ title: 'Monday' }), await newClass()];
  const work = { course: () => DEFAULT_COURSE, progress: () => ({}), file: () => undefined };
  const classroom = new Classroom(directDisk, openProfiles(emptyFolder()).profiles, work);
  onTestFinished(() => classroom.attendance.stop());
  await classroom.attendance.join(monday, { name: 'Ben' });
  renameSync(monday.folder, `${monday.folder} away`);
  await handIn(classroom.member, 'work');
  expect(classroom.view.waitingElsewhere).toEqual([]);
  await classroom.attendance.join(tuesday, { name: 'Ben' });
  expect(classroom.view.waitingElsewhere).toEqual([{ title: 'Monday', folder: monday.folder }]);
  renameSync(`${monday.folder} away`, monday.folder);
  await expect.poll(() => classroom.view.waitingElsewhere, { timeout: 60_000 }).toEqual([]);
  expect(await workIn(monday)).toHaveLength(1);
});

test('a class that is opened to be taught calls the roll at once, with its passphrase as paper gives it back', async () => {
  const { folder } = await newClass({ passphrase: 'qtrm-baty-rszc-9gxe' });
  const classroom = new Classroom(directDisk, openProfiles(emptyFolder()).profiles, undefined);
  const opening = classroom.openToTeach(folder);
  await expect.poll(() => classroom.isAsking).toBe(true);
  await expect(classroom.unlock('QTRM baty rszc 9gxa')).rejects.toThrow('does not open');
  await classroom.unlock('QTRM baty rszc 9gxe');
  await opening;
  await classroom.taught.exchange.round();
  await classroom.taught.exchange.round();
  classroom.close();
  expect(filesIn(folder, 'from-teacher').join()).toContain('roll-call');
});

test.each([
  ['Wlil Turner', 'Will Turner', true],
  ['Will Turnr', 'Will Turner', true],
  ['WillTurner', 'Will Turner', true],
  ['Qill Turner', 'Will Turner', true],
  ['Will', 'Turner, Will', true],
  ['Will Turner', 'Will', false],
  ['Jill Burner', 'Will Turner', false],
  ['Ben', 'Ken', false],
  ['Student 1', 'Student 2', false],
])('%s, and then %s, is a correction: %s', (earlier, later, expected) => {
  expect(isCorrection(earlier, later)).toBe(expected);
});

test('a word for no partner is not taken for a partner', () => {
  for (const partner of ['none', 'N/A', ' No one. ']) {
    expect(() => checkedNames({ name: 'Ada', partner })).toThrow('leave your partner’s name empty');
  }
  expect(checkedNames({ name: 'Ada', partner: '-' })).toEqual({ name: 'Ada' });
  expect(checkedNames({ name: 'Ada', partner: 'Li Na' })).toEqual({ name: 'Ada', partner: 'Li Na' });
});

test('a folder of version 1 opens, for its teacher and for its student', async () => {
  const folder = join(emptyFolder(), 'Lab 3');
  await cp(join(import.meta.dirname, 'samples/v1'), folder, { recursive: true });
  const opened = await openClass(directDisk, folder, PASSPHRASE);
  expect(await workIn(opened)).toMatchObject([{ text: 'x = 1\n', from: { name: 'Student A', partner: 'Student B' } }]);

  const { data } = JSON.parse(readFileSync(join(import.meta.dirname, '../app/samples/memberships-v1.json'), 'utf8'));
  const file = openProfiles(emptyFolder()).profiles.current.section(MEMBERSHIPS);
  file.set({ classes: [{ ...data.classes[0], folder }] });
  const heard = [];
  opened.follow(JOINED, ({ from }) => heard.push(from.name));
  await opened.exchange.round();
  const student = new Member(directDisk, file, opened.info.id);
  student.follow(FEEDBACK, ({ data }) => heard.push(data[0].comment));
  await student.exchange.round();
  expect(heard).toEqual(['Student A', 'Mind the edge.']);
});
