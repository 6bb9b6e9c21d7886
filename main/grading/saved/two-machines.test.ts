import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { lab, savedZip } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { choiceOfOverwritten } from './overwritten';

const [ADA, BO] = ['canvas:11', 'canvas:12'];
const FIRST = { 'ada_11_1_a.py': lab('a'), 'bo_12_2_a.py': lab('b') };

async function twoMachines() {
  const folder = emptyFolder();
  const here = await deskIn(folder);
  await here.library.drops.grade(savedZip(FIRST));
  await here.scoresBecome([40, 40]);
  await here.storage.flush();
  const there = await deskIn(folder);
  const [ours, theirs] = [here.library.current!, there.library.current!];
  return { folder, here, there, ours, theirs, path: join(folder, 'classes', ours.id, 'class.json') };
}

test('an export has the marks and the files that the other machine has since saved', async () => {
  const { there, ours, theirs } = await twoMachines();
  await theirs.mark(ADA, { score: 12 });
  await there.drop(savedZip({ ...FIRST, 'bo_12_2_a.py': lab('fail:count') }));
  await there.quit();
  const out = emptyFolder();
  await ours.exportTo(out);
  expect(readFileSync(join(out, 'canvas-gradebook.csv'), 'utf8')).toMatch(/ada,11,,12\s+bo,12,,35/);
});

test('the screen catches up without writing, and can undo the other machine’s zip', async () => {
  const { here, there, ours, path } = await twoMachines();
  await there.drop(savedZip({ ...FIRST, 'bo_12_2_a.py': lab('fail:count') }));
  await there.scoresBecome([40, 35]);
  await there.quit();
  const written = statSync(path).mtimeMs;
  await here.storage.retry();
  await here.scoresBecome([40, 35]);
  await here.storage.flush();
  expect(statSync(path).mtimeMs).toBe(written);
  await ours.step('undo');
  expect((await ours.workOf(BO)).source).toBe(FIRST['bo_12_2_a.py']);
});

test('a mark that both changed is put to the teacher, and the rest are merged', async () => {
  const { folder, here, there, ours, theirs } = await twoMachines();
  await theirs.mark(ADA, { score: 33, byHand: { docs: 1 } });
  await theirs.mark(BO, { score: 1, comment: 'From there.' });
  await there.quit();
  await ours.mark(ADA, { byHand: { style: 2 } });
  await ours.mark(BO, { score: 2 });
  await here.quit();

  const { library, answer, scoresBecome } = await deskIn(folder);
  const saved = library.current!;
  expect(saved.record.marks).toEqual({
    [ADA]: { score: 33, byHand: { docs: 1, style: 2 } },
    [BO]: { score: 2, comment: 'From there.' },
  });
  expect(saved.view).toMatchObject({ overwritten: 1, notices: [expect.stringContaining('Two machines')] });
  await saved.propose(choiceOfOverwritten(saved.course, saved.record));
  await saved.choose(0, 'theirs');
  expect(saved.view.proposal).toMatchObject({
    conflicts: [{ key: BO, about: 'Score', ours: '2', theirs: '1' }],
    students: [{ key: BO, from: 2, to: 1 }],
  });
  await answer('apply');
  await scoresBecome([33, 1]);
  expect(saved.view.overwritten).toBe(0);
});

test('a mark is not lost when both machines write at the same moment', async () => {
  const { here, there, ours, theirs, path } = await twoMachines();
  const base = readFileSync(path);
  await ours.mark(ADA, { score: 11 });
  await here.storage.flush();
  // The other machine looked at the file before that write arrived.
  writeFileSync(path, base);
  await theirs.mark(BO, { score: 22 });
  await there.storage.flush();
  await ours.catchUp();
  await here.storage.flush();
  await theirs.catchUp();
  for (const desk of [here, there]) await desk.scoresBecome([11, 22]);
});

test('a zip on each machine keeps the attempts and the students of both', async () => {
  const { here, there, ours } = await twoMachines();
  await here.library.drops.grade(savedZip({ ...FIRST, 'bo_12_2_a.py': lab('here'), 'cy_13_3_a.py': lab('c') }));
  await there.drop(savedZip({ ...FIRST, 'bo_12_2_a.py': lab('there'), 'di_14_4_a.py': lab('d') }));
  await there.quit();
  await here.answer('apply');
  await here.storage.flush();
  expect(ours.view.students.map(({ name }) => name)).toEqual(['ada', 'bo', 'cy', 'di']);
  expect((await ours.attemptsOf(BO)).map(({ files }) => files[0].source)).toEqual(
    ['b', 'there', 'here'].map((text) => lab(text)),
  );
});

test('catching up does not bring back a class that the other machine deleted', async () => {
  const { here, there, ours, path } = await twoMachines();
  await there.library.delete(ours.id);
  await ours.catchUp();
  await here.storage.flush();
  expect(existsSync(path)).toBe(false);
});
