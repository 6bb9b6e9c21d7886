import { expect, test } from 'vitest';
import { LONG } from '../../build/testing/long';
import { isWon } from '../../shared/board/board';
import { labPuzzle } from '../../shared/board/puzzle';
import type { RandomRun } from '../../shared/lights/experiments';
import { allOff, figures, numbers } from '../engine/lights/testing/figures';
import { seededRandom } from '../engine/random';
import { deadEndShares } from './dead-end-shares';
import { playFast, race } from './random-runs';

const ignore = () => undefined;

test('trying every row gives the published counts of dead ends', LONG, () => {
  const counts = [...deadEndShares('rows', 'all', seededRandom(1))].map(({ width, share }) => share * 2 ** width);
  expect(counts).toEqual(figures('row-dead-ends').map(([, , deadEnds]) => Number(deadEnds)));
});

test.each(['all', 1000] as const)('%s squares of each size agree with their nullity', (sample) => {
  const shares = [...deadEndShares('squares', sample, seededRandom(1))].map(({ share }) => share);
  const nullities = numbers('square-nullity-A159257').slice(0, 20);
  expect(shares).toEqual(nullities.map(([, nullity]) => expect.closeTo(1 - 2 ** -nullity, sample === 'all' ? 12 : 1)));
});

test('the histogram holds every game', () => {
  const { lengths } = playFast(allOff(3), 500, seededRandom(1), ignore);
  expect(lengths.bins.reduce((sum, count) => sum + count)).toBe(500);
  expect(lengths.bins.length).toBe(Math.floor(lengths.longest / lengths.binWidth) + 1);
  expect(lengths.shortest).toBeGreaterThanOrEqual(5);
});

test('in a race both press in step until the solver wins, and then the random player finishes', async () => {
  const reports: RandomRun[] = [];
  const end = await race(allOff(3), seededRandom(1), (run) => reports.push(run), 0);
  expect(reports.slice(0, 5).map(({ presses, solver }) => [presses, solver!.presses])).toEqual(
    [1, 2, 3, 4, 5].map((presses) => [presses, presses]),
  );
  expect([isWon(end.board), isWon(end.solver!.board), end.solver!.presses]).toEqual([true, true, 5]);
});

test('what cannot end is not started', () => {
  const deadEnd = labPuzzle([[1, 0]]);
  expect(() => playFast(deadEnd, 1, seededRandom(1), ignore)).toThrow('dead end');
  expect(() => playFast(allOff(9), 1, seededRandom(1), ignore)).toThrow('years');
});
