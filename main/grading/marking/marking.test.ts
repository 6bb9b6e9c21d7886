import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { needsLook } from '../../../shared/grading/student';
import { DEFAULT_COURSE } from '../../course/default-course';
import { partOf } from '../assistants/send';
import { feedbackText, remarksOn } from '../export/feedback-text';
import { DEFAULT_RUBRIC, lab, pretendCheck } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { classOf } from '../testing/marking';
import { chosenComment, removeFromBank, rewordInBank } from './comment-bank';
import { proposeComment, proposePoints } from './everyone';
import { changeLines, sameLine } from './file-text';
import { fixTextsOf, tryFix } from './fixes';
import { givePoints, moveMark, readFileOf, removeMark } from './one-student';

const ADA = 'ada_1_1_hw3pr1.py';
const BROKEN = lab('fail:game1d fail:count');
const CLASS = { [ADA]: BROKEN, 'bo_2_2_hw3pr1.py': lab('fail:game1d'), 'cy_3_3_hw3pr1.py': lab() };

test('a fix, a check’s points, a deduction and lateness add up alike in the score and in every export', async () => {
  const rubric = { ...DEFAULT_RUBRIC, latePenalty: { unit: 'percent' as const, amount: 10 } };
  const { saved, student, fix, note, exported } = await classOf({ 'ada_LATE_1_1_hw3pr1.py': BROKEN }, { rubric });
  const { key, hash } = student('ada');
  await fix('ada', lab('fail:count'), 2);
  givePoints(saved, key, 'count', 3.5, hash!);
  note('ada', { text: 'Name it well.', line: 2, deduction: 0.5 });

  // 25 as handed in, and 10 for game1d, less 2, and 3.5 for count, less 0.5, is 36. A tenth of that is for lateness.
  expect(student('ada').score).toBe(32.4);
  const { json, csv, feedback } = await exported();
  expect(json[0]).toMatchObject({
    score: 32.4,
    earned: 36,
    checks: { game1d: { status: 'fail' } },
    fix: {
      deduction: 2,
      change: ['Line 1:', '- # fail:game1d fail:count', '+ # fail:count'],
      checks: { game1d: 'pass' },
    },
    checkPoints: { count: 3.5 },
    comments: [{ text: 'Name it well.', line: 2, deduction: 0.5 }],
  });
  expect(json[0].scoreSteps.map(({ points }) => points)).toEqual([25, 10, -2, 3.5, -0.5, -3.6]);
  expect(csv[0]).toMatchObject({ Score: '32.4', game1d: 'fail' });
  expect(csv[0].Comment).toMatch(/^Line 2: Name it well\. \(-0\.5\)\nHow the score adds up.*For needing the fix: -2/);
  expect(feedback[0].startsWith(BROKEN)).toBe(true);
  for (const text of [
    '#     + # fail:count\n',
    '| def allOnes(L): pass',
    '[fixed] A click flips its neighbours: 10 of 10, after the fix',
    '[fail] The game counts its moves: 3.5 of 5, set by your teacher',
  ])
    expect(feedback[0]).toContain(text);
  expect(remarksOn(student('ada'), undefined, DEFAULT_COURSE)).toEqual(csv[0].Comment.split('\n').reverse());
});

test('a fix works on a file in which the checks found nothing, even if they find nothing in the copy', async () => {
  const { student, fix } = await classOf({ [ADA]: lab('missing:*') });
  await fix('ada', lab('missing:* still'));
  expect(student('ada')).toMatchObject({ score: 0, concerns: [expect.stringContaining('No check passes')] });
  await fix('ada', lab('fail:game1d'));
  expect(student('ada').score).toBe(29);
});

test.each([true, false])(
  'the feedback explains a syntax error once (it is among the concerns: %s)',
  async (isConcern) => {
    const { student } = await classOf({ [ADA]: BROKEN });
    const error = "Line 2 has a syntax error: expected ':'.";
    const report = await pretendCheck(Buffer.from(BROKEN));
    const failure = { status: 'fail' as const, line: 2, message: `${error} So evolve could not be loaded.` };
    Object.assign(report.checks, { game1d: failure, count: failure });
    report.concerns = isConcern ? [error] : [];
    const text = feedbackText(student('ada'), report, DEFAULT_COURSE, { lines: [], change: [] }).join('\n');
    expect(text.split(error)).toHaveLength(2);
    expect(text.split('See the syntax error on line 2, above.')).toHaveLength(isConcern ? 3 : 2);
  },
);

