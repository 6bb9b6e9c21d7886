import { describe, expect, test } from 'vitest';
import { needsLook, type Marks } from '../../shared/grading/student';
import { summarise } from '../../shared/grading/summary';
import { DEFAULT_COURSE } from '../course/default-course';
import { noticesFor } from './notices';
import { findingOf } from './students';
import { DEFAULT_RUBRIC, graded, lab, pretendCheck, type Files } from './testing/classes';

const ADA = 'canvas:11';

describe('a late file that earns 30', () => {
  test.each<[Rubric['latePenalty'], Marks, number]>([
    [DEFAULT_RUBRIC.latePenalty, {}, 30],
    [{ unit: 'percent', amount: 33.3 }, {}, 20.01],
    [{ unit: 'points', amount: 2.5 }, {}, 27.5],
    [{ unit: 'points', amount: 50 }, {}, 0],
    [{ unit: 'points', amount: 5 }, { latenessExcused: true }, 30],
    [{ unit: 'points', amount: 5 }, { score: 33 }, 33],
    [{ unit: 'points', amount: 5 }, { score: 0 }, 0],
  ])('under %j with %j scores %d', async (latePenalty, marks, score) => {
    const files = { 'ada_LATE_11_1_a.py': lab('fail:game1d'), 'bo_12_2_a.py': lab('fail:game1d') };
    const { students } = await graded(files, { rubric: { ...DEFAULT_RUBRIC, latePenalty }, marks: { [ADA]: marks } });
    expect(students.map((student) => student.score)).toEqual([score, 30]);
  });
});

test('nothing is silently a zero', async () => {
  const { students } = await graded({
    'a_1_1_a.py': lab('turtle'),
    'b_2_2_a.py': lab('missing:*'),
    'c_3_3_a.docx': 'x',
    'd_4_4_a.py': lab('fail:*'),
  });
  expect(students.map(({ score }) => score)).toEqual([undefined, undefined, undefined, 0]);
  expect(students.map(({ concerns }) => concerns.join())).toEqual(
    [/turtle/, /No part of this lab/, /Word/, /No check passes/].map((text) => expect.stringMatching(text)),
  );
});

test('a file in which a syntax error leaves nothing to check is set aside for that error', async () => {
  const concerns = ["Line 1 has a syntax error: expected ':'.", 'Line 5 has a syntax error: invalid syntax.'];
  const report = { ...(await pretendCheck(Buffer.from(lab('missing:*')))), concerns };
  expect(findingOf(report, '1')).toMatchObject({ reason: concerns[0], concerns: [concerns[1]] });
});

test('the teacher can have another of a student’s files graded', async () => {
  const files = { 'ada_11_1_first.py': lab(), 'ada_11_2_hw3pr1.py': lab('fail:game1d') };
  const [unpicked] = (await graded(files)).students;
  expect([unpicked.score, unpicked.concerns]).toEqual([30, [expect.stringContaining('2 different files')]]);
  const [picked] = (await graded(files, { marks: { [ADA]: { file: 'ada_11_1_first.py' } } })).students;
  expect([picked.score, picked.files.map(({ use }) => use)]).toEqual([40, ['spare', 'graded']]);
});

describe('a newer zip', () => {
  const marks = {
    [ADA]: { score: 12, comment: 'See me', seen: true },
    'canvas:12': { score: 13 },
    'canvas:14': { score: 0 },
  };
  const older = { 'ada_11_1_a.py': lab('a'), 'bo_12_2_a.py': lab('b'), 'cy_13_3_a.py': lab('c') };
  const newer = { 'ada_11_7_a.py': lab('mended'), 'bo_12_8_a-1.py': lab('b'), 'di_14_9_a.py': lab('d') };
  const regrade = async (files: Files) => graded(files, { ...(await graded(older)).record, marks });

  test('keeps the teacher’s changes, and marks whose file changed', async () => {
    const { students } = await regrade(newer);
    expect(
      students.map((student) => [student.name, student.marks.score, student.fileChanged, needsLook(student)]),
    ).toEqual([
      ['ada', 12, true, true],
      ['bo', 13, false, false],
      ['cy', undefined, false, true],
      ['di', 0, true, true],
    ]);
    expect(students[0].marks.comment).toBe('See me');
  });

  test('graded twice does not wipe a mark that the teacher has not seen', async () => {
    const { students } = await graded(newer, (await regrade(newer)).record);
    expect(students[0].fileChanged).toBe(true);
  });
});

test('the summary counts students, and leaves out the ungraded', async () => {
  const { students } = await graded({
    'a_1_1_a.py': lab(),
    'b_2_2_a.py': lab('fail:game2d fail:rectangles'),
    'c_3_3_a.py': lab('missing:game2d'),
    'd_4_4_a.py': lab('fail:count'),
    'e_5_5_a.pdf': 'x',
  });
  expect(summarise(students)).toMatchObject({
    scores: [30, 33, 35, 40],
    average: { mean: 34.5, median: 34 },
    checked: ['pass', 'fail', 'missing', 'pass'].map((status) => ({ game2d: { status } })),
    mistakes: [{ mistake: 'wraps-around', students: ['canvas:2', 'canvas:4'] }],
  });
});

test.each<[Files, number | undefined, RegExp[]]>([
  [{ 'ada_11_1_a.py': lab() }, 35, []],
  [{ 'ada_11_1_a.py': lab() }, 100, [/out of 100, but the rubric is out of 35/]],
  [{ 'anon_aB3xZ_1_a.py': lab() }, undefined, [/leaves out 1 anonymous submission/]],
  [{ 'ada_11_1_a.py': lab(), 'by email.py': lab() }, undefined, [/leaves out 1 student whose/]],
  [{ 'ada.py': lab() }, undefined, [/match students by name/]],
])('the teacher is told what an import will do (%#)', async (files, pointsPossible, notices) => {
  const gradebook = pointsPossible ? { students: [], columns: [{ heading: 'Lights On', pointsPossible }] } : undefined;
  const { record, students } = await graded(files, { gradebook });
  expect(noticesFor(DEFAULT_COURSE, record, students)).toEqual(notices.map((text) => expect.stringMatching(text)));
});
