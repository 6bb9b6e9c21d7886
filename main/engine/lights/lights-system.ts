import type { Geometry } from '../../../shared/board/puzzle';
import { addInto, type Bits, flipBit, overlapIsOdd } from './bits';
import { Chase } from './chase';

export type PressesOrLeftover = { kind: 'presses'; presses: Bits } | { kind: 'leftover'; leftover: Bits };

/**
 * The equations of one size of board, solved. Chasing is linear, so all that is left to find is the seed whose
 * leftover cancels the board's own: Gaussian elimination on pairs, each a leftover followed by its seed.
 *
 * The pairs are not taken one press at a time. Advancing a true pair gives another, and advancing one that is
 * already reduced gives one that is nearly so. That is Euclid's algorithm for polynomials in disguise: each
 * pair needs a few row operations, where plain elimination needs as many as the board is wide.
 */
export class LightsSystem {
  readonly #chase: Chase;
  readonly #seedWords: number;
  /** By the highest one of their leftover. */
  readonly #pivots: (Bits | undefined)[];
  readonly #quietSeeds: Bits[] = [];

  constructor(readonly geometry: Geometry) {
    const chase = (this.#chase = new Chase(geometry));
    this.#seedWords = chase.seedRows * chase.rowWords;
    this.#pivots = new Array<Bits | undefined>(this.#seedWords * 32).fill(undefined);
    for (let seedRow = 0; seedRow < chase.seedRows; seedRow++) this.#eliminate(seedRow);
  }

  /** How many independent quiet patterns there are: sets of presses that change nothing. */
  get nullity(): number {
    return this.#quietSeeds.length;
  }

  /** One of a basis of the quiet patterns. They are made on demand: all those of a large board may not fit in memory. */
  quietPattern(index: number): Bits {
    return this.#chase.from(this.#quietSeeds[index]).presses;
  }

  quietPatterns(most = this.nullity): Bits[] {
    return this.#quietSeeds.slice(0, most).map((_, index) => this.quietPattern(index));
  }

  /** Presses that flip just these lights or, if there are none, what chasing cannot clear. */
  pressesFor(toFlip: Bits): PressesOrLeftover {
    const { leftover } = this.#chase.from(this.#chase.emptySeed(), toFlip);
    const pair = new Int32Array(2 * this.#seedWords);
    pair.set(leftover);
    if (this.#reduce(pair) >= 0) return { kind: 'leftover', leftover };
    return { kind: 'presses', presses: this.#chase.from(pair.subarray(this.#seedWords), toFlip).presses };
  }

  /**
   * A quiet pattern with an odd number of the leftover's lights. The rule is symmetric, so one exists whenever the
   * leftover cannot be cleared. Turned upside down, a pattern has its seed just where the leftover lies.
   */
  witnessFor(leftover: Bits): Bits {
    const index = this.#quietSeeds.findIndex((seed) => overlapIsOdd(seed, leftover));
    return this.#chase.mirrored(this.quietPattern(index));
  }

  /** The lights of the leftover that remain when every pivot has been used: no more than the nullity. */
  stubbornLights(leftover: Bits): Bits {
    const pair = new Int32Array(2 * this.#seedWords);
    pair.set(leftover);
    const stubborn = this.#chase.emptySeed();
    for (let top; (top = this.#reduce(pair)) >= 0; flipBit(pair, top)) flipBit(stubborn, top);
    return this.#chase.lightsOf(stubborn);
  }

  #eliminate(seedRow: number): void {
    const pairWords = 2 * this.#seedWords;
    const store = new Int32Array((this.geometry.width + 1) * pairWords);
    let pair = store.subarray(0, pairWords);
    const firstSeed = pair.subarray(this.#seedWords);
    flipBit(firstSeed, seedRow * this.#chase.rowWords * 32);
    pair.set(this.#chase.from(firstSeed).leftover);
    for (let column = 1; column <= this.geometry.width; column++) {
      const top = this.#reduce(pair);
      if (top >= 0) this.#pivots[top] = pair;
      else this.#quietSeeds.push(pair.subarray(this.#seedWords));
      const next = store.subarray(column * pairWords, (column + 1) * pairWords);
      this.#chase.advance(pair, next);
      pair = next;
    }
  }

  /** Clears the pair's leftover from the top. Gives the place of the first one that has no pivot, or -1. */
  #reduce(pair: Bits): number {
    for (let word = this.#seedWords - 1; word >= 0; word--) {
      while (pair[word] !== 0) {
        const top = word * 32 + 31 - Math.clz32(pair[word]);
        const pivot = this.#pivots[top];
        if (!pivot) return top;
        addInto(pair, pivot);
      }
    }
    return -1;
  }
}

/** A solvable board has 2^nullity solutions, and one board in 2^nullity is solvable. */
export function nullity(geometry: Geometry): number {
  return new LightsSystem(geometry).nullity;
}
