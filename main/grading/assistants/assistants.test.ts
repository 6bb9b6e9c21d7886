import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Marks, needsLook } from '../../../shared/grading/student';
import { parseStored } from '../../storage/format';
import { emptyFolder } from '../../storage/testing/data-folder';
import { kindOfFile } from '../../system/file-kind';
import { NameHider } from '../hide-names/name-hider';
import { rewordInBank } from '../marking/comment-bank';
import { givePoints } from '../marking/one-student';
import { CLASS as CLASS_FORMAT } from '../saved/formats';
import { lab, saved as savedFile } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { classOf, markerOf } from '../testing/marking';
import { makeMarkingFile, type MarkingFile, readMarkingFile } from './marking-files';
import { mergeMarks } from './merge-marks';
import { receive } from './receive';
import { marksOf, partOf } from './send';

const SAMPLES = join(import.meta.dirname, '../samples');
const ADA = 'ada_1_1_hw3pr1.py';
const CLASS = { [ADA]: lab('fail:game1d'), 'bo_2_2_hw3pr1.py': lab('fail:count'), 'cy_3_3_hw3pr1.py': lab('secret') };

type Teacher = Awaited<ReturnType<typeof classOf>>;
const posted = (file: MarkingFile) => readMarkingFile(savedFile('file', makeMarkingFile(file)));
const partFor = async ({ saved }: Teacher, name = 'Sam') =>
  posted({ kind: 'part', data: await partOf(saved, ['canvas:1', 'canvas:2'], name) });

async function assistantWith(part: MarkingFile) {
  const desk = await deskIn(emptyFolder());
  await receive(desk.library, part);
  const marker = markerOf(desk.library.current!);
  return { ...desk, ...marker, sendBack: async () => posted({ kind: 'marks', data: await marksOf(marker.saved) }) };
}

async function merge({ library, saved }: Teacher, marks: MarkingFile) {
  await receive(library, marks);
  const { proposal } = saved.view;
  await saved.answer('apply');
  return proposal!;
}

test('an assistant gets only their students, with no checking, and every kind of mark comes back', async () => {
  const students = ['ada', 'bo', 'cy'].map((name, at) => ({
    id: `${at + 1}`,
    name,
    section: '',
    login: `${name}-login`,
  }));
  const teacher = await classOf(CLASS, { gradebook: { students, columns: [] } });
  await teacher.mark('cy', { comment: 'Private.' });
  const part = await partFor(teacher);
  expect(JSON.stringify(part)).not.toMatch(new RegExp(`"cy|Private|${teacher.student('cy').hash}`));

  const sam = await assistantWith(part);
  expect(sam.scores()).toEqual([30, 35]);
  await sam.fix('ada', lab('mended'), 2);
  givePoints(sam.saved, 'canvas:2', 'count', 4, sam.student('bo').hash!);
  sam.note('bo', { text: 'Off by one.', line: 2, deduction: 0.5, bankId: 'b' });
  await receive(sam.library, part);
  expect([sam.library.all.length, sam.scores()]).toEqual([1, [38, 38.5]]);
  expect(sam.checkFile).not.toHaveBeenCalled();

  await receive(teacher.library, await sam.sendBack());
  expect(teacher.saved.view.proposal).toMatchObject({ conflicts: [], students: [{ to: 38 }, { to: 38.5 }] });
  expect(teacher.scores()).toEqual([30, 35, 40]);
  await teacher.saved.answer('apply');
  expect(teacher.scores()).toEqual([38, 38.5, 40]);
  expect(teacher.saved.view.commentBank).toMatchObject([{ text: 'Off by one.' }]);
  expect((await teacher.exported()).feedback[0]).toContain('+ # mended');
  await teacher.saved.step('undo');
  expect(teacher.scores()).toEqual([30, 35, 40]);
  expect((await merge(teacher, await sam.sendBack())).students).toHaveLength(2);
});

test('the preview has the words of new comments, and not of those that the class has', async () => {
  const teacher = await classOf(CLASS);
  teacher.note('ada', { text: 'Known.' });
  const sam = await assistantWith(await partFor(teacher));
  sam.note('ada', { text: 'Off by one', line: 2, deduction: 1 });
  await sam.mark('ada', { comment: 'Good.' });
  const [{ details, comment }] = (await merge(teacher, await sam.sendBack())).students;
  expect([details.slice(1), comment]).toEqual([['Comment on line 2: “Off by one”, less 1.'], 'Good.']);
});