test('a class with none of these marks gets no new field in results.json', async () => {
  const { json } = await (await classOf(CLASS)).exported();
  expect(Object.keys(json[0]).filter((field) => /^(fix|checkPoints|comments|scoreSteps)$/.test(field))).toEqual([]);
});

test('deductions stop at 0, and a typed score takes the place of them all', async () => {
  const { student, note, mark, exported } = await classOf(CLASS);
  note('ada', { text: 'Not your own.', deduction: 100 });
  expect(student('ada').score).toBe(0);
  await mark('ada', { score: 12 });
  expect(student('ada').score).toBe(12);
  expect((await exported()).csv[0].Comment).toBe('Not your own.');
});

test('the export warns of a score that is more than the rubric can give, but not of extra credit', async () => {
  const { saved, mark } = await classOf(CLASS);
  await mark('ada', { score: 40 });
  expect(saved.view.notices).toEqual([]);
  await mark('ada', { score: 320 });
  expect(saved.view.notices.join()).toContain(
    '1 score is more than the 40 that the rubric can give (35, and 5 of extra credit). The highest is 320.',
  );
});

test('trying a fix changes no mark and checks a text once, and awarding it replaces a typed score', async () => {
  const { saved, student, request, mark, fix, folder, quit } = await classOf(CLASS);
  await mark('ada', { score: 12 });
  const checkFile = vi.fn(pretendCheck);
  for (const deduction of [1, 3]) {
    const { steps } = await tryFix(saved, request('ada', lab('mended'), deduction), { checkFile });
    expect(steps.map(({ points }) => points)).toEqual([25, 15, -deduction]);
  }
  expect(checkFile).toHaveBeenCalledOnce();
  expect(student('ada').marks).toEqual({ score: 12 });

  await fix('ada', lab('mended'), 3);
  await quit();
  const again = await deskIn(folder);
  await again.scoresBecome([37, 30, 40]);
  expect(again.checkFile).not.toHaveBeenCalled();
  await again.library.current!.step('undo');
  await again.scoresBecome([12, 30, 40]);
});

test('a fix is refused if it changes nothing, cannot be judged, or is for a file that has been replaced', async () => {
  const { saved, fix, request, resubmit } = await classOf(CLASS);
  await expect(fix('ada', BROKEN)).rejects.toThrow('the same as the student’s file');
  await expect(fix('ada', lab('turtle'))).rejects.toThrow('no score. It is the turtle lab.');
  const begun = request('ada', lab(), 1);
  await resubmit({ ...CLASS, [ADA]: lab('fail:count') });
  await expect(tryFix(saved, begun, { checkFile: pretendCheck })).rejects.toThrow('Another file');
});

