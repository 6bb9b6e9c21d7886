import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { OUTPUT_NAMES } from '../../../shared/grading/outputs';
import { DEFAULT_COURSE } from '../../course/default-course';
import { emptyFolder } from '../../storage/testing/data-folder';
import { hold, HOLDS_FILES } from '../../system/testing/hold';
import { type ClassRecord, emptyClass } from '../class-record';
import { sha256 } from '../file-store';
import { gradeToFolder, WORK_FOLDER } from '../grade-to-folder';
import { DEFAULT_RUBRIC, graded, lab, pretendCheck, savedZip, zipOf, type Files } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { csvLine } from './csv';
import { exportClass } from './export-class';

async function exported(files: Files, settings: Partial<ClassRecord> = {}) {
  const out = join(emptyFolder(), 'out');
  await exportClass(await graded(files, settings), out);
  const text = (name: string) => readFileSync(join(out, name), 'utf8');
  return {
    out,
    text,
    feedback: unzipSync(readFileSync(join(out, 'feedback.zip'))),
    results: JSON.parse(text('results.json')),
  };
}

const CLASS = {
  'ada_11_901_hw3pr1.py': lab(),
  'ada_11_902_photo.png': 'x',
  'bo_LATE_12_903_hw3pr1-1.py': lab('fail:game1d'),
  'cy_13_904_hw3pr1.docx': 'x',
  'di_14_905_hw3pr1.pdf': 'x',
  '学生_15_906_lab.zip': zipOf({ 'lab/hw3pr1.py': lab('zipped') }),
  'notes.txt': 'x',
};
const SETTINGS: Partial<ClassRecord> = {
  assignment: 'Lab 3, lights (77)',
  rubric: { ...DEFAULT_RUBRIC, latePenalty: { unit: 'percent', amount: 5 } },
  marks: { 'canvas:12': { comment: 'Nearly.\nLook at the edges.' }, 'canvas:14': { score: 20 } },
};

test('the gradebook has Canvas’s four columns, and nobody ungraded', async () => {
  const { out, text } = await exported(CLASS, SETTINGS);
  expect(readdirSync(out).sort()).toEqual(OUTPUT_NAMES);
  expect(text('canvas-gradebook.csv').split('\r\n')).toEqual([
    'Student,ID,Section,"Lab 3, lights (77)"',
    'ada,11,,40',
    'bo,12,,28.5',
    'di,14,,20',
    '学生,15,,40',
    '',
  ]);
});

test('feedback goes back under each upload’s own name, and a zip as a zip', async () => {
  const { feedback } = await exported(CLASS, SETTINGS);
  expect(Object.keys(feedback)).toEqual(['ada_11_901_hw3pr1.py', 'bo_LATE_12_903_hw3pr1-1.py', '学生_15_906_lab.zip']);
  const text = Buffer.from(feedback['bo_LATE_12_903_hw3pr1-1.py']).toString();
  expect(text.startsWith(lab('fail:game1d'))).toBe(true);
  expect(text).toContain('# Score: 28.5 out of 35 (30 earned, less 1.5 for handing in late)\n');
  expect(text).toContain('#     Nearly.\n#     Look at the edges.\n');
  expect(text).toContain('# [fail] A click flips its neighbours: 0 of 10\n#     game1d went wrong.\n');
  expect(Buffer.from(unzipSync(feedback['学生_15_906_lab.zip'])['lab/hw3pr1.py']).toString()).toMatch(
    /^# zipped[^]*Score: 40/,
  );
});

test.each<[Files, string[]]>([
  [{ 'in/ada_11_1_a.py': lab(), 'in/bo_12_2_lab/a.py': lab() }, ['ada_11_1_a.py', 'bo_12_2_lab.zip']],
  [{ 'in/Ada One_7_assignsubmission_file_/a.py': lab() }, ['Ada One_7_assignsubmission_file_/a.py']],
  [{ 'ada/a.py': lab(), 'Ada/a.py': lab() }, ['ada/a.py', 'Ada/a-1.py']],
])('feedback drops the folders that packing added (%#)', async (files, names) => {
  expect(Object.keys((await exported(files)).feedback)).toEqual(names);
});

test('results.json has a check result a student, and no score for the ungraded', async () => {
  const { results } = await exported(CLASS, SETTINGS);
  expect(results).toMatchObject([
    {
      student: 'ada',
      userId: '11',
      late: false,
      file: 'ada_11_901_hw3pr1.py',
      score: 40,
      outOf: 35,
      notes: [],
      notGraded: [{ file: 'ada_11_902_photo.png' }],
    },
    { userId: '12', late: true, score: 28.5, earned: 30, latePenalty: 1.5, checks: { game1d: { status: 'fail' } } },
    { userId: '13', status: 'not graded', score: null, reason: expect.stringContaining('Word') },
    { userId: '14', status: 'graded', score: 20, teacherScore: 20 },
    { userId: '15', file: '学生_15_906_lab.zip/lab/hw3pr1.py' },
  ]);
});

test('results.csv is marked as UTF-8, and names every file', async () => {
  const csv = (await exported(CLASS, SETTINGS)).text('results.csv');
  expect(csv[0]).toBe('\ufeff');
  for (const name of Object.keys(CLASS)) expect(csv).toContain(name);
  const rows = parse<Record<string, string>>(csv, { bom: true, columns: true });
  expect(rows.map(({ Score }) => Score)).toEqual(['40', '28.5', '', '20', '40', '']);
  expect(rows[1]).toMatchObject({ Late: 'yes', game1d: 'fail', Comment: 'Nearly.\nLook at the edges.' });
});

