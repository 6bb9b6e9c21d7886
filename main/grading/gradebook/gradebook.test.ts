import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../shared/input-error';
import { graded, lab, zipOf } from '../testing/classes';
import { emptyClass, withGradebook } from '../class-record';
import { noticesFor } from '../notices';
import { combined, headingIn } from './gradebook';
import { parseGradebook } from './parse-gradebook';
import { DEFAULT_COURSE } from '../../course/default-course';

const SAMPLE = readFileSync(new URL('../samples/gradebook.csv', import.meta.url), 'utf8').slice(1);
const parse = (data: string | Uint8Array) => parseGradebook(Buffer.from(data), 'grades.csv');
const GRADEBOOK = {
  students: [
    { id: '1011', name: 'Alpha, Ada', section: 'Lab A', login: 'aalpha' },
    { id: '1012', name: 'Béta, Bo', section: 'Lab A', login: 'bbeta' },
    { id: '1013', name: 'Gamma, Cy', section: 'Lab B', login: 'cgamma' },
  ],
  columns: [
    { heading: 'Homework 2 (5001)', pointsPossible: 20, graded: 2 },
    { heading: 'hw3pr1: Lights On (5002)', pointsPossible: 35 },
  ],
};
const delimitedBy = (delimiter: string) => SAMPLE.replace(/,(?! )/g, delimiter);

test.each<[string, string | Uint8Array]>([
  ['as exported', `\ufeff${SAMPLE}`],
  [
    'by a German Excel',
    Buffer.from(
      delimitedBy(';')
        .replace(/(\d)\.(\d)/g, '$1,$2')
        .replaceAll('\n', '\r\n'),
      'latin1',
    ),
  ],
  ['as Unicode text', Buffer.from(`\ufeff${delimitedBy('\t')}`, 'utf16le')],
  ['with a title and a separator line', `sep=,\nWeek 3\n\n${SAMPLE}`],
  ['with empty rows, totals and old line ends', `${SAMPLE},,,,\n\nAverage,,,,,19\n`.replaceAll('\n', '\r')],
  ['with its ids formatted', SAMPLE.replace('1011', '"1,011"').replace('1012', '1012.00').replace('1013', "'1013")],
  [
    'with first and last names apart',
    SAMPLE.replace('Student,', 'LastName,FirstName,')
      .replace(/^"(.*), (\w+)"/gm, '$1,$2')
      .replace(/^( +Points Possible|),/gm, '$1,,'),
  ],
])('a gradebook saved %s', async (_, data) => {
  expect(await parse(data)).toEqual(GRADEBOOK);
});

test.each<[string | Uint8Array, RegExp]>([
  ['Name,Score\nAda,3\n', /no heading row/],
  ['Student,ID,Section\n', /lists no students/],
  [`Week 3\n${SAMPLE.replace('1012', '1.7E+17')}`, /line 6: the ID “1.7E\+17” has been rounded/],
  [SAMPLE.replace('1012', 'S2'), /line 5: the ID “S2” is not a Canvas user id/],
  [`${SAMPLE}"Delta, Di,1014\n`, /not a well-formed CSV/],
  [zipOf({ 'xl/workbook.xml': 'x' }), /is a workbook/],
])('a bad gradebook is refused with its cause (%#)', async (data, message) => {
  await expect(parse(data)).rejects.toThrow(message);
});

