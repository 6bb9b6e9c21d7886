import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Storage } from '../../storage/storage';
import { emptyFolder } from '../../storage/testing/data-folder';
import type { CheckFile } from '../batch';
import { parseGradebook } from '../gradebook/parse-gradebook';
import { lab, pretendCheck, saved, savedZip } from '../testing/classes';
import { ClassLibrary } from './class-library';
import { DEFAULT_COURSE } from '../../course/default-course';

const SAMPLES = join(import.meta.dirname, '../samples');
const FIRST = { 'ada_1011_1_a.py': lab('a'), 'bo_1012_2_a.py': lab('slow') };

/** Never finishes a file marked "slow", until it is cancelled. */
const stalling: CheckFile = (bytes, { signal }) =>
  `${bytes}`.includes('slow')
    ? new Promise((_, reject) => signal!.addEventListener('abort', reject))
    : pretendCheck(bytes);

async function deskIn(folder: string, check: CheckFile = pretendCheck) {
  const storage = new Storage(folder, { notice: expect.fail, problemChanged() {} });
  const checkFile = vi.fn(check);
  const library = new ClassLibrary({ course: DEFAULT_COURSE, storage, checkFile, changed() {} });
  const quit = () => library.stop().then(() => storage.flush());
  onTestFinished(quit);
  await library.start();
  const scores = () => library.view.open!.students.map(({ score }) => score);
  const scoresBecome = (expected: unknown[]) => vi.waitFor(() => expect(scores()).toEqual(expected), 30_000);
  return { library, storage, checkFile, quit, scoresBecome };
}

test('after a restart it checks only what was left, with the teacher’s marks', async () => {
  const folder = emptyFolder();
  const first = await deskIn(folder, stalling);
  await first.library.grade(savedZip(FIRST));
  await first.scoresBecome([40, undefined]);
  await first.library.current!.mark('canvas:1011', { score: 7 });
  await first.quit();

  const second = await deskIn(folder);
  await second.scoresBecome([7, 40]);
  expect(second.checkFile).toHaveBeenCalledTimes(1);
});

test('a cancel holds over a restart, until the teacher resumes', async () => {
  const folder = emptyFolder();
  const first = await deskIn(folder, stalling);
  await first.library.grade(savedZip(FIRST));
  await first.scoresBecome([40, undefined]);
  await first.library.cancel();
  await first.quit();

  const { library, scoresBecome } = await deskIn(folder);
  expect(library.view.open!.checking).toEqual({ kind: 'stopped', left: 1 });
  await library.current!.setPaused(false);
  await scoresBecome([40, 40]);
});

test('a newer zip finds its class, another class’s starts its own, and a refused one changes nothing', async () => {
  const { library, checkFile, scoresBecome } = await deskIn(emptyFolder());
  await library.grade(savedZip(FIRST));
  await scoresBecome([40, 40]);
  await library.grade(savedZip({ 'xi_7_7_a.py': lab('x') }));
  await scoresBecome([40]);
  const news = await library.grade(
    savedZip({ ...FIRST, 'bo_1012_2_a.py': lab('fail:count'), 'cy_1013_3_a.py': lab('c') }),
  );
  await scoresBecome([40, 35, 40]);
  await expect(library.grade(saved('bad.zip', 'x'))).rejects.toThrow('damaged');

  expect(news).toMatch(/^submissions has 1 new student and 1 changed file/);
  expect(library.view).toMatchObject({
    classes: [{ title: 'submissions' }, { title: 'submissions 2' }],
    open: { title: 'submissions' },
  });
  expect(checkFile).toHaveBeenCalledTimes(5);
});

test('a gradebook dropped before its zip waits for it', async () => {
  const { library } = await deskIn(emptyFolder());
  expect(library.offerGradebook(parseGradebook(readFileSync(join(SAMPLES, 'gradebook.csv')), 'g.csv'))).toBe('waiting');
  await library.grade(savedZip(FIRST));
  expect(library.view.open).toMatchObject({ assignment: 'hw3pr1: Lights On (5002)', gradebook: { students: 3 } });
});

