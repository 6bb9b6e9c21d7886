import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankBoard } from '../../../shared/board/board';
import { randomBoard, seededRandom } from '../random';
import { randomSolvableBoard } from './deal';
import { nullity } from './lights-system';
import { solve } from './solve';
import { numbers, square } from './testing/figures';
import { distances, holds, numberedBoard, smallShapes } from './testing/oracle';

describe('against brute force', () => {
  test('every board of up to 10 lights', () => {
    for (const { wrap, ...size } of smallShapes(10)) {
      const fewest = distances(size, wrap);
      const found = fewest.map((_, off) => {
        const board = numberedBoard(size, off);
        const verdict = solve(board, { wrap });
        if (!holds(board, verdict, wrap)) return -2;
        return verdict.kind === 'dead end' ? -1 : verdict.fewest ? verdict.count : -3;
      });
      expect(found.join(), JSON.stringify({ size, wrap })).toBe(fewest.join());
      expect(2 ** nullity(size, wrap)).toBe(fewest.length / fewest.filter((count) => count >= 0).length);
    }
  });
});

describe('against the OEIS', () => {
  test('A159257: the nullity of squares', () => {
    for (const [side, value] of numbers('square-nullity-A159257')) expect(nullity(square(side)), `${side}`).toBe(value);
  });

  test('A165738: the nullity of tori', () => {
    for (const [side, value] of numbers('torus-nullity-A165738')) {
      expect(nullity(square(side), true), `${side}`).toBe(value);
    }
  });

  test('A075464: the fewest presses from all off', () => {
    for (const [side, count] of numbers('fewest-presses-A075464').slice(0, 38)) {
      const board = blankBoard(square(side));
      const verdict = solve(board, { timeLimitMs: Infinity });
      expect(verdict, `${side}`).toMatchObject({ count, fewest: true });
      expect(holds(board, verdict)).toBe(true);
    }
  });
});

test('every solution and witness holds when pressed, on either side of a word of 32 lights', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(1, 2, 3, 31, 32, 33, 63, 64, 65));
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.boolean(), fc.nat(), (width, height, wrap, solvable, seed) => {
      const board = (solvable ? randomSolvableBoard : randomBoard)({ width, height }, seededRandom(seed), wrap);
      const verdict = solve(board, { wrap, timeLimitMs: 1 });
      expect(holds(board, verdict, wrap)).toBe(true);
      if (solvable) expect(verdict.kind).toBe('solved');
    }),
  );
});
