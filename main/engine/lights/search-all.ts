import { type Bits, sumOf } from './bits';
import type { SearchSteps, ThreadShare } from './search';
import { blockPatterns, Weigher } from './weigher';

/** Every sum of some patterns, cut into blocks: the first patterns vary within a block, and the others between blocks. */
export class Blocks {
  readonly count: number;
  readonly #weigher: Weigher;
  readonly #between: readonly Bits[];

  constructor(patterns: readonly Bits[], words: number) {
    const within = blockPatterns(words);
    this.#weigher = new Weigher(patterns.slice(0, within), words);
    this.#between = patterns.slice(within);
    this.count = 2 ** this.#between.length;
  }

  lightest(start: Bits, block: number): Bits {
    return this.#weigher.lightest(sumOf(start, this.#between, block));
  }
}

/** Weighs every solution. */
export function* searchAll(start: Bits, patterns: readonly Bits[], share: ThreadShare): SearchSteps {
  const blocks = new Blocks(patterns, start.length);
  for (let block = share.index; block < blocks.count; block += share.of) {
    yield { found: blocks.lightest(start, block), done: Math.min(1, (block + share.of) / blocks.count) };
  }
}
