import { expect, test } from 'vitest';
import { type Board, isWon, litCells } from '../../../shared/board/board';
import { pressed } from '../../../shared/board/puzzle';
import { seededRandom } from '../random';
import { deal, mostPresses, randomSolvablePuzzle } from './deal';
import { solve } from './solve';
import { square } from './testing/figures';
import { distances, smallShapes } from './testing/oracle';

const numberOf = ({ lights }: Board) => lights.reduce((off, light, index) => off | ((1 - light) << index), 0);

test('every difficulty that a small board has is dealt exactly, and no other', () => {
  for (const size of [...smallShapes(12), square(4)]) {
    const fewest = distances(size);
    const hardest = fewest.reduce((a, b) => Math.max(a, b));
    for (let presses = 1; presses <= hardest; presses++) {
      const dealt = deal(size, presses, seededRandom(presses), Infinity);
      if (dealt.kind !== 'dealt') throw new Error(JSON.stringify({ size, presses, dealt }));
      expect(fewest[numberOf(dealt.puzzle)]).toBe(presses);
      expect(isWon(pressed(dealt.puzzle, litCells(dealt.solution)))).toBe(true);
    }
    expect(deal(size, hardest + 1, seededRandom(0), Infinity)).toEqual(
      mostPresses(size) === hardest ? { kind: 'too high', most: hardest } : { kind: 'not found', hardest },
    );
  }
});

test.each([
  [5, 15],
  [19, 120],
  [39, 400],
  [50, 1000],
])('a square of %i that needs %i presses', (side, count) => {
  const dealt = deal(square(side), count, seededRandom(7), Infinity);
  expect(dealt.kind === 'dealt' && solve(dealt.puzzle, { timeLimitMs: Infinity })).toMatchObject({
    count,
    fewest: true,
  });
});

test('a difficulty that cannot be proved is not dealt', () => {
  expect(deal(square(48, true), 500, seededRandom(1), 1).kind).toBe('not found');
});

test('every solvable board but the won one is dealt about equally often', () => {
  const size = { width: 5, height: 1, wrap: false };
  const random = seededRandom(1);
  const times = new Array(32).fill(0);
  for (let deals = 0; deals < 15_000; deals++) times[numberOf(randomSolvablePuzzle(size, random))]++;
  expect(times.map((count) => Math.round(count / 250))).toEqual(Array.from(distances(size), (d) => (d > 0 ? 4 : 0)));
});

test('people write seeds down, so what a seed deals must not change', () => {
  const dealt = deal(square(5), 12, seededRandom(2024), Infinity);
  expect(dealt.kind === 'dealt' && numberOf(dealt.puzzle)).toBe(9926173);
  expect(numberOf(randomSolvablePuzzle(square(5), seededRandom(2024)))).toBe(16181443);
});