test('deleting a class, even while it is checked, leaves nothing of it', async () => {
  const folder = emptyFolder();
  const { library, quit, scoresBecome } = await deskIn(folder, stalling);
  await library.grade(savedZip(FIRST));
  await scoresBecome([40, undefined]);
  await library.delete(library.current!.id);
  await quit();
  expect(library.view).toMatchObject({ classes: [], open: undefined });
  expect(readdirSync(join(folder, 'classes')).sort()).toEqual(['grading.json', 'grading.json.backup']);
});

test('starting clears this machine’s half-read zip, and not another’s', async () => {
  const folder = emptyFolder();
  for (const host of [hostname(), 'elsewhere'])
    mkdirSync(join(folder, `classes/incoming-${host}`), { recursive: true });
  await deskIn(folder);
  expect(readdirSync(join(folder, 'classes'))).toEqual(['incoming-elsewhere']);
});

test('a class saved in version 1 opens, and needs no checking', async () => {
  const folder = emptyFolder();
  cpSync(join(SAMPLES, 'classes-v1'), join(folder, 'classes'), { recursive: true });
  const { library, checkFile } = await deskIn(folder);
  expect(library.view.hideNames).toBe(true);
  expect(library.view.open!.students).toMatchObject([
    { name: 'Alpha, Ada', score: 33, marks: { comment: 'Neat.' } },
    { name: 'Béta, Bo', late: true, score: 27 },
    { name: 'Gamma, Cy', assessment: { kind: 'absent' } },
  ]);
  expect((await library.current!.workOf('canvas:1012')).report!.checks.game1d.mistake).toBe('wraps-around');
  expect(checkFile).not.toHaveBeenCalled();
});

test('quitting does not wait for a zip that is still in the queue', async () => {
  const { library, quit } = await deskIn(emptyFolder());
  const dropped = [library.grade(savedZip(FIRST)), library.grade(savedZip({ 'xi_7_7_a.py': lab('x') }))];
  await quit();
  await Promise.all(dropped);
  expect(library.view.classes).toEqual([]);
});

test('a folder of classes that cannot be listed gets a message that says why', async () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'classes'), '');
  await expect(deskIn(folder)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(/classes cannot be read, because part of the path is not a folder/),
  });
});

test('a class that could not be deleted still saves its marks', async () => {
  const folder = emptyFolder();
  const first = await deskIn(folder);
  await first.library.grade(savedZip(FIRST));
  await first.scoresBecome([40, 40]);
  await first.storage.flush();
  // A file in the folder's place stops even root.
  const [classes, aside] = [join(folder, 'classes'), join(folder, 'aside')];
  renameSync(classes, aside);
  writeFileSync(classes, '');
  await expect(first.library.delete(first.library.current!.id)).rejects.toThrow('cannot be deleted');
  rmSync(classes);
  renameSync(aside, classes);
  await first.library.current!.mark('canvas:1011', { score: 7 });
  await first.quit();

  await (await deskIn(folder)).scoresBecome([7, 40]);
});

test('a class that is open on two machines keeps what was done on each', async () => {
  const folder = emptyFolder();
  const here = await deskIn(folder);
  await here.library.grade(savedZip(FIRST));
  await here.scoresBecome([40, 40]);
  await here.library.current!.mark('canvas:1011', { score: 30 });
  await here.storage.flush();

  const there = await deskIn(folder);
  await there.library.grade(savedZip({ ...FIRST, 'cy_1013_3_a.py': lab('fail:count') }));
  await there.library.current!.mark('canvas:1011', { score: 33 });
  await there.library.current!.mark('canvas:1012', { score: 1, comment: 'From there.' });
  await there.scoresBecome([33, 1, 35]);
  await there.quit();

  await here.library.current!.mark('canvas:1012', { score: 2 });
  await here.quit();
  for (const { library } of [here, await deskIn(folder)]) {
    expect(library.view.open!.students.map(({ score, marks }) => [score, marks.comment])).toEqual([
      [33, undefined],
      [2, 'From there.'],
      [35, undefined],
    ]);
  }
});