test('a spoilt gradebook is read or refused, and never crashes the reader', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(SAMPLE.length),
      fc.nat(40),
      fc.stringMatching(/^[",;\n\r\t a1]{0,6}$/),
      async (at, cut, insert) => {
        try {
          for (const { id } of (await parse(SAMPLE.slice(0, at) + insert + SAMPLE.slice(at + cut))).students)
            expect(id).toMatch(/^\d+$/);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    ),
    { numRuns: 500 },
  );
});

test('the assignment’s column is found by its title, or by being this lab', () => {
  expect(headingIn(GRADEBOOK, DEFAULT_COURSE)).toBe('hw3pr1: Lights On (5002)');
  expect(headingIn(GRADEBOOK, DEFAULT_COURSE, 'homework 2')).toBe('Homework 2 (5001)');
  expect(headingIn(GRADEBOOK, DEFAULT_COURSE, 'Homework')).toBeUndefined();
  const twins = { students: [], columns: [{ heading: 'Lights On (1)' }, { heading: 'Lights On (2)' }] };
  expect(headingIn(twins, DEFAULT_COURSE)).toBeUndefined();
  expect(headingIn(twins, DEFAULT_COURSE, 'Lights On (2)')).toBe('Lights On (2)');
  expect(() => headingIn(twins, DEFAULT_COURSE, 'Lights On')).toThrow(/Lights On \(1\); Lights On \(2\)/);
});

describe('with a gradebook', () => {
  const roll = async (files: Record<string, string>, gradebook = GRADEBOOK) =>
    (await graded(files, { gradebook })).students.map(({ name, canvasId, score, concerns }) => [
      name,
      canvasId,
      score,
      concerns.length,
    ]);

  test('students get their real names, and the absent get no score', async () => {
    expect(await roll({ 'alphaada_1011_1_a.py': lab(), 'left_7_2_a.py': lab() })).toEqual([
      ['Alpha, Ada', '1011', 40, 0],
      ['Béta, Bo', '1012', undefined, 0],
      ['Gamma, Cy', '1013', undefined, 0],
      ['left', '7', 40, 1],
    ]);
  });

  test('folders are matched by name or login, and Moodle’s numbers are not taken for Canvas’s', async () => {
    const files = { 'Ada Alpha_1013_assignsubmission_file/a.py': lab(), 'beta_bo/a.py': lab(), 'cgamma/a.py': lab() };
    expect((await roll(files)).map(([, id, score]) => [id, score])).toEqual([
      ['1011', 40],
      ['1012', 40],
      ['1013', 40],
    ]);
  });

  test('a name that fits two students is given to neither', async () => {
    const students = ['1', '2'].map((id) => ({ id, name: 'Alpha, Ada', section: '', login: '' }));
    expect(await roll({ 'Ada Alpha.py': lab() }, { students, columns: [] })).toContainEqual(['Ada Alpha', '', 40, 1]);
  });
});

test.each([
  ['Lab (2)', ['Bo'], [/excused 1 student/, /already has 1 grade for “Lab \(2\)”/]],
  ['Essay (1)', [], [/already has 4 grades/]],
  ['Quiz (3)', [], []],
])('the export to %s says what it would replace in Canvas', async (assignment, flagged, notices) => {
  const rows = ['Ada,11,,9,30,N/A', 'Bo,12,,0,EX,', 'Cy,13,,A-,EX,', 'Di,14,,7,N/A,', 'Test Student,15,,1,1,1'];
  const grades = await parse(['Student,ID,Section,Essay (1),Lab (2),Quiz (3)', ...rows].join('\n'));
  const groups = await parse('name,canvas_user_id,group_name\nAda,11,\nBo,12,\nCy,13,\nDi,14,Owls');
  for (const gradebook of [grades, combined(grades, groups)]) {
    const settings = { gradebook, assignment, marks: { 'canvas:12': { score: 0 } } };
    const { course, record, students } = await graded({ 'ada_11_1_a.py': lab() }, settings);
    expect(students.filter(({ concerns }) => /excused/.test(concerns.join())).map(({ name }) => name)).toEqual(flagged);
    expect(noticesFor(course, record, students)).toEqual(notices.map((notice) => expect.stringMatching(notice)));
  }
});

test('a newer gradebook keeps the column that the teacher picked', () => {
  const record = { ...emptyClass(DEFAULT_COURSE), assignment: 'Homework 2 (5001)' };
  expect(withGradebook(record, GRADEBOOK, DEFAULT_COURSE).assignment).toBe('Homework 2 (5001)');
});
