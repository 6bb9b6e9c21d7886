import type { Board, Size } from '../../../shared/board/board';

/** A vector over GF(2), 32 entries a word. As a set of cells, each row starts a new word and spare bits are 0. */
export type Bits = Int32Array;

export const wordsFor = (bits: number): number => (bits + 31) >> 5;
export const bitAt = (bits: Bits, index: number): number => (bits[index >> 5] >>> index) & 1;
export const lowestBitOf = (word: number): number => 31 - Math.clz32(word & -word);

export function flipBit(bits: Bits, index: number): void {
  bits[index >> 5] ^= 1 << index;
}

export function addInto(target: Bits, other: Bits): void {
  for (let word = 0; word < other.length; word++) target[word] ^= other[word];
}

/** `start` plus the vectors that the binary digits of `choice` pick. */
export function sumOf(start: Bits, vectors: readonly Bits[], choice: number): Bits {
  const sum = start.slice();
  for (let index = 0, rest = choice; rest > 0; index++, rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) addInto(sum, vectors[index]);
  }
  return sum;
}

/** Adds neighbouring bits, then pairs, then nibbles. The multiplication sums the four bytes into the top one. */
export function onesIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function weightOf(bits: Bits): number {
  let weight = 0;
  for (let word = 0; word < bits.length; word++) weight += onesIn(bits[word]);
  return weight;
}

export function overlapIsOdd(a: Bits, b: Bits): boolean {
  let sum = 0;
  for (let word = 0; word < a.length; word++) sum ^= a[word] & b[word];
  return onesIn(sum) % 2 === 1;
}

/** The places of the ones, in order. */
export function onesOf(bits: Bits): Int32Array {
  const places = new Int32Array(weightOf(bits));
  for (let word = 0, next = 0; word < bits.length; word++) {
    for (let rest = bits[word]; rest !== 0; rest &= rest - 1) places[next++] = word * 32 + lowestBitOf(rest);
  }
  return places;
}

/** The set of lights that are off: what a solution has to flip. */
export function offLights({ width, height, lights }: Board): Bits {
  const bits = new Int32Array(wordsFor(width) * height);
  for (let y = 0, word = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) {
      const first = y * width + x;
      let packed = 0;
      for (let at = first + Math.min(32, width - x) - 1; at >= first; at--) packed = (packed << 1) | (lights[at] ^ 1);
      bits[word++] = packed;
    }
  }
  return bits;
}

/** A set of cells as a board with those lights on. */
export function boardOf({ width, height }: Size, bits: Bits): Board {
  const lights = new Uint8Array(width * height);
  for (let y = 0, word = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) {
      const end = y * width + Math.min(x + 32, width);
      for (let at = y * width + x, rest = bits[word++]; at < end; at++, rest >>= 1) lights[at] = rest & 1;
    }
  }
  return { width, height, lights };
}
