import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { OUTAGES, passTurns, PULLS_DURING_WRITES, Stick } from '../../storage/testing/stick';
import { hold } from '../../system/testing/hold';
import type { CheckFile } from '../batch';
import { parseGradebook } from '../gradebook/parse-gradebook';
import { deskIn } from '../testing/desk';
import { lab, pretendCheck, saved, savedZip } from '../testing/classes';
import { DEFAULT_FILE } from '../../course/file/format';

const SAMPLES = join(import.meta.dirname, '../samples');
const FIRST = { 'ada_1011_1_a.py': lab('a'), 'bo_1012_2_a.py': lab('slow') };

/** Never finishes a file marked "slow", until it is cancelled. */
const stalling: CheckFile = (bytes, { signal }) =>
  `${bytes}`.includes('slow')
    ? new Promise((_, reject) => signal!.addEventListener('abort', reject))
    : pretendCheck(bytes);

test('after a restart it checks only what was left, with the teacher’s marks', async () => {
  const folder = emptyFolder();
  const first = await deskIn(folder, stalling);
  await first.library.drops.grade(savedZip(FIRST));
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
  await first.library.drops.grade(savedZip(FIRST));
  await first.scoresBecome([40, undefined]);
  await first.library.cancel();
  await first.quit();

  const { library, scoresBecome } = await deskIn(folder);
  expect(library.view.open!.checking).toEqual({ kind: 'stopped', left: 1 });
  await library.current!.setPaused(false);
  await scoresBecome([40, 40]);
});

test('a newer zip finds its class, another class’s starts its own, and a refused one changes nothing', async () => {
  const { library, checkFile, scoresBecome, drop } = await deskIn(emptyFolder());
  await library.drops.grade(savedZip(FIRST));
  await scoresBecome([40, 40]);
  await drop(savedZip({ 'xi_7_7_a.py': lab('x') }), 'alternative');
  await scoresBecome([40]);
  await drop(savedZip({ ...FIRST, 'bo_1012_2_a.py': lab('fail:count'), 'cy_1013_3_a.py': lab('c') }));
  await scoresBecome([40, 35, 40]);
  await expect(library.drops.grade(saved('bad.zip', 'x'))).rejects.toThrow('damaged');

  expect(library.view).toMatchObject({
    classes: [{ title: 'Lights On' }, { title: 'Lights On 2' }],
    open: { title: 'Lights On' },
  });
  expect(checkFile).toHaveBeenCalledTimes(5);
});

test('a gradebook dropped before its zip waits for it', async () => {
  const { library } = await deskIn(emptyFolder());
  const gradebook = await parseGradebook(readFileSync(join(SAMPLES, 'gradebook.csv')), 'g.csv');
  expect(await library.drops.offerGradebook(gradebook)).toEqual([expect.stringContaining('Now drop the zip')]);
  await library.drops.grade(savedZip(FIRST));
  expect(library.view.open).toMatchObject({ assignment: 'hw3pr1: Lights On (5002)', gradebook: { students: 3 } });
});

test('deleting a class, even while it is checked, leaves nothing of it', async () => {
  const folder = emptyFolder();
  const { library, quit, scoresBecome } = await deskIn(folder, stalling);
  await library.drops.grade(savedZip(FIRST));
  await scoresBecome([40, undefined]);
  await library.delete(library.current!.id);
  await quit();
  expect(library.view).toMatchObject({ classes: [], open: undefined });
  expect(readdirSync(join(folder, 'classes')).sort()).toEqual(['grading.json', 'grading.json.backup']);
});

test('starting clears the files of a zip that was half read', async () => {
  const machine = emptyFolder();
  mkdirSync(join(machine, 'incoming'));
  await deskIn(emptyFolder(), pretendCheck, { machine });
  expect(existsSync(join(machine, 'incoming'))).toBe(false);
});

