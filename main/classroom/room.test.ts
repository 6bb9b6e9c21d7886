import { readFileSync, renameSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../shared/limits';
import { courseView } from '../course/course-view';
import { DEFAULT_COURSE } from '../course/default-course';
import { findStep } from '../lesson/testing/default-lesson';
import { emptyFolder } from '../storage/testing/data-folder';
import { directDisk } from './folder/disk';
import { readTeacherMessage } from './folder/messages';
import { Member } from './student/member';
import { OwnStatus } from './student/own-status';
import { TeacherSignal } from './student/teacher-signal';
import { openClass } from './teacher/opened-class';
import { Teaching } from './teacher/teaching';
import { filesIn, handIn, newClass, newMember, PASSPHRASE } from './testing/classroom';
import { ANSWERS, PRESENTING, ROLL_CALL, STATUS } from './topics';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const STEPS = courseView(DEFAULT_COURSE).steps;
const nothing = () => undefined;

/** A report in which each of these checks fails, with its mistake. */
const failing = (mistakes = {}, concerns = []) => ({
  lab: 'lights-on',
  concerns,
  checks: Object.fromEntries(
    Object.entries(mistakes).map(([id, mistake]) => [id, { status: 'fail', message: '', mistake }]),
  ),
  unscored: {},
  notes: [],
  score: 0,
  outOf: 35,
});

function teach(opened, now) {
  const teaching = new Teaching(opened, { view: nothing, detail: nothing }, now);
  teaching.register.startCalling();
  return teaching;
}

async function room(...names: string[]) {
  const opened = await newClass();
  let time = 0;
  const students = [];
  for (const name of names) {
    const member = await newMember(opened, { name });
    // Each machine's timer starts from somewhere else.
    const offset = (students.length % 2 ? -1 : 1) * 1e9 * students.length;
    const work = {
      course: () => DEFAULT_COURSE,
      progress: () => ({ exercise: 'part-1', checks: { count: 'pass' } }),
      file: () => ({ text: student.code, bytes: Buffer.from(student.code) }),
    };
    const start = () => {
      student.status = new OwnStatus(work, nothing, () => time + offset);
      student.member = new Member(directDisk, member['file'], opened.info.id, 0);
      student.status.tell(student.member);
    };
    const student = { member, code: '', status: undefined, start, isRunning: true };
    start();
    students.push(student);
  }
  const it = {
    students,
    folder: opened.folder,
    teacher: teach(opened, () => time),
    restartTeacher: () => (it.teacher = teach(opened.copy(), () => time - 5e8)),
    /** Everybody polls, twice over, and that takes no time. */
    async settle(turns = 2) {
      for (let turn = 0; turn < turns; turn++) {
        await Promise.all(students.map(({ member, isRunning }) => isRunning && member.exchange.round()));
        await it.teacher.opened.exchange.round();
      }
    },
    async pass(ms: number) {
      for (let left = ms; left > 0; left -= 30 * SECOND) {
        time += Math.min(left, 30 * SECOND);
        await it.settle(3);
      }
    },
    table: (hidesNames = false) => it.teacher.table.view(hidesNames, STEPS),
    column: (read) => it.table().rows.map((row) => [row.name, read(row)]),
  };
  await it.settle(4);
  return it;
}

test('the longest stuck come first, grouped by mistake, and a new mistake in one check keeps its time', async () => {
  const { students, pass, settle, table, column } = await room('Ada', 'Bo', 'Cy', 'Dee');
  const [ada, bo, cy] = students.map(({ status }) => status);
  cy.noteCheck(failing({ game1d: 'no-neighbours' }), '');
  await settle();
  await pass(MINUTE);
  bo.noteCheck(failing({ allOnes: 'crash', game1d: 'wraps-around' }), '');
  ada.noteCheck(failing({ game1d: 'crash' }, ['Line 3 has a syntax error: invalid syntax.']), '');
  await settle();
  expect(
    table()
      .groups.map(({ id, step }) => [id, step?.key])
      .sort(),
  ).toEqual([
    ['no-neighbours', expect.any(String)],
    ['syntax-error', undefined],
    ['wraps-around', expect.any(String)],
  ]);
  const { key } = table().groups.find(({ id }) => id === 'wraps-around').step;
  await pass(30 * SECOND);
  cy.noteCheck(failing({ game1d: 'wraps-around' }), '');
  ada.noteCheck(failing(), '');
  await settle();
  expect(column(({ stuck }) => stuck?.forMs)).toEqual([
    ['Cy', 90 * SECOND],
    ['Bo', 30 * SECOND],
    ['Ada', undefined],
    ['Dee', undefined],
  ]);
  expect(table().groups).toMatchObject([{ title: 'Wraps around', count: 2, step: { id: 'minus-one', key } }]);
});

test('times, hands and ticks outlast the teacher’s app, whatever the clocks say', async () => {
  const it = await room('Ada', 'Bo', 'Cy');
  const [ada, bo, cy] = it.students.map(({ status }) => status);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  ada.noteCheck(failing({ game1d: 'crash' }), '');
  for (const student of [cy, ada, bo]) {
    vi.setSystemTime(Date.now() - 24 * 60 * MINUTE);
    student.setHand(true);
    await it.settle();
    await it.pass(2 * SECOND);
  }
  it.teacher.table.ticks.set(it.students[1].member.id, true);
  await it.settle();
  const before = it.table().rows;
  expect(it.column(({ hand, isTicked }) => [hand.place, isTicked])).toEqual([
    ['Ada', [2, false]],
    ['Cy', [1, false]],
    ['Bo', [3, true]],
  ]);
  expect(bo.view.hand).toEqual({ place: 3 });

  it.restartTeacher();
  await it.settle(1);
  expect(it.table().rows.map(({ isHere }) => isHere)).toEqual([false, false, false]);
  await it.settle(3);
  expect(it.table().rows).toEqual(before);

  it.teacher.register.lowerHand(it.students[2].member.id);
  await it.settle(4);
  expect([ada, bo, cy].map(({ view }) => view.hand)).toEqual([{ place: 1 }, { place: 2 }, undefined]);
  cy.setHand(true);
  await it.settle(4);
  expect(cy.view.hand).toEqual({ place: 3 });
});

test('a hand that claims to have been up for an hour does not go first', async () => {
  const { students, pass, settle, column } = await room('Ada', 'Eve');
  students[0].status.setHand(true);
  await settle();
  await pass(MINUTE);
  const hand = { id: 'x', forMs: 60 * MINUTE };
  students[1].member.post(STATUS, { exercise: '', checks: {}, hasChecked: false, hand });
  await settle();
  expect(column(({ hand }) => hand.place)).toEqual([
    ['Ada', 1],
    ['Eve', 2],
  ]);
});

test('one who leaves drops out, one whose app restarts keeps their time, and the folder does not grow', async () => {
  const { students, pass, settle, table, column, folder } = await room('Ada', 'Bo');
  for (const { status } of students) status.noteCheck(failing({ game1d: 'wraps-around' }), '');
  students[0].status.setHand(true);
  await settle();
  students[0].isRunning = false;
  await pass(MINUTE);
  students[1].start();
  await pass(2 * MINUTE);
  expect(column(({ isHere, hand, stuck }) => [isHere, hand, stuck.forMs])).toEqual([
    ['Bo', [true, undefined, 3 * MINUTE]],
    ['Ada', [false, undefined, 3 * MINUTE]],
  ]);
  expect(table().groups).toMatchObject([{ count: 1 }]);
  expect([filesIn(folder, 'from-students').length, filesIn(folder, 'from-teacher').length]).toEqual([6, 1]);
});

test('in an outage nobody is taken for gone, and hands that were raised in it keep their order', async () => {
  const { students, pass, settle, column, folder } = await room('Ada', 'Bo', 'Cy');
  renameSync(folder, `${folder} away`);
  await settle();
  for (const at of [2, 0, 1]) {
    students[at].status.setHand(true);
    await pass(40 * SECOND);
  }
  expect(column(({ isHere }) => isHere).flat()).not.toContain(false);
  renameSync(`${folder} away`, folder);
  await settle(4);
  expect(column(({ hand }) => hand.forMs / SECOND)).toEqual([
    ['Cy', 120],
    ['Ada', 80],
    ['Bo', 40],
  ]);
});

test('a partner’s hand-in counts, a name that two claim is marked, and hidden names are in no view', async () => {
  const { students, teacher, settle, table, column } = await room('Bo Diddley', 'Cy', 'cy');
  await handIn(await newMember(teacher.opened, { name: 'Ada', partner: 'Diddley, Bo' }), 'x = 1');
  const source = '# Name: Bobo\nprint("Thanks, Ada!", \'Diddley\')\nx = 1\n';
  students[0].status.noteCheck(failing(), source);
  teacher.table.openStudent(students[0].member.id);
  await settle();
  expect(Object.fromEntries(column(({ handedIn, isNameShared }) => [handedIn, isNameShared]))).toEqual({
    'Ada and Diddley, Bo': ['own', false],
    'Bo Diddley': ['by-partner', false],
    Cy: [undefined, true],
    cy: [undefined, true],
  });
  expect(teacher.table.detail(false).checked.source).toBe(source);
  expect(teacher.table.detail(true).checked.source).toBe(`# Name: •••\nprint("Thanks, Student 4!", '•••')\nx = 1\n`);
  expect(JSON.stringify([table(true), teacher.table.detail(true).checked])).not.toMatch(/Ada|Diddley|Cy/);

  students[0].status.noteCheck(failing(), '#'.repeat(LIMITS.tableCodeLength + 1));
  await settle();
  expect(teacher.table.detail(false).checked).toEqual({ id: students[0].member.id, report: failing() });
});

test('students follow only a teacher who is there, at a step that their course has', async () => {
  const { students, teacher, settle, pass } = await room('Ada', 'Bo');
  const step = findStep('count-moves');
  teacher.lesson.show({ step, beat: 0 });
  await settle();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const signal = new TeacherSignal(students[0].member, PRESENTING, nothing);
  await settle();
  expect(signal.value).toBeUndefined();
  await pass(5 * SECOND);
  expect(signal.value).toEqual({ isPresenting: true, place: { step: 'count-moves', beat: 0 } });

  const answer = { kind: 'number', value: 2 };
  students[0].member.post(ANSWERS, { 'count-moves': answer });
  await settle();
  expect(teacher.lesson.answersTo(step)).toMatchObject({ students: 2, answers: [answer] });

  const edited = { ...step, board: [1, 1, 1, 1, 1, 1, 0] };
  teacher.lesson.show({ step: edited, beat: 0 });
  await settle();
  expect([signal.value, teacher.lesson.answersTo(edited).answers]).toEqual([{ isPresenting: true }, []]);
  vi.advanceTimersByTime(30 * SECOND);
  expect(signal.value).toBeUndefined();
});

test('a class that is opened only to be graded is not written to', async () => {
  const opened = await newClass();
  await handIn(await newMember(opened, { name: 'Ada' }), 'x = 1');
  const teaching = new Teaching(opened, { view: nothing, detail: nothing });
  for (let round = 0; round < 3; round++) await opened.exchange.round();
  expect([teaching.view.handedIn, filesIn(opened.folder, 'from-teacher')]).toEqual([1, []]);
});

test('version 1 of each of the room’s topics opens', async () => {
  const folder = join(emptyFolder(), 'Lab 3');
  for (const sample of ['v1', 'room-v1'])
    await cp(join(import.meta.dirname, 'samples', sample), folder, { recursive: true });
  const opened = await openClass(directDisk, folder, PASSPHRASE);
  const said = [];
  for (const topic of [ROLL_CALL, PRESENTING]) {
    const path = filesIn(folder, 'from-teacher').find((path) => path.includes(`${topic.name}.everyone`));
    said.push((await readTeacherMessage(opened, topic, readFileSync(path), 'everyone')).data);
  }
  const { table } = teach(opened, () => 0);
  opened.follow(STATUS, ({ data }) => said.push(data.hand));
  opened.follow(ANSWERS, ({ data }) => said.push(data));
  table.openStudent('fb598b2afe32de70');
  await opened.exchange.round();
  expect(said).toEqual([
    { id: 'call', raised: ['a1'], lowered: ['b2'] },
    { isPresenting: true, place: { step: 'count-moves', beat: 0 } },
    { id: 'a1', forMs: 9000 },
    { 'count-moves': { kind: 'number', value: 2 } },
  ]);
  expect(table.view(false, STEPS).rows).toMatchObject([
    { progress: { exercise: 'part-1' }, stuck: { title: 'Wraps around', forMs: 2 * MINUTE }, isTicked: true },
  ]);
  expect(table.detail(false).checked).toMatchObject({ source: 'x = 1\n', report: { outOf: 35 } });
});

test('work counts as handed in only while the code and the names are those that were handed in', async () => {
  const [ada] = (await room('Ada')).students;
  const standing = () => [ada.status.view.isHandedIn, ada.status.view.changedSinceHandIn];
  await handIn(ada.member, (ada.code = 'x = 1'));
  expect(standing()).toEqual([true, undefined]);
  ada.code = 'x = 2';
  ada.start();
  expect(standing()).toEqual([false, 'code']);
  ada.code = 'x = 1';
  expect(standing()).toEqual([true, undefined]);
  ada.member.update((now) => ({ ...now, names: { name: 'Ada', partner: 'Bo' } }));
  expect(standing()).toEqual([false, 'names']);
  await handIn(ada.member, ada.code);
  expect(standing()).toEqual([true, undefined]);
});

test('the table says when a student has changed their code since handing in', async () => {
  const { students, settle, table } = await room('Ada');
  const [ada] = students;
  const edit = (code) => ((ada.code = code), ada.status.noteEdit());
  const seen = [];
  for (const step of [
    () => edit('x = 1'),
    () => handIn(ada.member, ada.code),
    () => edit('x = 2'),
    () => edit('x = 1'),
    () => edit('x = 3'),
    () => handIn(ada.member, ada.code),
    () => edit('x = 4'),
  ]) {
    await step();
    await settle();
    seen.push(table().rows[0].handedIn);
  }
  expect(seen).toEqual([undefined, 'own', 'changed', 'own', 'changed', 'own', 'changed']);
});

test('a student with a hand up is asked to check code that the teacher cannot see', async () => {
  const [ada] = (await room('Ada')).students;
  ada.code = 'x = 1\n';
  expect(ada.status.view.needsCheck).toBe(false);
  ada.status.setHand(true);
  expect(ada.status.view.needsCheck).toBe(true);
  ada.status.noteCheck(failing(), 'x = 1\n');
  expect(ada.status.view.needsCheck).toBe(false);
});