test('no name, title or comment becomes a formula', async () => {
  const { text } = await exported(
    { '=1+1.py': lab() },
    { assignment: '@A1', marks: { 'plain:=1+1': { comment: '-2+3' } } },
  );
  expect(text('canvas-gradebook.csv')).toBe("Student,ID,Section,'@A1\r\n'=1+1,,,40\r\n");
  expect(parse(text('results.csv'), { bom: true, columns: true })).toMatchObject([
    { Student: "'=1+1", Comment: "'-2+3", File: "'=1+1.py" },
  ]);
});

test('no text starts a formula, at whichever character a spreadsheet splits', () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[=+@;,"\t\r\n a-]{0,8}$/), { minLength: 1 }), (cells) => {
      const line = csvLine(['first', ...cells]);
      const [byComma] = parse(line);
      expect(byComma.map((cell) => cell.replaceAll("'", ''))).toEqual(['first', ...cells]);
      for (const cell of [...byComma, ...line.split(/[;\t\r\n]/)]) expect(cell).not.toMatch(/^[\s"]*[=+@-]/);
    }),
    { numRuns: 500 },
  );
});

test('a file that cannot be replaced is named, and no drafts are left', async () => {
  const out = emptyFolder();
  mkdirSync(join(out, 'canvas-gradebook.csv'));
  await expect(exportClass(await graded(CLASS), out)).rejects.toThrow(/canvas-gradebook.csv cannot be written/);
  expect(readdirSync(out)).toEqual(['canvas-gradebook.csv']);
});

test(
  'with one file open in Excel none is replaced, and one that is held for a moment is waited for',
  HOLDS_FILES,
  async () => {
    const [out, again] = [emptyFolder(), await graded(CLASS)];
    for (const name of OUTPUT_NAMES) writeFileSync(join(out, name), 'old');
    const replaced = () => readdirSync(out).filter((name) => readFileSync(join(out, name), 'utf8') !== 'old');

    const close = hold(join(out, 'results.csv'));
    await expect(exportClass(again, out)).rejects.toThrow(/results.csv is open in another program.*Close it/);
    close();
    expect(replaced()).toEqual([]);

    setTimeout(hold(join(out, 'results.json')), 700);
    await exportClass(again, out);
    expect(replaced()).toEqual(OUTPUT_NAMES);
  },
);

test('feedback has names that Windows can unpack, whatever a student is called', async () => {
  const { feedback } = await exported({ 'Con/a.py': lab(), 'Sam Jr./hw3: final?.py': lab(), 'Zoë/a.py': lab() });
  expect(Object.keys(feedback)).toEqual(['Con_/a.py', 'Sam Jr_/hw3_ final_.py', 'Zoë/a.py']);
});

test('a folder in the place of the last file leaves the others as they were', async () => {
  const out = emptyFolder();
  writeFileSync(join(out, 'canvas-gradebook.csv'), 'old');
  mkdirSync(join(out, 'results.json'));
  await expect(exportClass(await graded(CLASS), out)).rejects.toThrow(/results.json cannot be written.*a folder/);
  expect(readFileSync(join(out, 'canvas-gradebook.csv'), 'utf8')).toBe('old');
});

test('the window and the command both export past a damaged file, and name its student', async () => {
  const files = { 'ada_11_901_a.py': lab('a'), 'bo_12_902_a.py': lab('b') };
  const spoil = (store: string) => writeFileSync(join(store, `${sha256(lab('a'))}.py`), 'x');
  const gaps = [expect.stringContaining('saved file of ada is damaged')];

  const [data, out] = [emptyFolder(), emptyFolder()];
  const { library, scoresBecome } = await deskIn(data);
  await library.drops.grade(savedZip(files));
  await scoresBecome([40, 40]);
  spoil(join(data, 'classes', library.current!.id, 'files'));
  expect(await library.current!.exportTo(emptyFolder())).toEqual(gaps);

  const onProgress = ({ done, total }) => done === total && spoil(join(out, WORK_FOLDER));
  const checking = { course: DEFAULT_COURSE, checkFile: pretendCheck, onProgress };
  expect(await gradeToFolder(savedZip(files), out, emptyClass(DEFAULT_COURSE), checking)).toMatchObject({ gaps });
  expect(readFileSync(join(out, 'canvas-gradebook.csv'), 'utf8')).toContain('ada,11,,40\r\nbo,12,,40');
});

test('a damaged file or report costs only its student’s feedback, and names them', async () => {
  const [out, whole] = [emptyFolder(), await graded(CLASS, SETTINGS)];
  const [ada, bo] = whole.students.map(({ hash }) => hash);
  for (const name of readdirSync(whole.store.folder)) {
    if (name === `${ada}.py` || (name.startsWith(bo!) && name.endsWith('.json')))
      writeFileSync(join(whole.store.folder, name), 'x');
  }
  expect((await exportClass(whole, out)).sort()).toEqual([
    expect.stringContaining('saved file of ada is damaged'),
    expect.stringContaining('report on the file of bo is damaged'),
  ]);
  expect(readFileSync(join(out, 'canvas-gradebook.csv'), 'utf8')).toBe(
    (await exported(CLASS, SETTINGS)).text('canvas-gradebook.csv'),
  );
  expect(Object.keys(unzipSync(readFileSync(join(out, 'feedback.zip'))))).toEqual([
    'bo_LATE_12_903_hw3pr1-1.py',
    '学生_15_906_lab.zip',
  ]);
});
