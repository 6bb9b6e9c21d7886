import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAKES_LINKS } from '../../../build/testing/left-out';
import { sha256 } from '../file-store';
import { lab, read, savedFolder, savedZip, zipOf, type Files } from '../testing/classes';

const roll = async (source: string, knownIds?: string[]) =>
  (await read(source, knownIds)).submissions.map(({ name, userId, late, files }) => [
    name,
    userId,
    late,
    files[0].name,
  ]);

const under = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [folder + name, data]));

const CANVAS = { 'ada_11_901_hw3pr1.py': lab('a'), 'zoë_LATE_12_902_hw3pr1-1.py': lab('b') };
const CANVAS_ROLL = [
  ['ada', '11', false, 'hw3pr1.py'],
  ['zoë', '12', true, 'hw3pr1-1.py'],
];

describe('a Canvas class reads the same', () => {
  const decomposed = Object.fromEntries(Object.entries(CANVAS).map(([name, data]) => [name.normalize('NFD'), data]));
  test.each<[string, () => string]>([
    ['as downloaded', () => savedZip(CANVAS)],
    ['unpacked', () => savedFolder(CANVAS)],
    ['packed again on Windows', () => savedZip({ ...under('submissions\\', CANVAS), 'submissions\\Thumbs.db': 'x' })],
    [
      'packed again on macOS',
      () =>
        savedZip({
          ...under('submissions/', decomposed),
          ...under('__MACOSX/submissions/._', CANVAS),
          '.DS_Store': 'x',
        }),
    ],
    ['in a folder whose own name has numbers', () => savedZip(under('cs5_2024_10_week3/', CANVAS))],
    [
      'in two sections’ folders',
      () => savedFolder({ 'one/ada_11_901_hw3pr1.py': lab('a'), 'two/zoë_LATE_12_902_hw3pr1-1.py': lab('b') }),
    ],
    ['as a zip in a zip', () => savedZip({ 'week 3/submissions.zip': zipOf(CANVAS) })],
    [
      'beside the teacher’s papers',
      () => savedZip({ ...under('in/', CANVAS), 'notes.txt': 'x', 'in/grades.csv': 'x' }),
    ],
  ])('%s', async (_, source) => {
    expect(await roll(source())).toEqual(CANVAS_ROLL);
  });
});

test.each<[string, Files]>([
  [
    'folders',
    { 'Ada One_7_assignsubmission_file_/hw3pr1.py': lab(), 'Bo Two_8_assignsubmission_file/hw3pr1.py': lab() },
  ],
  ['flat', { 'Ada One_7_assignsubmission_file_hw3pr1.py': lab(), 'Bo Two_8_assignsubmission_file_hw3pr1.py': lab() }],
])('Moodle, %s', async (_, files) => {
  expect(await roll(savedZip(files))).toEqual([
    ['Ada One', '7', false, 'hw3pr1.py'],
    ['Bo Two', '8', false, 'hw3pr1.py'],
  ]);
});

test.each<[string, Files, string[]]>([
  ['flat', { 'ada.py': lab(), 'bo_hw3pr1.py': lab(), 'cy.docx': 'x', 'README.txt': 'x' }, ['ada', 'bo', 'cy']],
  [
    'a folder a student',
    { 'ada/hw3pr1.py': lab(), 'bo/lab/hw3pr1.py': lab(), 'cy/a.pdf': 'x', 'list.txt': 'x' },
    ['ada', 'bo', 'cy'],
  ],
  [
    'a zip a student',
    { 'ada.zip': zipOf({ 'hw3pr1.py': lab() }), 'bo.zip': zipOf({ 'hw3pr1.py': lab() }) },
    ['ada', 'bo'],
  ],
  ['one student’s folder', { 'ada/hw3pr1.py': lab() }, ['ada']],
  [
    'dates in the names',
    { 'ada_2024_10_lab.py': lab(), 'bo_2024_10_lab.py': lab() },
    ['ada_2024_10_lab', 'bo_2024_10_lab'],
  ],
  ['numbers in a student’s own file', { 'ada/hw_3_1_final.py': lab(), 'bo/hw3pr1.py': lab() }, ['ada', 'bo']],
])('a plain folder: %s', async (_, files, names) => {
  expect((await roll(savedFolder(files))).map(([name, id]) => `${name}${id}`)).toEqual(names);
});

test('a class of one keeps the name on its only zip', async () => {
  expect(await roll(savedZip({ 'ada_11_901_lab.zip': zipOf({ 'lab/hw3pr1.py': lab() }) }))).toEqual([
    ['ada', '11', false, 'hw3pr1.py'],
  ]);
});

test('anonymous grading gives no user id', async () => {
  expect(await roll(savedZip({ 'LATE_anon_aB3xZ_901_hw3pr1.py': lab() }))).toEqual([
    ['anon_aB3xZ', '', true, 'hw3pr1.py'],
  ]);
});