test('a class saved in version 1 opens, and needs no checking', async () => {
  const folder = emptyFolder();
  await cp(join(SAMPLES, 'classes-v1'), join(folder, 'classes'), { recursive: true });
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

test('a class of version 1 keeps its scores until the teacher accepts a new check, which can be undone', async () => {
  const folder = emptyFolder();
  await cp(join(SAMPLES, 'classes-v1'), join(folder, 'classes'), { recursive: true });
  const lenient: CheckFile = async () => ({ ...(await pretendCheck(Buffer.from(lab()))), concerns: ['Look.'] });
  const first = await deskIn(folder, lenient);
  const again = ({ library }: typeof first) => library.view.open!.again;
  await first.library.current!.mark('canvas:1012', { seen: true });
  expect(again(first)).toEqual({ kind: 'offered', because: 'checker' });
  first.library.current!.checkAgain();
  await vi.waitFor(() => expect(again(first)?.kind).toBe('ready'), 30_000);
  await first.library.current!.proposeNewChecks();
  expect(first.library.view.open!.proposal).toMatchObject({
    students: [
      { key: 'canvas:1012', from: 27, to: 36 },
      { key: 'canvas:1011', from: 33, to: 33, details: ['Look.'] },
    ],
  });
  await first.quit();

  const second = await deskIn(folder, lenient);
  await second.scoresBecome([33, 27, undefined]);
  second.library.current!.checkAgain();
  await vi.waitFor(() => expect(again(second)?.kind).toBe('ready'), 30_000);
  await second.library.current!.proposeNewChecks();
  await second.library.current!.answer('apply');
  expect(second.checkFile).not.toHaveBeenCalled();
  expect(second.library.view.open!.students[1].marks.seen).toBeUndefined();
  await second.quit();

  const third = await deskIn(folder, lenient);
  await third.scoresBecome([33, 36, undefined]);
  expect(again(third)).toBeUndefined();
  await third.library.current!.step('undo');
  await third.scoresBecome([33, 27, undefined]);
  expect(again(third)?.kind).toBe('offered');
});

test('a class saved in version 2 opens, and needs no checking', async () => {
  const folder = emptyFolder();
  await cp(join(SAMPLES, 'classes-v2'), join(folder, 'classes'), { recursive: true });
  const { library, checkFile } = await deskIn(folder);
  expect(library.view.open!.students).toMatchObject([
    { name: 'ada', score: 40, concerns: [], files: [{ use: 'graded' }, { name: 'tools.py' }] },
    { name: 'bo', score: 30, concerns: ['One IndexError at line 2 cost 2 checks: count, game1d.'] },
  ]);
  expect(checkFile).not.toHaveBeenCalled();
});

test('a course that is reworded leaves a class as it is, and one with another check offers to check again', async () => {
  const folder = emptyFolder();
  const first = await deskIn(folder);
  await first.library.drops.grade(savedZip(FIRST));
  await first.scoresBecome([40, 40]);
  await first.quit();
  const own = { id: 'own', title: 'Own', label: 'Own', points: 1, cases: [{ call: 'f()', expect: '1' }] };
  for (const [change, again] of [
    [{ title: 'Lab 5' }, undefined],
    [{ checks: [own] }, { kind: 'offered', because: 'course' }],
  ]) {
    const desk = await deskIn(folder, pretendCheck, { file: { ...DEFAULT_FILE, ...change } });
    await desk.scoresBecome([40, 40]);
    expect(desk.library.view.open!.again).toEqual(again);
    await desk.library.current!.exportTo(emptyFolder());
    await desk.quit();
  }
});

test('quitting does not wait for a zip that is still in the queue', async () => {
  const { library, quit } = await deskIn(emptyFolder());
  const dropped = [library.drops.grade(savedZip(FIRST)), library.drops.grade(savedZip({ 'xi_7_7_a.py': lab('x') }))];
  await quit();
  await Promise.all(dropped);
  expect(library.view.classes).toEqual([]);
});

test('a folder of classes that cannot be listed gets a message that says why', async () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'classes'), '');
  await expect(deskIn(folder)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(/classes cannot be read .part of the path is not a folder/),
  });
});

/** On Windows a held file does it. Elsewhere, a file in the place of the folder of classes stops even root. */
function preventDeleting(classes: string, id: string) {
  if (process.platform === 'win32') {
    writeFileSync(join(classes, id, 'held'), '');
    return hold(join(classes, id, 'held'));
  }
  renameSync(classes, `${classes} aside`);
  writeFileSync(classes, '');
  return () => (rmSync(classes), renameSync(`${classes} aside`, classes));
}

test('a class that could not be deleted still saves its marks', async () => {
  const folder = emptyFolder();
  const first = await deskIn(folder);
  await first.library.drops.grade(savedZip(FIRST));
  await first.scoresBecome([40, 40]);
  await first.storage.flush();
  const allow = preventDeleting(join(folder, 'classes'), first.library.current!.id);
  await expect(first.library.delete(first.library.current!.id)).rejects.toThrow('cannot be deleted');
  allow();
  await first.library.current!.mark('canvas:1011', { score: 7 });
  await first.quit();

  // On Windows, the files that nothing held are gone.
  await (await deskIn(folder)).scoresBecome([7, process.platform === 'win32' ? undefined : 40]);
});