test('a file merged twice changes nothing, a later one brings only what is new, and an older one says that it is older', async () => {
  const teacher = await classOf(CLASS);
  const sam = await assistantWith(await partFor(teacher));
  await sam.mark('ada', { score: 31 });
  await sam.mark('bo', { score: 32, comment: 'Good.' });
  const first = await sam.sendBack();
  await merge(teacher, first);
  await teacher.mark('ada', { score: undefined });
  expect(String(await receive(teacher.library, first))).toContain('no marks that are new');

  await sam.mark('bo', { score: 33, comment: undefined });
  expect((await merge(teacher, await sam.sendBack())).conflicts).toEqual([]);
  expect([teacher.scores(), teacher.student('bo').marks]).toEqual([[30, 33, 40], { score: 33 }]);
  await receive(teacher.library, first);
  expect(teacher.saved.view.proposal!.notes[0]).toContain('older');
});

test('two assistants’ files, dropped together: their scores conflict, and the comment that both gave is deducted once', async () => {
  const teacher = await classOf(CLASS);
  const part = await partFor(teacher);
  const [sam, kim] = [await assistantWith(part), await assistantWith(part)];
  for (const [assistant, score] of [
    [sam, 31],
    [kim, 29],
  ] as const) {
    await assistant.mark('ada', { score });
    assistant.note('bo', { text: 'Off by one.', line: 2, deduction: 2 });
  }
  await sam.mark('bo', { comment: 'From Sam.' });
  for (const assistant of [sam, kim]) await receive(teacher.library, await assistant.sendBack());
  await teacher.library.drops.answer(teacher.saved, 'apply');
  expect(teacher.saved.view.proposal).toMatchObject({
    students: [],
    conflicts: [{ key: 'canvas:1', about: 'Score', ours: '31', theirs: '29', chosen: 'ours' }],
  });
  await teacher.saved.choose(0, 'theirs');
  await teacher.saved.answer('apply');
  expect([teacher.scores(), teacher.student('bo').marks.comment]).toEqual([[29, 33, 40], 'From Sam.']);
});

test('a typed score never cancels the other marker’s points unasked, whichever of them typed it', async () => {
  const teacher = await classOf(CLASS);
  const sam = await assistantWith(await partFor(teacher));
  await teacher.mark('ada', { score: 33 });
  await sam.fix('ada', lab('mended'), 2);
  teacher.note('bo', { text: 'Off by one.', line: 2, deduction: 1 });
  await sam.mark('bo', { score: 39 });
  const marks = await sam.sendBack();
  expect((await merge(teacher, marks)).conflicts).toMatchObject([
    { key: 'canvas:1', about: 'Score', ours: '33', theirs: '38, the sum of the marks' },
    { key: 'canvas:2', about: 'Score', ours: '34, the sum of the marks', theirs: '39' },
  ]);
  expect(teacher.scores()).toEqual([33, 34, 40]);

  await teacher.saved.step('undo');
  await receive(teacher.library, marks);
  for (const at of [0, 1]) await teacher.saved.choose(at, 'theirs');
  await teacher.saved.answer('apply');
  expect(teacher.scores()).toEqual([38, 39, 40]);
  expect(String(await receive(teacher.library, marks))).toContain('no marks that are new');
});

test('a fix that an assistant awards in place of a typed score that they were sent is no conflict', async () => {
  const teacher = await classOf(CLASS);
  await teacher.mark('ada', { score: 33 });
  const sam = await assistantWith(await partFor(teacher));
  await sam.fix('ada', lab('mended'), 2);
  expect(await merge(teacher, await sam.sendBack())).toMatchObject({ conflicts: [], students: [{ from: 33, to: 38 }] });
});

test('a comment that costs nothing is no conflict with a typed score, and a line that would cost twice is pointed out', async () => {
  const teacher = await classOf(CLASS);
  const sam = await assistantWith(await partFor(teacher));
  await teacher.mark('ada', { score: 33 });
  sam.note('ada', { text: 'Neat.', line: 2 });
  teacher.note('bo', { text: 'Off by one.', line: 2, deduction: 1 });
  sam.note('bo', { text: 'Count from 0.', line: 2, deduction: 1 });
  const { conflicts, students } = await merge(teacher, await sam.sendBack());
  expect(conflicts).toEqual([]);
  expect(students.map(({ details }) => details.slice(1))).toEqual([
    ['Comment on line 2: “Count from 0.”, less 1.', 'Line 2 would have 2 deductions.'],
    ['Comment on line 2: “Neat.”'],
  ]);
});

