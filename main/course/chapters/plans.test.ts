import { describe, expect, test } from 'vitest';
import { CLASS_LENGTHS } from '../../../shared/course/course';
import { chaptersWithin, planOf } from '../../../shared/course/plan';
import { MUTATE_COURSE } from '../mutate/mutate-course';
import { CHAPTERS } from './all';

const idsOf = (chapters: readonly { steps: { id: string }[] }[]) =>
  chapters.flatMap(({ steps }) => steps.map(({ id }) => id));

/** A step, and the earlier ones that its words or its question take for granted. */
const BUILDS_ON: Record<string, string[]> = {
  'three-functions': ['add-one'],
  'no-way-to-stop': ['three-functions'],
  'rotate-left': ['rotate-right'],
  'come-round': ['rotate-left'],
  'leave-the-old-list': ['rotate-right'],
  'pass-it-back': ['count-moves'],
  'warm-up-exercise': ['no-way-to-stop', 'all-ones', 'count-moves', 'a-click'],
  'i-and-x': ['a-click', 'neighbours'],
  'minus-one': ['rotate-right', 'edge'],
  'win-in-three': ['minus-one'],
  'part-1-exercise': ['neighbours', 'edge', 'i-and-x'],
  'part-2-exercise': ['a-coin-each'],
  'click-to-index': ['list-of-rows', 'find-a-light'],
  corner: ['four-neighbours', 'minus-one'],
  'nested-comprehension': ['row-by-row'],
  'which-loop-outside': ['nested-comprehension'],
  'grid-from-grid': ['nested-comprehension', 'rectangles', 'rotate-right'],
  'part-3-exercise': ['click-to-index', 'four-neighbours', 'rectangles', 'nested-comprehension'],
  'pile-up': ['dead-end'],
  'part-4-exercise': ['computer-plays', 'dead-end'],
  'a-sixth': ['dead-end'],
  'other-lengths': ['sweep', 'odd-stays-odd', 'twice'],
  'the-truth': ['a-sixth', 'even-wins', 'other-lengths'],
};

describe.each(CLASS_LENGTHS)('a class of %i minutes', (minutes) => {
  test('meets no step before those that it builds on', () => {
    const ids = idsOf(chaptersWithin(CHAPTERS, minutes));
    const missed = ids.flatMap((id, index) =>
      (BUILDS_ON[id] ?? []).filter((other) => !ids.slice(0, index).includes(other)),
    );
    expect(missed).toEqual([]);
  });

  test.each([{ chapters: CHAPTERS }, MUTATE_COURSE])(
    'ends in time, and each part with its exercise',
    ({ chapters }) => {
      expect(planOf(chapters, minutes).minutes).toBeLessThanOrEqual(minutes);
      for (const { exercise, steps } of chaptersWithin(chapters, minutes).filter(({ exercise }) => exercise)) {
        expect(steps.at(-1)?.link).toMatchObject({ exercise });
      }
    },
  );
});

test('25 minutes are the essential steps, 50 the whole lab, and 75 add the proof and the bonus', () => {
  const essential = CHAPTERS.map(({ steps }) => ({
    steps: steps.filter(({ importance }) => importance === 'essential'),
  }));
  expect(CLASS_LENGTHS.map((minutes) => idsOf(chaptersWithin(CHAPTERS, minutes)))).toEqual(
    [essential, CHAPTERS.filter(({ exercise }) => exercise), CHAPTERS].map(idsOf),
  );
  expect(idsOf(CHAPTERS)).toEqual(expect.arrayContaining(Object.keys(BUILDS_ON)));
});

test('each part ends when the teachers’ page says', () => {
  expect(CLASS_LENGTHS.map((minutes) => planOf(CHAPTERS, minutes).chapters.map(({ until }) => until))).toEqual([
    [8, 12.5, 14, 22.5, 25, 25, 25],
    [13.5, 23.5, 28, 44, 49.5, 49.5, 49.5],
    [13.5, 23.5, 28, 44, 49.5, 61, 68],
  ]);
});
