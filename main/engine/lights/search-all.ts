import { type Bits, sumOf } from './bits';
import type { Search, Share } from './search';
import { blockPatterns, Weigher } from './weigher';

/** Weighs every solution, a block at a time: the first patterns vary within a block, and the others between blocks. */
export function* searchAll(start: Bits, patterns: readonly Bits[], share: Share): Search {
  const within = blockPatterns(start.length);
  const weigher = new Weigher(patterns.slice(0, within), start.length);
  const between = patterns.slice(within);
  const blocks = 2 ** between.length;
  for (let block = share.index; block < blocks; block += share.of) {
    yield { found: weigher.lightest(sumOf(start, between, block)), done: Math.min(1, (block + share.of) / blocks) };
  }
}
