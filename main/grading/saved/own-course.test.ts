import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { DEFAULT_FILE } from '../../course/file/format';
import { emptyFolder } from '../../storage/testing/data-folder';
import { lab, pretendCheck, savedZip } from '../testing/classes';
import { deskIn } from '../testing/desk';

const FIRST = { 'ada_1011_1_a.py': lab('a'), 'bo_1012_2_a.py': lab('b') };

test('a class keeps its own course until the teacher accepts another, and can go back', async () => {
  const folder = emptyFolder();
  const lab5 = { ...DEFAULT_FILE, title: 'Lab 5', checks: [{ id: 'count', points: 15 }] };
  const first = await deskIn(folder, pretendCheck, { file: lab5 });
  await first.library.drops.grade(savedZip(FIRST));
  first.library.current!.change('Points', (record) => ({
    ...record,
    rubric: { ...record.rubric, points: { ...record.rubric.points, allOnes: 6 } },
  }));
  await first.scoresBecome([51, 51]);
  await first.quit();

  const lab6 = { ...DEFAULT_FILE, title: 'Lab 6', checks: [{ id: 'game2d', hidden: true }] };
  const { library, scoresBecome, answer } = await deskIn(folder, pretendCheck, { file: lab6 });
  await scoresBecome([51, 51]);
  expect(library.view).toMatchObject({ course: { title: 'Lab 5' }, open: { again: { because: 'course' } } });
  library.current!.checkAgain();
  await vi.waitFor(() => expect(library.view.open!.again).toEqual({ kind: 'ready' }), 30_000);
  await library.current!.proposeNewChecks();
  expect(library.view.open!.proposal!.students).toMatchObject([{ from: 51, to: 34 }, { to: 34 }]);
  await library.current!.answer('apply');
  await scoresBecome([34, 34]);
  await library.current!.step('undo');
  await scoresBecome([51, 51]);

  await library.drops.grade(savedZip(FIRST));
  expect(library.view.open!.proposal!.alternative).toMatchObject({
    isLikelier: true,
    reason: expect.stringContaining('Lab 6'),
  });
  await answer('alternative');
  await scoresBecome([33, 33]);
  expect(library.view.classes).toHaveLength(2);
});

test('a line that is marked by hand counts, before the late penalty, and reaches every export', async () => {
  const handMarked = [{ id: 'docs', title: 'Docstrings', points: 10 }];
  const file = { ...DEFAULT_FILE, handMarked, latePenalty: { amount: 50 }, handIn: { assignment: 'Week 5' } };
  const { library, scoresBecome } = await deskIn(emptyFolder(), pretendCheck, { file });
  await library.drops.grade(savedZip({ 'ada_LATE_1011_1_a.py': lab('a'), 'bo_1012_2_a.py': lab('b') }));
  await library.current!.mark('canvas:1011', { byHand: { docs: 8 } });
  await scoresBecome([24, 40]);
  expect(library.view.open).toMatchObject({
    outOf: 45,
    students: [{ concerns: [] }, { concerns: ['Some lines are still to be marked by hand.'] }],
    notices: [expect.stringContaining('count as 0 for 1 student')],
  });

  const out = emptyFolder();
  await library.current!.exportTo(out);
  const text = (name: string) => readFileSync(join(out, name), 'utf8');
  expect(text('canvas-gradebook.csv')).toMatch(/Week 5\s+ada,1011,,24/);
  expect(text('results.csv')).toMatch(/autoplay2d,Docstrings,Comment.*\s+ada,1011,,graded,24,45,.*pass,8,/);
  expect(JSON.parse(text('results.json'))).toMatchObject([
    { byHand: { docs: 8 }, outOf: 45 },
    { byHand: { docs: null } },
  ]);
  const feedback = strFromU8(unzipSync(readFileSync(join(out, 'feedback.zip')))['ada_LATE_1011_1_a.py']);
  expect(feedback).toMatch(/Score: 24 out of 45[^]*Docstrings: 8 of 10/);
});