test('two overall comments that conflict are not shown while names are hidden', async () => {
  const teacher = await classOf(CLASS);
  const { library, mark } = teacher;
  const sam = await assistantWith(await partFor(teacher));
  await mark('ada', { comment: 'Sits in the front row.', score: 31 });
  await sam.mark('ada', { comment: 'Was ill on Monday.', score: 32 });
  await receive(library, await sam.sendBack());
  library.hideNames(true);
  const shown = new NameHider(() => library.hiddenClass).toWindow('grade:screen', library.view);
  expect(JSON.stringify(library.view)).toContain('ill on Monday');
  expect(JSON.stringify(shown)).not.toMatch(/front row|ill on Monday/);
  expect(shown.open!.proposal!.conflicts).toContainEqual(expect.objectContaining({ ours: '31', theirs: '32' }));
});

test('part of a Moodle class keeps its groups, and only its own rows of the worksheet', async () => {
  const students = ['Ada A', 'Bo B', 'Cy C'].map((name, at) => ({
    id: `${at + 1}`,
    name,
    section: '',
    login: '',
    group: at < 2 ? 'Red' : 'Blue',
    participation: {},
  }));
  const worksheet = {
    headings: ['Name', 'Grade', 'Last modified'],
    rows: students.map(({ name }) => [name, '', '-']),
    gradeAt: 1,
    gradedAt: 2,
    maximum: 35,
    hasDecimalComma: false,
    isAnonymous: false,
  };
  const files = {
    'Blue_8_assignsubmission_file/hw3pr1.py': lab(),
    'Red_9_assignsubmission_file/hw3pr1.py': lab('fail:count'),
  };
  const { saved, student } = await classOf(files, { gradebook: { students, columns: [], worksheet } });
  const data = await partOf(saved, [student('Red').key], 'Sam');
  expect(JSON.stringify(data)).not.toContain('Cy C');
  const sam = await assistantWith({ kind: 'part', data });
  expect(sam.saved.view.students).toMatchObject([
    { name: 'Red', score: 35, members: [{ name: 'Ada A' }, { name: 'Bo B' }] },
  ]);
});

test('two fixes for one student are told apart by what they change', async () => {
  const teacher = await classOf(CLASS);
  const sam = await assistantWith(await partFor(teacher));
  await teacher.fix('ada', lab('one way'));
  await sam.fix('ada', lab('another'));
  const [{ ours, theirs }] = (await merge(teacher, await sam.sendBack())).conflicts;
  expect([ours, theirs]).toEqual(['one way', 'another'].map((text) => `Less 1. Line 1: - # fail:game1d + # ${text}`));
});

test('marks for a student who has handed in again are never applied or dropped unasked', async () => {
  const teacher = await classOf(CLASS);
  const sam = await assistantWith(await partFor(teacher));
  sam.note('ada', { text: 'Mind the edge.', line: 2, deduction: 3 });
  await sam.mark('ada', { score: 20, seen: true });
  await teacher.resubmit({ ...CLASS, [ADA]: lab('all right now') });
  const proposal = await merge(teacher, await sam.sendBack());
  expect(proposal.conflicts).toMatchObject([
    { about: 'Score, given for another file', ours: '40, the sum of the marks', theirs: '20' },
  ]);
  expect(teacher.student('ada')).toMatchObject({ score: 40, marks: { notes: [{ text: 'Mind the edge.' }] } });
  expect([teacher.student('ada').marks.seen, needsLook(teacher.student('ada'))]).toEqual([undefined, true]);
});

test('an assistant’s look settles only the concerns that they could see', async () => {
  const teacher = await classOf({ ...CLASS, [ADA]: lab('fail:*'), 'bo_2_2_hw3pr1.py': lab('fail:* too') });
  const sam = await assistantWith(await partFor(teacher));
  for (const name of ['ada', 'bo']) await sam.mark(name, { seen: true });
  teacher.saved.change('A doubt', (record) => ({
    ...record,
    submissions: record.submissions.map((each) => (each.name === 'bo' ? { ...each, doubts: ['Whose is it?'] } : each)),
  }));
  await merge(teacher, await sam.sendBack());
  expect(teacher.saved.view.students.map(needsLook)).toEqual([false, true, false]);
});

test('a comment from the bank costs what the teacher’s bank says, and the proposal says so', async () => {
  const teacher = await classOf(CLASS, { commentBank: [{ id: 'b', text: 'No docstring.', deduction: 3 }] });
  const sam = await assistantWith(await partFor(teacher));
  sam.note('ada', { text: 'No docstring.', deduction: 3, bankId: 'b' });
  await rewordInBank(teacher.saved, 'b', { text: 'No docstring.', deduction: 1 });
  expect((await merge(teacher, await sam.sendBack())).notes.join()).toMatch(/less 3.*is used.*less 1/);
  expect(teacher.student('ada').score).toBe(29);
});