describe('numbers in a name', () => {
  const files = { 'ada_1111_900001_a.py': lab(), 'team_2_2222_900002_a.py': lab(), 'zed_3333_900003_3_a.py': lab() };

  test('are told from ids by the rest of the class, and the guess is owned up to', async () => {
    const { submissions } = await read(savedZip(files));
    expect(submissions.map(({ userId, doubts }) => [userId, doubts.length])).toEqual([
      ['1111', 0],
      ['2222', 1],
      ['3333', 1],
    ]);
  });

  test('are told from the id of a link, which has no upload number', async () => {
    const { submissions } = await read(savedZip({ ...files, 'zz_4_4444_link.html': 'x' }));
    expect(submissions[3]).toMatchObject({ name: 'zz_4', userId: '4444' });
  });

  test('are settled by the gradebook', async () => {
    const { submissions } = await read(savedZip(files), ['1111', '2', '3333']);
    expect(submissions.map(({ userId, doubts }) => [userId, doubts.length])).toEqual([
      ['1111', 0],
      ['2', 0],
      ['3333', 0],
    ]);
  });
});

describe('of several files, the one graded is', () => {
  const chosen = lab('chosen');
  test.each<[string, Files]>([
    ['the one named hw3pr1', { '9_old.py': lab(), '1_hw3pr1.py': chosen, '5_notes.txt': 'x' }],
    ['the later upload, whatever clash number it has', { '9_hw3pr1-2.py': lab(), '10_hw3pr1.py': chosen }],
    [
      'the lab under a wrong name, not another lab under the right one',
      { '1_lights.py': chosen, '2_hw3pr1.py': 'def f(): pass' },
    ],
    ['not an empty one', { '1_lab.py': chosen, '2_hw3pr1.py': ' \n' }],
    ['not the library', { '1_a.py': chosen, '2_csplot.py': 'def sqinput(): "2d"' }],
    ['Python saved as text', { '1_hw3pr1.py.txt': chosen, '2_hw3pr1.docx': 'x' }],
    [
      'in the student’s zip',
      { '1_lab.zip': zipOf({ 'lab/hw3pr1.py': chosen, 'lab/old/hw3pr1.py': lab(), '__MACOSX/._a': 'x' }) },
    ],
  ])('%s', async (_, files) => {
    const { submissions } = await read(savedZip(under('ada_11_', files)));
    expect(submissions).toHaveLength(1);
    expect(submissions[0].files[0]).toMatchObject({ kind: 'python', hash: sha256(chosen) });
  });
});

test('every file is accounted for, with its reason', async () => {
  const cases: Record<string, [Files[string], RegExp]> = {
    'a_1_1_hw3pr1.docx': ['x', /Word/],
    'b_2_link.html': ['<a>', /link/],
    'c_3_text.html': ['<p>', /typed/],
    'd_4_4_hw3pr1.py': ['', /empty/],
    'e_5_5_hw3pr1.py': [zipOf({ 'word/document.xml': 'x' }), /Word file or the like under another name/],
    'f_6_6_hw3pr1.py': ['#'.repeat(2 ** 20 + 1), /limit of 1 MB/],
    'g_7_7_lab.zip': ['not a zip', /damaged/],
    'h_8_8_lab.zip': [zipOf({ '../hw3pr1.py': lab() }), /leaves its folder/],
    'i_9_9_lab.zip': [zipOf({}), /empty/],
    'j_10_10_lab.zip': [zipOf({ 'a.zip': zipOf({ 'b.zip': zipOf({ 'c.zip': zipOf({}) }) }) }), /too many other zips/],
    'k_11_11_lab.ipynb': ['{}', /notebook/],
    'teacher’s notes.txt': ['x', /no student/],
  };
  const { submissions, strays } = await read(
    savedZip(Object.fromEntries(Object.entries(cases).map(([name, [data]]) => [name, data]))),
  );
  expect([...submissions.flatMap(({ files }) => files), ...strays]).toEqual(
    Object.entries(cases).map(([name, [, reason]]) =>
      expect.objectContaining({ path: expect.stringContaining(name), reason: expect.stringMatching(reason) }),
    ),
  );
  expect(strays).toHaveLength(1);
});

test('a link in a folder is listed and not followed', MAKES_LINKS, async () => {
  const folder = savedFolder({ 'ada.py': lab() });
  symlinkSync(join(savedFolder({ 'elsewhere.py': lab() }), 'elsewhere.py'), join(folder, 'bo.py'));
  const { submissions } = await read(folder);
  expect(submissions[1].files).toMatchObject([{ kind: 'other', reason: expect.stringContaining('link') }]);
});
