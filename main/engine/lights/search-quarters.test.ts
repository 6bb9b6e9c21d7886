import { expect, test } from 'vitest';
import { seededRandom } from '../random';
import { offLights, weightOf } from './bits';
import { randomSolvablePuzzle } from './deal';
import { LightsSystem } from './lights-system';
import type { SearchSteps, ThreadShare } from './search';
import { searchAll } from './search-all';
import { searchQuarters, usefulQuarters } from './search-quarters';

function lightest(threads: number, start: number, search: (share: ThreadShare) => SearchSteps) {
  const record = Int32Array.of(start);
  for (let index = 0; index < threads; index++) {
    for (const { found } of search({ index, of: threads, record })) record[0] = Math.min(record[0], weightOf(found));
  }
  return record[0];
}

test.each([
  [9, 9, false],
  [19, 19, false],
  [23, 23, false],
  [19, 39, false],
  [10, 10, true],
  [12, 12, true],
])('%ix%i, wrap %s: going by quarters finds what weighing every solution does', (width, height, wrap) => {
  const size = { width, height, wrap };
  const system = new LightsSystem(size);
  const patterns = system.quietPatterns();
  const quarters = usefulQuarters(size, patterns)!;
  for (let seed = 0; seed < 30; seed++) {
    const answer = system.pressesFor(offLights(randomSolvablePuzzle(size, seededRandom(seed))));
    if (answer.kind !== 'presses') throw new Error('A solvable board was not solved.');
    const start = answer.presses;
    expect(lightest(1 + (seed % 3), weightOf(start), (share) => searchQuarters(start, quarters, share))).toBe(
      lightest(1 + (seed % 2), weightOf(start), (share) => searchAll(start, patterns, share)),
    );
  }
});