test('a fix gives a score to a file that the checks set aside, and keeps its encoding and line ends', async () => {
  const bytes = (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { saved, student, fix, exported } = await classOf({ [ADA]: bytes(lab('é missing:*')) });
  expect(student('ada').score).toBeUndefined();
  await fix('ada', lab('é'), 5);
  expect((await exported()).json[0]).toMatchObject({
    score: 35,
    fix: { change: ['Line 1:', '- # é missing:*', '+ # é'] },
  });
  expect(Buffer.from(await saved.store.read(student('ada').marks.fix!.hash))).toEqual(bytes(lab('é')));
});

test('marks for a file that is replaced are flagged and kept, and count only when the teacher says so', async () => {
  const { saved, student, fix, note, mark, resubmit, exported } = await classOf(CLASS);
  const { key, hash } = student('ada');
  await fix('ada', lab('fail:count'));
  givePoints(saved, key, 'count', 4, hash!);
  note('ada', { id: 'n', text: 'Name it well.', line: 3, deduction: 2 });
  const before = student('ada');

  await resubmit({ ...CLASS, [ADA]: `import time\n\n${BROKEN}` });
  expect(student('ada')).toMatchObject({ score: 25, marks: before.marks });
  expect(student('ada').concerns[0]).toMatch(/not counted: a fix, the points of 1 check, 1 comment/);
  await mark('ada', { seen: true });
  expect(needsLook(student('ada'))).toBe(true);
  expect((await exported()).feedback[0]).not.toMatch(/Name it well|the fix/);

  await moveMark(saved, key, { kind: 'note', id: 'n' });
  await moveMark(saved, key, { kind: 'check', id: 'count' });
  expect(student('ada')).toMatchObject({ score: 27, marks: { notes: [{ line: 5 }] } });
  expect((await fixTextsOf(saved, key))!.source).toBe(`import time\n\n${lab('fail:count')}`);
  removeMark(saved, key, { kind: 'fix' });
  expect(needsLook(student('ada'))).toBe(false);
});

test('a comment goes to everyone with a mistake only once it is accepted, and to nobody twice', async () => {
  const { saved, scores, note } = await classOf(CLASS);
  const comment = chosenComment({ wording: { text: 'Mind the edge.', deduction: 2 }, keep: true }, []);
  note('ada', comment);
  note('ada', comment);
  await proposeComment(saved, 'wraps-around', comment);
  expect(saved.view.proposal!.students).toMatchObject([{ name: 'bo', from: 30, to: 28 }]);
  expect(scores()).toEqual([23, 30, 40]);
  await saved.answer('apply');
  expect(scores()).toEqual([23, 28, 40]);
  expect(saved.view.commentBank).toHaveLength(1);
  await expect(proposeComment(saved, 'wraps-around', comment)).rejects.toThrow('Nothing would change');

  await rewordInBank(saved, comment.bankId!, { text: 'Mind both edges.', deduction: 1 });
  expect(saved.view.proposal!.students).toMatchObject([{ to: 24 }, { to: 29 }]);
  expect(scores()).toEqual([23, 28, 40]);
  await saved.answer('apply');
  removeFromBank(saved, comment.bankId!);
  expect([scores(), saved.view.commentBank]).toEqual([[24, 29, 40], []]);
});

test('a comment that is applied to everyone from a student’s page takes the place of that student’s own', async () => {
  const { saved, student, note } = await classOf(CLASS);
  note('ada', { id: 'n', text: 'Edge.', line: 3, deduction: 1 });
  const comment = { text: 'Mind the edge.', deduction: 2, bankId: 'b' };
  await proposeComment(saved, 'wraps-around', comment, { key: student('ada').key, id: 'n', line: 3 });
  await saved.answer('apply');
  expect([student('ada').marks.notes, student('bo').marks.notes]).toMatchObject([[{ ...comment, line: 3 }], [comment]]);
});

test('a damaged fix costs the export only its quotation, and the student is named', async () => {
  const { saved, student, fix, exported } = await classOf(CLASS);
  await fix('ada', lab('mended'));
  writeFileSync(join(saved.store.folder, `${student('ada').marks.fix!.hash}.py`), 'x');
  const { gaps, json } = await exported();
  expect([gaps, json[0].score]).toEqual([[expect.stringContaining('file of ada is damaged')], 39]);
  await expect(partOf(saved, [student('ada').key], 'Sam')).rejects.toThrow('The work of ada cannot be sent');
});

test('points for everyone with a mistake leave alone those whom the teacher has given points or a fix', async () => {
  const { saved, student, scores, fix } = await classOf({ ...CLASS, 'di_4_4_hw3pr1.py': lab('fail:game1d too') });
  givePoints(saved, student('ada').key, 'game1d', 2, student('ada').hash!);
  await fix('di', lab('mended'));
  await proposePoints(saved, 'wraps-around', 'game1d', 7);
  await saved.answer('apply');
  expect(scores()).toEqual([27, 37, 40, 39]);
});

test('another file of a student’s is read with no change to the class', async () => {
  const { saved, student } = await classOf({
    ...CLASS,
    'ada_1_9_tools.py': 'def tool(): pass\n',
    'ada_1_8_a.pdf': 'x',
  });
  const { key, files } = student('ada');
  const read = (name: string) =>
    readFileOf(
      saved,
      key,
      files.findIndex((file) => file.name === name),
    );
  expect(await read('tools.py')).toBe('def tool(): pass\n');
  await expect(read('a.pdf')).rejects.toThrow('Only Python files');
  expect(saved.view.undo).toBeUndefined();
});

test.each([
  [
    ['a', 'b', 'c'],
    ['a', 'b:', 'c'],
    ['Line 2:', '- b', '+ b:'],
  ],
  [
    ['a', 'c'],
    ['a', 'b', 'c'],
    ['Before line 2:', '+ b'],
  ],
  [['a', 'b', 'c'], ['a'], ['Lines 2 to 3:', '- b', '- c']],
  [['f(“x”)'], ['f("x")'], ['Line 1:', '- f(<U201C>x<U201D>)', '+ f("x")']],
])('the change from %j to %j', (before, after, lines) => {
  expect(changeLines(before, after)).toEqual(lines);
});

test('a line is followed into another file, unless it has changed', () => {
  expect([1, 2, 3].map((line) => sameLine(line, ['a', 'b', 'c'], ['new', 'a', 'B', 'more', 'c']))).toEqual([
    2,
    undefined,
    5,
  ]);
});