test(
  'outages at random moments only delay reading a zip, checking, marking and exporting',
  PULLS_DURING_WRITES,
  async () => {
    const files = Object.fromEntries(
      [1, 2, 3, 4].map((n) => [`s${n}_${n}_${n}_a.py`, lab(`${n} fail:${n % 2 && 'count'}`)]),
    );
    const zip = savedZip(files);
    const outages = fc.array(fc.tuple(fc.nat(150), fc.constantFrom(...OUTAGES)), { minLength: 12, maxLength: 12 });
    let waits = 0;
    await fc.assert(
      fc.asyncProperty(outages, async (outages) => {
        const [stick, out] = [new Stick(), emptyFolder()];
        const { library, storage, quit, scoresBecome } = await deskIn(stick.dataFolder);
        const patiently = (work) => storage.whenReachable(work, { onWait: () => waits++ });
        const teaching = (async () => {
          await library.drops.grade(zip);
          await library.current!.mark('canvas:1', { score: 7, comment: 'Kept.' });
          library.hideNames(true);
          while (library.view.open!.checking.kind === 'running') await passTurns(1);
          const work = await patiently(() => library.current!.workOf('canvas:3'));
          await patiently(() => library.current!.exportTo(out));
          return work;
        })();
        const isOver = teaching.then(() => true);
        for (let round = 0; !(await Promise.race([isOver, passTurns(1)])); round++) {
          const [turns, outage] = outages[round] ?? [50];
          // Reading the zip takes most of the time, and no outage touches that.
          while (round === 0 && !existsSync(join(stick.dataFolder, 'classes'))) await passTurns(1);
          await passTurns(turns);
          if (outage) stick.pull(outage);
          await storage.retry();
          await passTurns(20);
          await storage.flush();
          stick.plugIn();
          await storage.retry();
        }
        expect(await teaching).toMatchObject({
          source: files['s3_3_3_a.py'],
          report: { checks: { count: { status: 'fail' } } },
        });
        const exported = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
        expect(exported.map(({ checks }) => checks.count.status)).toEqual(['fail', 'pass', 'fail', 'pass']);
        await scoresBecome([7, 40, 35, 40]);
        await quit();

        const again = await deskIn(stick.dataFolder);
        await again.scoresBecome([7, 40, 35, 40]);
        expect([again.library.view.hideNames, again.library.view.classes.length]).toEqual([true, 1]);
        expect(again.checkFile).not.toHaveBeenCalled();
        stick.dispose();
      }),
      { numRuns: 15, endOnFailure: true },
    );
    expect(waits).toBeGreaterThan(0);
  },
);

test('a class whose file cannot be read is left out with a notice, and joins the others when it can be', async () => {
  const folder = emptyFolder();
  const first = await deskIn(folder);
  await first.library.drops.grade(savedZip(FIRST));
  const path = join(folder, 'classes', first.library.current!.id, 'class.json');
  await first.drop(savedZip({ 'xi_7_7_a.py': lab('x') }), 'alternative');
  await first.quit();
  renameSync(path, `${path}.aside`);
  mkdirSync(path);
  const notice = vi.fn();
  const { library, storage } = await deskIn(folder, pretendCheck, { notice });
  expect([library.view.classes.length, notice.mock.calls]).toEqual([
    1,
    [[expect.stringContaining('left out for now')]],
  ]);
  rmSync(path, { recursive: true });
  renameSync(`${path}.aside`, path);
  await storage.retry();
  await vi.waitFor(() => expect(library.view.classes).toHaveLength(2));
});

test('a class whose files were wiped is not exported with gaps, and its zip mends it', async () => {
  const [folder, out] = [emptyFolder(), emptyFolder()];
  const { library, scoresBecome } = await deskIn(folder);
  await library.drops.grade(savedZip(FIRST));
  await scoresBecome([40, 40]);
  rmSync(join(folder, 'classes', library.current!.id, 'files'), { recursive: true });
  await expect(library.current!.exportTo(out)).rejects.toThrow('saved copies of this class’s files are gone');
  await library.drops.grade(savedZip(FIRST));
  await scoresBecome([40, 40]);
  await library.current!.exportTo(out);
  expect(readFileSync(join(out, 'results.json'), 'utf8')).toContain('"game2d":{"status":"pass"');
});
