import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LONG } from '../../../build/testing/long';
import { cellAt } from '../../../shared/board/board';
import { pressed } from '../../../shared/board/puzzle';
import { randomBoard, seededRandom } from '../random';
import { randomSolvablePuzzle } from './deal';
import { boardOf } from './bits';
import { LightsSystem, nullity } from './lights-system';
import { isSolvable, solve } from './solve';
import { allOff, figures, numbers, square } from './testing/figures';
import { distances, holds, numberedBoard, smallShapes } from './testing/oracle';

describe('against brute force', LONG, () => {
  test('every board of up to 12 lights', () => {
    for (const size of smallShapes(12)) {
      const fewest = distances(size);
      const found = fewest.map((_, off) => {
        const board = numberedBoard(size, off);
        const result = solve(board);
        if (!holds(board, result)) return -2;
        return result.kind === 'dead end' ? -1 : result.fewest ? result.count : -3;
      });
      expect(found.join(), JSON.stringify(size)).toBe(fewest.join());
      expect(2 ** nullity(size)).toBe(fewest.length / fewest.filter((count) => count >= 0).length);
    }
  });

  test.each([false, true])('every 4x4 board, wrap %s', (wrap) => {
    const fewest = distances(square(4, wrap));
    const wrong = fewest.findIndex((count, off) => {
      const result = solve(numberedBoard(square(4, wrap), off));
      return (result.kind === 'solved' ? result.count : -1) !== count;
    });
    expect(wrong).toBe(-1);
  });

  test.each(figures('row-dead-ends'))('rows of %s', (length, boards, deadEnds, _share, fewest) => {
    const size = allOff(Number(length), 1);
    expect(Number(boards) * (1 - 2 ** -nullity(size))).toBe(Number(deadEnds));
    expect(solve(size)).toMatchObject({ count: Number(fewest), fewest: true });
  });

  test.each(figures('random-play-expected-presses'))('the boards that %s can reach', (name, reachable, fewest) => {
    const [height, width] = name.split('x').map(Number);
    const result = solve(allOff(width, height));
    expect(result).toMatchObject({ count: Number(fewest), nullity: width * height - Math.log2(Number(reachable)) });
  });
});

describe('against the OEIS', () => {
  test('A079873: all 5x5 boards by their fewest presses', () => {
    // Lights that lie in the same quiet patterns are interchangeable, so one board stands for many sets of presses.
    const size = square(5);
    const patterns = new LightsSystem(size).quietPatterns().map((bits) => boardOf(size, bits).lights);
    const groups: number[][] = [[], [], [], []];
    for (let light = 0; light < 25; light++) groups[patterns[0][light] + 2 * patterns[1][light]].push(light);
    const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const boards = new Array(16).fill(0);
    const visit = ([group, ...rest]: number[][], lights: number[], sets: number) => {
      if (group) {
        for (let k = 0; k <= group.length; k++) {
          visit(rest, [...lights, ...group.slice(0, k)], sets * choose(group.length, k));
        }
        return;
      }
      const result = solve(
        pressed(
          numberedBoard(size, 0),
          lights.map((light) => cellAt(size, light)),
        ),
      );
      if (result.kind === 'solved') boards[result.count] += sets / 2 ** result.nullity;
    };
    visit(groups, [], 1);
    expect(boards).toEqual(numbers('5x5-by-fewest-presses-A079873').map(([, value]) => value));
  });

  test('A159257: the nullity of squares', () => {
    for (const [side, value] of numbers('square-nullity-A159257')) expect(nullity(square(side)), `${side}`).toBe(value);
  });

  test('A165738: the nullity of tori', () => {
    for (const [side, value] of numbers('torus-nullity-A165738')) {
      expect(nullity(square(side, true)), `${side}`).toBe(value);
    }
  });

  test('A075464: the fewest presses from all off', () => {
    for (const [side, count] of numbers('fewest-presses-A075464')) {
      const board = allOff(side);
      const result = solve(board, { timeLimitMs: Infinity });
      expect(result, `${side}`).toMatchObject({ count, fewest: true });
      expect(holds(board, result)).toBe(true);
    }
  });
});

test('every solution and witness holds when pressed, on either side of a word of 32 lights', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(1, 2, 3, 31, 32, 33, 63, 64, 65));
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.boolean(), fc.nat(), (width, height, wrap, solvable, seed) => {
      const board = {
        ...(solvable ? randomSolvablePuzzle : randomBoard)({ width, height, wrap }, seededRandom(seed)),
        wrap,
      };
      const result = solve(board, { timeLimitMs: 1 });
      expect(holds(board, result)).toBe(true);
      if (solvable) expect(result.kind).toBe('solved');
    }),
  );
});

test.each([
  [2000, 1, false],
  [1, 2000, true],
  [1999, 7, true],
  [5, 2000, false],
  [191, 191, false],
  [192, 192, true],
])('%ix%i, wrap %s: long and large boards hold when pressed', (width, height, wrap) => {
  for (const deal of [randomSolvablePuzzle, randomBoard]) {
    const board = { ...deal({ width, height, wrap }, seededRandom(1)), wrap };
    const result = solve(board, { timeLimitMs: 1 });
    expect(holds(board, result)).toBe(true);
    expect(isSolvable(board)).toBe(result.kind === 'solved');
  }
});

test('what the time limit cuts short is not called the fewest', () => {
  const board = randomSolvablePuzzle(square(79), seededRandom(1));
  const atOnce = solve(board, { timeLimitMs: 0 });
  const later = solve(board, { timeLimitMs: 1 });
  expect([atOnce, later]).toMatchObject([{ fewest: false }, { fewest: false }]);
  expect(holds(board, later)).toBe(true);
});

test('the end of a game is found and proved even among 2^64 solutions', () => {
  const presses = [3, 200, 201, 999, 1500, 2303].map((index) => cellAt(square(48), index));
  const board = pressed({ ...square(48, true), lights: new Uint8Array(48 * 48).fill(1) }, presses);
  expect(solve(board, { timeLimitMs: Infinity })).toMatchObject({ nullity: 64, count: 6, fewest: true });
});
