import { type Bits, lowestBitOf, sumOf } from './bits';
import { walshTransform } from './walsh';

/**
 * Weighs a set of cells plus every sum of a few patterns, all at once.
 *
 * A cell's signature says which patterns hold it, and a choice of patterns flips the cell when the two share an odd
 * number of ones. So tally the cells by signature, +1 outside the set and -1 inside: entry `choice` of the tally's
 * Walsh-Hadamard transform is then the number of cells outside the sum, less the number inside.
 */
export class Weigher {
  readonly #patterns: Bits[];
  readonly #signatures: Int32Array;
  readonly #table: Int32Array;

  constructor(patterns: readonly Bits[], words: number) {
    this.#patterns = [...patterns];
    this.#signatures = new Int32Array(words * 32);
    this.#table = new Int32Array(2 ** patterns.length);
    patterns.forEach((pattern, index) => this.#toggleSignatures(index, pattern));
  }

  /** Changes one pattern. On a large board, a new weigher would take tens of megabytes. */
  replace(index: number, pattern: Bits): void {
    this.#toggleSignatures(index, this.#patterns[index]);
    this.#toggleSignatures(index, pattern);
    this.#patterns[index] = pattern;
  }

  /** The weight of every sum, by its choice of patterns. The next call overwrites them. */
  weights(start: Bits): Int32Array {
    const table = this.#balances(start);
    const cells = this.#signatures.length;
    for (let choice = 0; choice < table.length; choice++) table[choice] = (cells - table[choice]) >> 1;
    return table;
  }

  lightest(start: Bits): Bits {
    return sumOf(start, this.#patterns, placeOfLargest(this.#balances(start)));
  }

  #toggleSignatures(index: number, pattern: Bits): void {
    const signatures = this.#signatures;
    for (let word = 0; word < pattern.length; word++) {
      for (let rest = pattern[word]; rest !== 0; rest &= rest - 1) {
        signatures[word * 32 + lowestBitOf(rest)] ^= 1 << index;
      }
    }
  }

  #balances(start: Bits): Int32Array {
    const table = this.#table.fill(0);
    const signatures = this.#signatures;
    for (let cell = 0; cell < signatures.length; cell++) {
      table[signatures[cell]] += 1 - 2 * ((start[cell >> 5] >>> cell) & 1);
    }
    walshTransform(table);
    return table;
  }
}

/**
 * How many patterns to weigh at once: enough to outweigh the tally, and few enough to stay in the processor's cache.
 * That is a table of at least four entries a cell, rounded up to whole passes of the transform's three levels.
 */
export function blockPatterns(words: number): number {
  return Math.min(21, 3 * Math.ceil(Math.log2(Math.max(words, 64) * 128) / 3));
}

function placeOfLargest(table: Int32Array): number {
  let place = 0;
  for (let at = 1, largest = table[0]; at < table.length; at++) {
    if (table[at] > largest) largest = table[(place = at)];
  }
  return place;
}
