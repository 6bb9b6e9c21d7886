import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Chapter, IMPORTANCES } from '../lesson/step';
import { chaptersWithin, planOf } from './plan';

const chaptersOf = (lists: (readonly [string, number])[][]) =>
  lists.map((steps, chapter) => ({
    name: `Part ${chapter}`,
    steps: steps.map(([importance, minutes], at) => ({ id: `${chapter}.${at}`, importance, notes: { minutes } })),
  })) as Chapter[];
const idsWithin = (chapters: Chapter[], minutes: number) =>
  chaptersWithin(chapters, minutes).flatMap(({ steps }) => steps.map(({ id }) => id));

test('a plan fits, and takes no step while a more important one is left out', () => {
  const step = fc.tuple(
    fc.constantFrom(...IMPORTANCES),
    fc.integer({ min: 1, max: 60 }).map((tenths) => tenths / 10),
  );
  let cut = 0;
  fc.assert(
    fc.property(fc.array(fc.array(step), { minLength: 1 }), fc.constantFrom(25, 50, 75), (lists, minutes) => {
      const chapters = chaptersOf(lists);
      const taken = idsWithin(chapters, minutes);
      const steps = chapters.flatMap(({ steps }) => steps);
      const ranks = (isTaken: boolean) =>
        steps
          .filter(({ id }) => taken.includes(id) === isTaken)
          .map(({ importance }) => IMPORTANCES.indexOf(importance!));
      expect(planOf(chapters, minutes).minutes).toBeLessThanOrEqual(minutes);
      expect(Math.max(...ranks(true))).toBeLessThanOrEqual(Math.min(...ranks(false)));
      if (taken.length < steps.length) cut++;
    }),
    { seed: 1 },
  );
  expect(cut).toBeGreaterThan(20);
});

test('optional steps that follow one another are taken together or not at all', () => {
  const chapters = chaptersOf([
    [
      ['essential', 20],
      ['optional', 3],
      ['optional', 3],
    ],
    [['optional', 4]],
  ]);
  expect(idsWithin(chapters, 25)).toEqual(['0.0', '1.0']);
  expect(idsWithin(chapters, 50)).toHaveLength(4);
});
