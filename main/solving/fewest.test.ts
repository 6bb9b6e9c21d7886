import { expect, test } from 'vitest';
import { blankBoard } from '../../shared/board/board';
import type { SearchProgress } from '../../shared/lights/solution';
import { solve } from '../engine/lights/solve';
import { square } from '../engine/lights/testing/figures';
import { holds } from '../engine/lights/testing/oracle';
import { dealBoard } from './dealing';
import { findFewest } from './fewest';

test.each([1, 3])('%i threads prove 561 presses at 39x39', async (threads) => {
  const board = blankBoard(square(39));
  const verdict = await findFewest(board, { threads, timeLimitMs: Infinity });
  expect(verdict).toMatchObject({ count: 561, fewest: true, nullity: 32 });
  expect(holds(board, verdict)).toBe(true);
});

test('the time limit gives the best so far, not proved', async () => {
  const board = blankBoard(square(79));
  const verdict = await findFewest(board, { timeLimitMs: 20 });
  expect(verdict).toMatchObject({ kind: 'solved', fewest: false });
  expect(holds(board, verdict)).toBe(true);
});

test('a search reports progress, can be cancelled, and leaves the threads fit for the next', async () => {
  const stop = new AbortController();
  const reports: SearchProgress[] = [];
  const onProgress = (progress: SearchProgress) => {
    if (reports.push(progress) === 3) stop.abort(new Error('enough'));
  };
  const search = findFewest(blankBoard(square(65)), { timeLimitMs: Infinity, signal: stop.signal, onProgress });
  await expect(search).rejects.toThrow('enough');
  expect(reports[2].best).toBeLessThanOrEqual(reports[0].best);
  expect(await findFewest(blankBoard(square(47)))).toMatchObject({ count: 971, fewest: true });
});

test.each([3, 5])('one seed deals one board of side %i', async (side) => {
  const dealt = await dealBoard(square(side), 6, 42);
  expect(await dealBoard(square(side), 6, 42)).toEqual(dealt);
  expect(dealt.kind === 'dealt' && solve(dealt.board)).toMatchObject({ count: 6 });
});
