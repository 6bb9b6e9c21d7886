import { expect, test } from 'vitest';
import type { SearchProgress } from '../../shared/lights/solution';
import { solve } from '../engine/lights/solve';
import { allOff, square } from '../engine/lights/testing/figures';
import { holds } from '../engine/lights/testing/oracle';
import { dealPuzzle } from './dealing';
import { findFewest } from './fewest';

test.each([1, 3])('%i threads prove 561 presses at 39x39', async (threads) => {
  const board = allOff(39);
  const result = await findFewest(board, { threads, timeLimitMs: Infinity });
  expect(result).toMatchObject({ count: 561, fewest: true, nullity: 32 });
  expect(holds(board, result)).toBe(true);
});

test('the time limit gives the best so far, not proved', async () => {
  const board = allOff(79);
  const result = await findFewest(board, { timeLimitMs: 20 });
  expect(result).toMatchObject({ kind: 'solved', fewest: false });
  expect(holds(board, result)).toBe(true);
});

test('a search reports progress, can be cancelled, and leaves the threads fit for the next', async () => {
  const stop = new AbortController();
  const reports: SearchProgress[] = [];
  const onProgress = (progress: SearchProgress) => {
    if (reports.push(progress) === 3) stop.abort(new Error('enough'));
  };
  const search = findFewest(allOff(65), { timeLimitMs: Infinity, signal: stop.signal, onProgress });
  await expect(search).rejects.toThrow('enough');
  expect(reports[2].best).toBeLessThanOrEqual(reports[0].best);
  expect(await findFewest(allOff(47))).toMatchObject({ count: 971, fewest: true });
});

test.each([3, 5])('one seed deals one board of side %i', async (side) => {
  const dealt = await dealPuzzle(square(side), 6, 42);
  expect(await dealPuzzle(square(side), 6, 42)).toEqual(dealt);
  expect(dealt.kind === 'dealt' && solve(dealt.puzzle)).toMatchObject({ count: 6 });
});