test('marks find their own class, or one with the same work, and no other', async () => {
  const teacher = await classOf(CLASS);
  const sam = await assistantWith(await partFor(teacher));
  await sam.mark('ada', { score: 20 });
  const marks = await sam.sendBack();
  const nextWeek = await classOf(Object.fromEntries(Object.keys(CLASS).map((name) => [name, lab('next week')])));
  await expect(receive(nextWeek.library, marks)).rejects.toThrow(
    'for the class “submissions”, which is not saved here',
  );
  await expect(receive(sam.library, marks)).rejects.toThrow('your own marks');
  expect((await merge(await classOf(CLASS), marks)).notes.join()).toContain('holds the same work');

  await receive(teacher.library, await partFor(teacher));
  expect(teacher.library.current).not.toBe(teacher.saved);
  await merge(teacher, marks);
  expect([teacher.library.current === teacher.saved, teacher.student('ada').score]).toEqual([true, 20]);
});

test('the saved samples of version 1 open, under any name', async () => {
  const desk = await deskIn(emptyFolder());
  const open = async (name: string) => {
    const renamed = savedFile('attachment.json', readFileSync(join(SAMPLES, name)));
    expect([await kindOfFile(join(SAMPLES, name)), await kindOfFile(renamed)]).toEqual(['marking', 'marking']);
    return readMarkingFile(renamed);
  };
  await receive(desk.library, await open('part-v1.lightspart'));
  await receive(desk.library, await open('comments-v1.lightscomments'));
  expect(desk.library.view.open).toMatchObject({
    assistant: 'Sam',
    students: [{ score: 30 }, { score: 35 }],
    commentBank: [{ text: 'Off by one.', deduction: 0.5 }],
  });
  const teacher = await classOf(CLASS);
  await merge(teacher, await open('marks-v1.lightsmarks'));
  await teacher.scoresBecome([38, 38.5, 40]);
});

test('a class of version 2 with every kind of mark, and what it keeps about assistants, opens whole', () => {
  const text = readFileSync(join(SAMPLES, 'class-with-marks-v2.json'), 'utf8');
  expect(parseStored(CLASS_FORMAT, text)).toEqual({ kind: 'whole', value: JSON.parse(text).data });
});

test.each([
  ['is cut short', (text: string) => text.slice(0, -50), 'its end is missing'],
  ['is newer', (text: string) => text.replace('"version":1', '"version":2'), 'a newer version'],
  ['has an altered Python file', (text: string) => text.replace(/("files":\{"\w+":")./, '$1A'), '"work.files"'],
  ['names a report by a path', (text: string) => text.replace('"reports":[{"key":"', '$&../'), '"work.reports.0.key"'],
  ['is of another kind', () => '{"format":"games"}', 'holds no part of a class'],
])('a file that %s is refused', async (_, spoil, message) => {
  const text = spoil(readFileSync(join(SAMPLES, 'part-v1.lightspart'), 'utf8'));
  await expect(readMarkingFile(savedFile('x.lightspart', text))).rejects.toThrow(message);
});

test('merging follows the three-way rule for each thing that can be marked', () => {
  const hash = '0'.repeat(64);
  // Five things, each unmarked or marked in one of two ways.
  const side = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 5, maxLength: 5 });
  const marksFrom = ([score, style, count, one, two]: number[]): Marks => ({
    score: score || undefined,
    byHand: style ? { style } : {},
    checkPoints: count ? { count: { points: count, hash } } : {},
    notes: [one, two].flatMap((deduction, at) => (deduction ? { id: `${at}`, text: `${at}`, deduction } : [])),
  });
  const numbersIn = ({ score, byHand, checkPoints, notes }: Marks) =>
    [
      score,
      byHand?.style,
      checkPoints?.count?.points,
      ...['0', '1'].map((id) => notes?.find((note) => note.id === id)?.deduction),
    ].map((value) => value ?? 0);
  let clashed = 0;
  const property = fc.property(side, side, side, fc.boolean(), (base, ours, theirs, isTheirs) => {
    const { marks, clashes } = mergeMarks({
      base: marksFrom(base),
      ours: marksFrom(ours),
      theirs: marksFrom(theirs),
      takesTheirs: () => isTheirs,
    });
    const isClash = base.map((_, at) => new Set([base[at], ours[at], theirs[at]]).size === 3);
    expect(clashes).toHaveLength(isClash.filter(Boolean).length);
    expect(numbersIn(marks)).toEqual(
      base.map((was, at) => ((isClash[at] ? isTheirs : ours[at] === was) ? theirs[at] : ours[at])),
    );
    clashed += clashes.length;
  });
  fc.assert(property, { seed: 17, numRuns: 300 });
  expect(clashed).toBeGreaterThan(100);
});
