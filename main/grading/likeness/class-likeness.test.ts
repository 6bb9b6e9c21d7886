import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { needsLook } from '../../../shared/grading/student';
import { DEFAULT_COURSE } from '../../course/default-course';
import { emptyFolder } from '../../storage/testing/data-folder';
import { emptyClass } from '../class-record';
import { resultOf } from '../export/results';
import { gradeToFolder } from '../grade-to-folder';
import { graded, pretendCheck, savedZip } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { classOf } from '../testing/marking';
import { ClassLikeness } from './class-likeness';
import { madeUpClass } from './testing/made-up-class';

const [ADA, CY, DI] = madeUpClass(50, 6, 3).map(({ source }) => source);
const SIGNED = ADA.replace('# Name:', '# Name: Ada Alpha');
const CLASS = {
  'alphaada_1011_901_hw3pr1.py': SIGNED,
  'betabo_1012_902_hw3pr1.py': SIGNED,
  'gammacy_1013_903_hw3pr1.py': CY,
  'deltadi_1014_904_hw3pr1.py': DI,
};

function expectResultsIn(out: string) {
  expect(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'))).toMatchObject([
    {
      student: 'alphaada',
      score: 40,
      similarTo: ['betabo'],
      concerns: [expect.stringContaining('much like that of betabo')],
    },
    {
      student: 'betabo',
      score: 40,
      similarTo: ['alphaada'],
      concerns: [expect.anything(), 'Line 2 has the name of another student in this class, alphaada.'],
    },
    { student: 'deltadi', score: 40, similarTo: [], concerns: [] },
    { student: 'gammacy', score: 40, similarTo: [], concerns: [] },
  ]);
  const feedback = Object.values(unzipSync(readFileSync(join(out, 'feedback.zip')))).map((bytes) => strFromU8(bytes));
  expect(feedback.join()).toContain('40');
  expect(feedback.join()).not.toMatch(/much like|another student|alphaada|betabo/);
}

test('the command writes similarTo, changes no score, and tells no student', async () => {
  const out = emptyFolder();
  await gradeToFolder(savedZip(CLASS), out, emptyClass(DEFAULT_COURSE), {
    course: DEFAULT_COURSE,
    checkFile: pretendCheck,
  });
  expectResultsIn(out);
});

test('the window exports the same, and shows the two files from either side', async () => {
  const { library, scoresBecome } = await deskIn(emptyFolder());
  await library.drops.grade(
    savedZip({ ...CLASS, 'betabo_1012_902_hw3pr1.py': SIGNED.replace('\nimport', '\n\n\nimport') }),
  );
  await scoresBecome([40, 40, 40, 40]);
  const out = emptyFolder();
  await library.current!.exportTo(out);
  expectResultsIn(out);

  const [ada, bo] = library.view.open!.students;
  expect(ada.similarTo).toEqual([{ key: bo.key, name: 'betabo' }]);
  const { sources, evidence } = await library.current!.comparison(bo.key, ada.key);
  expect(sources[1]).toBe(SIGNED);
  expect(evidence.lines[0].at(-1)).toBe(evidence.lines[1].at(-1)! + 2);
});

test('a later file that is like one already looked at brings the pair up, and the view says so while it compares', async () => {
  const first = {
    'alphaada_1011_901_hw3pr1.py': ADA,
    'gammacy_1013_903_hw3pr1.py': CY,
    'deltadi_1014_904_hw3pr1.py': DI,
  };
  const { saved, mark, resubmit } = await classOf(first);
  await mark('alphaada', { seen: true });
  await resubmit({ ...first, 'betabo_1012_902_hw3pr1.py': ADA });
  await vi.waitFor(() => expect(saved.view).toMatchObject({ checking: { kind: 'done' }, comparing: true }), {
    interval: 1,
    timeout: 30_000,
  });
  await vi.waitFor(() => expect(saved.view.comparing).toBe(false), 30_000);
  expect(saved.view.students.filter(needsLook)).toMatchObject([
    { name: 'betabo', concerns: [expect.stringContaining('much like that of alphaada')] },
  ]);
  expect(saved.view.students[0].similarTo).toMatchObject([{ name: 'betabo' }]);
});

test('a pair who signed one file are not alike, and a finding goes with the file that it was about', async () => {
  const pair = await graded({
    'hw3pr1.py': ADA.replace('# Name:', '# Name: Ada and Bo'),
    'hw3pr1 (1).py': CY.replace('# Name:', '# Name: Cy'),
  });
  expect((await new ClassLikeness(pair.store.folder).settled(pair)).map(({ concerns }) => concerns)).toEqual([
    [],
    [],
    [],
  ]);

  const before = await graded(CLASS);
  const likeness = new ClassLikeness(before.store.folder);
  expect((await likeness.settled(before))[0].similarTo).toHaveLength(1);
  const after = await graded({ ...CLASS, 'betabo_1012_902_hw3pr1.py': `${DI}#` });
  expect(likeness.known(after.students)).toEqual(after.students);
});

test('a group is left alone, though its members hand in apart, and another group’s copy is shown by its members’ names', async () => {
  const enrolled = (id: string, name: string, group: string) => ({ id, name, group, section: '', login: '' });
  const students = [
    enrolled('1011', 'Alpha, Ada', 'Red'),
    enrolled('1012', 'Beta, Bo', 'Red'),
    enrolled('1013', 'Gamma, Cy', 'Blue'),
    enrolled('1014', 'Delta, Di', 'Blue'),
  ];
  async function similarIn(files: Record<string, string>) {
    const now = await graded(files, { gradebook: { students, columns: [] } });
    const found = await new ClassLikeness(now.store.folder).settled(now);
    return found.map((one) => [one.name, resultOf(one, undefined, DEFAULT_COURSE, {}).similarTo, one.concerns.length]);
  }
  expect((await similarIn(CLASS)).map(([, ...found]) => found)).toEqual(Array(4).fill([[], 0]));
  expect(await similarIn({ 'red_1011_901_hw3pr1.py': SIGNED, 'blue_1013_903_hw3pr1.py': SIGNED })).toEqual([
    ['Blue', ['Alpha, Ada', 'Beta, Bo'], 2],
    ['Red', ['Gamma, Cy', 'Delta, Di'], 1],
  ]);
});

test('a file that cannot be read is said to be left out, and is compared once it can be', async () => {
  const now = await graded(CLASS);
  const likeness = new ClassLikeness(now.store.folder);
  rmSync(join(now.store.folder, `${now.students[2].hash}.py`));
  const [ada, , di] = await likeness.settled(now);
  expect([ada.similarTo?.length, di.concerns]).toEqual([
    1,
    ['This file could not be compared with the rest of the class.'],
  ]);
  await now.store.keep(Buffer.from(DI));
  expect((await likeness.settled(now))[2].concerns).toEqual([]);
});
