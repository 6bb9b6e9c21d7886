import { expect, test } from 'vitest';
import type { ClassRecord } from '../class-record';
import { makeCanvasGradebook } from '../export/canvas-gradebook';
import { noticesFor } from '../notices';
import { type Files, graded, lab, read, savedZip } from '../testing/classes';
import { combined } from './gradebook';
import { parseGradebook } from './parse-gradebook';

const NAMES = ['Alpha, Ada', 'Béta, Bo', 'Gamma, Cy', 'Delta, Di', 'Zeta, Ed'];
const GROUP_NAMES = ['Lab_1', 'Lab_1', 'Lab_2', 'Lab_2', ''];
const parse = (heading: string, row: (name: string, at: number) => string) =>
  parseGradebook(Buffer.from([heading, ...NAMES.map(row)].join('\n')), 'a.csv');
const GRADEBOOK = await parse('Student,ID,Section,Lights On (9)', (name, at) => `"${name}",${1011 + at},A,`);
const GROUPS = await parse(
  'name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id',
  (name, at) => `"${name}",${1011 + at},,,A,${GROUP_NAMES[at]},,`,
);
const ZIP = { 'lab_1_1011_9001_hw3pr1.py': lab(), 'lab_2_1013_9002_hw3pr1.py': lab('fail:game1d') };
const ZEROS = { 'canvas:1012': { score: 0 }, 'canvas:1015': { score: 0 } };

async function outcome(settings: Partial<ClassRecord>, files: Files = ZIP) {
  const { course, record, students } = await graded(files, { assignment: 'Lights On (9)', ...settings });
  return {
    students,
    grades: [...makeCanvasGradebook(students, '').matchAll(/(\d+),A,(\d+)/g)]
      .map(([, id, score]) => `${id}: ${score}`)
      .sort(),
    absent: students.filter(({ assessment }) => assessment.kind === 'absent').map(({ name }) => name),
    said: [...students.flatMap(({ concerns }) => concerns), ...noticesFor(course, record, students)].join('\n'),
  };
}

test.each<[Files, string[], string[]]>([
  [ZIP, [], ['1011', '1013']],
  [ZIP, ['1', '2', '1011', '1013'], ['1011', '1013']],
  [{ 'lab_1_1011_9001_hw3pr1.py': lab(), 'lab_2_LATE_1013_9002_a.py': lab() }, [], ['1011', '1013']],
  [{ 'lab_1_1011_9001_hw3pr1.py': lab(), 'team_2_1013_9002_a.py': lab() }, [], ['1011', '1013']],
  [{ 'ada_11_9001_2024_a.py': lab() }, ['11'], ['11']],
])('a group’s number is no user id (%#)', async (files, knownIds, ids) => {
  expect((await read(savedZip(files), knownIds)).submissions.map(({ userId }) => userId)).toEqual(ids);
});

test('with the gradebook alone, a partner is not absent, and no 0 is exported for one', async () => {
  const { grades, absent, said } = await outcome({ gradebook: GRADEBOOK, marks: ZEROS });
  expect([grades, absent]).toEqual([['1011: 40', '1013: 30'], []]);
  expect(said).toMatch(/score of 0 is held back[^]*the group of 3 students is not known/);
});

test('the teacher can say who is in which group, and who is in none', async () => {
  const marks = { 'canvas:1012': { score: 0, group: 'canvas:1011' }, 'canvas:1015': { score: 0, group: '' } };
  const { grades, absent, said } = await outcome({ gradebook: GRADEBOOK, marks });
  expect([grades, absent]).toEqual([['1011: 40', '1012: 40', '1013: 30', '1015: 0'], ['Zeta, Ed']]);
  expect(said).toContain('The score of 0 that you typed for Béta, Bo gives way to the group’s.');
});

test.each([
  ['before', combined(GROUPS, GRADEBOOK)],
  ['after', combined(GRADEBOOK, GROUPS)],
])('Canvas’s list of groups, added %s the gradebook, gives every member the grade', async (_, gradebook) => {
  const { grades, absent, students } = await outcome({ gradebook, marks: ZEROS });
  expect([grades, absent]).toEqual([['1011: 40', '1012: 40', '1013: 30', '1014: 30', '1015: 0'], ['Zeta, Ed']]);
  expect(students.map(({ name }) => name)).toEqual(['Lab_1', 'Lab_2', 'Zeta, Ed']);
  expect(gradebook.columns).toEqual(GRADEBOOK.columns);
});

test('a group that comes under two members’ ids has one grade', async () => {
  const files = { ...ZIP, 'lab_1_1012_9003_hw3pr1.py': lab('fail:*') };
  const { grades, said } = await outcome({ gradebook: GROUPS }, files);
  expect(grades).toEqual(['1011: 40', '1012: 40', '1013: 30', '1014: 30']);
  expect(said).toContain('This group has another submission');
});

test.each<[string[], number]>([
  [['alphaada', 'bétabo', 'gamma--cy'], 2],
  [['adaalpha', 'btabo', 'gammacyrus'], 2],
  [['teamalpha', 'teambeta', 'gammacy'], 0],
  [['alphaada', 'thebobcats', 'gammacy'], 0],
])('of %s, %i are known to be absent, although the course has groups', async (names, count) => {
  const files = Object.fromEntries(names.map((name, at) => [`${name}_${1011 + at}_900${at}_a.py`, lab()]));
  expect((await outcome({ gradebook: GROUPS }, files)).absent).toHaveLength(count);
});
