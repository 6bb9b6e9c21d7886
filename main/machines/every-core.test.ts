import { expect, test } from 'vitest';
import { setMachines } from '../engine/machines/testing/sets';
import { solveOnEveryCore } from './every-core';

test('the presses are the same on any number of threads', () => {
  const request = { machine: setMachines('hard')[0], part: 'counters', limitMs: Infinity } as const;
  const [alone, shared] = [1, 3].map((threads) => solveOnEveryCore(request, undefined, threads));
  expect(alone).toMatchObject({ kind: 'fewest', count: 523 });
  expect(shared).toEqual(alone);
});
