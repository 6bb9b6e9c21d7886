import type { Geometry } from '../../../shared/board/puzzle';
import { type Bits, wordsFor } from './bits';

export interface Chased {
  presses: Bits;
  /** The lights still wrong at the end, laid out like a seed: row 0 if the rows wrap, then the last row. */
  leftover: Bits;
}

/**
 * Chasing the lights: once the presses up to one row are chosen, only the next row can still mend that one, so its
 * presses are forced. Everything follows from a seed, the presses of row 0. Where the last row touches row 0,
 * the seed has two rows: the last, then row 0.
 */
export class Chase {
  readonly rowWords: number;
  readonly seedRows: 1 | 2;
  readonly #wrapsAcross: boolean;
  readonly #lastWordMask: number;

  constructor(readonly geometry: Geometry) {
    const { width, height, wrap } = geometry;
    // Along a side of 1 or 2, wrapping reaches no light that was not reached already.
    this.#wrapsAcross = wrap && width > 2;
    this.seedRows = wrap && height > 2 ? 2 : 1;
    this.rowWords = wordsFor(width);
    this.#lastWordMask = -1 >>> -width;
  }

  emptySeed(): Bits {
    return new Int32Array(this.seedRows * this.rowWords);
  }

  /** The presses that start with `seed` and flip just the lights of `toFlip` (or none), but for the leftover. */
  from(seed: Bits, toFlip?: Bits): Chased {
    const { rowWords, geometry } = this;
    // The board's rows, with one more below and one more above.
    const rows = new Int32Array((geometry.height + 2) * rowWords);
    const seedStart = 2 * rowWords - seed.length;
    rows.set(seed, seedStart);
    if (toFlip) rows.set(toFlip, 2 * rowWords);
    for (let row = rowWords; row <= geometry.height * rowWords; row += rowWords) {
      this.#addFlipsWithinRow(rows, row, rows, row + rowWords);
      for (let word = row; word < row + rowWords; word++) rows[word + rowWords] ^= rows[word - rowWords];
    }
    const leftover = rows.slice(rows.length - seed.length);
    if (this.seedRows === 2) for (let word = 0; word < seed.length; word++) leftover[word] ^= seed[word];
    return { presses: rows.subarray(rowWords, rows.length - rowWords), leftover };
  }

  /**
   * Moves the ones of each row of `from` one column on, into the empty `to`, in a way that commutes with chasing:
   * a rotation where the columns wrap, and otherwise what the row's presses flip within the row.
   */
  advance(from: Bits, to: Bits): void {
    for (let row = 0; row < from.length; row += this.rowWords) {
      if (this.#wrapsAcross) this.#rotate(from, to, row);
      else this.#addFlipsWithinRow(from, row, to, row);
    }
  }

  /** A leftover as a set of cells. */
  lightsOf(leftover: Bits): Bits {
    const cells = new Int32Array(this.geometry.height * this.rowWords);
    cells.set(leftover.subarray(0, -this.rowWords));
    cells.set(leftover.subarray(-this.rowWords), cells.length - this.rowWords);
    return cells;
  }

  /** A set of cells turned upside down. */
  mirrored(cells: Bits): Bits {
    const mirror = new Int32Array(cells.length);
    for (let row = 0; row < cells.length; row += this.rowWords) {
      mirror.set(cells.subarray(row, row + this.rowWords), cells.length - this.rowWords - row);
    }
    return mirror;
  }

  #addFlipsWithinRow(from: Bits, start: number, to: Bits, toStart: number): void {
    const last = this.rowWords - 1;
    const lastColumn = this.geometry.width - 1;
    let carry = this.#wrapsAcross ? from[start + last] >>> lastColumn : 0;
    for (let word = 0; word < last; word++) {
      const here = from[start + word];
      to[toStart + word] ^= here ^ ((here << 1) | carry) ^ ((here >>> 1) | (from[start + word + 1] << 31));
      carry = here >>> 31;
    }
    const here = from[start + last];
    const roundTheEdge = this.#wrapsAcross ? (from[start] & 1) << lastColumn : 0;
    to[toStart + last] ^= (here ^ ((here << 1) | carry) ^ (here >>> 1) ^ roundTheEdge) & this.#lastWordMask;
  }

  #rotate(from: Bits, to: Bits, start: number): void {
    const last = start + this.rowWords - 1;
    let carry = from[last] >>> (this.geometry.width - 1);
    for (let word = start; word <= last; word++) {
      to[word] = (from[word] << 1) | carry;
      carry = from[word] >>> 31;
    }
    to[last] &= this.#lastWordMask;
  }
}
