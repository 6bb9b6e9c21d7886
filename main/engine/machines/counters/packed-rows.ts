// Euclid's algorithm on a few rows of small whole numbers. Each number has a byte, so a row is three words, and taking
// one row from another is three multiplications with no loop. A set of rows is the bits of one word.
import { firstOf, withoutFirst } from '../toggles/bits';
import { nearestWhole } from './matrix';
import { hasRoomToNote, noteSubtraction } from './subtractions';

export const MOST_ROWS = 16;
export const MOST_COLUMNS = 12;
/** What `isolate` gives in place of a row: none has an entry in the column, or the numbers no longer fit. */
export const NO_ROW = -1;
export const TOO_LARGE = -2;

const ROW_WORDS = 4;
const ROW_BYTES = 16;
/** A byte holds its number plus this, so that a negative one does not borrow from its neighbour. */
const BIAS = 0x70;
const BIASES = 0x70707070;
/** The numbers that fit are -16 to 15, whose bytes are those that start with the bits 011. */
const TOP_BITS = 0xe0e0e0e0;
const TOPS_THAT_FIT = 0x60606060;
/** With a larger multiple, a number could run past its byte and come round to one that seems to fit. */
const MOST_TIMES = 13;

const words = new Int32Array(MOST_ROWS * ROW_WORDS);
/** A word's lowest byte comes first, on every processor that Electron runs on. */
const bytes = new Uint8Array(words.buffer);

export const entryAt = (row: number, column: number): number => bytes[row * ROW_BYTES + column] - BIAS;

/** The product is four copies of the lowest four bits, seven places apart, which puts each at the bottom of a byte. */
const wordOf = (bits: number): number => (Math.imul(bits & 0xf, 0x00204081) & 0x01010101) | BIASES;

/** Gives a row a 1 for each bit of `mask`, and 0 elsewhere. */
export function setRow(row: number, mask: number): void {
  const to = row * ROW_WORDS;
  words[to] = wordOf(mask);
  words[to + 1] = wordOf(mask >> 4);
  words[to + 2] = wordOf(mask >> 8);
}

/** Subtracts `rows` from each other until at most one is not 0 in the column, and gives that one. */
export function isolate(column: number, rows: number): number {
  let source = NO_ROW;
  for (let movers = moversOf(column, rows); movers !== 0;) {
    if (!hasRoomToNote(MOST_ROWS)) return TOO_LARGE;
    source = smallestMover(column, movers);
    const pivot = entryAt(source, column);
    const from = source * ROW_WORDS;
    const first = words[from] - BIASES;
    const second = words[from + 1] - BIASES;
    const third = words[from + 2] - BIASES;
    let left = 0;
    for (let rest = movers ^ (1 << source); rest !== 0; rest = withoutFirst(rest)) {
      const target = firstOf(rest);
      const entry = entryAt(target, column);
      const times = Math.abs(pivot) === 1 ? Math.imul(entry, pivot) : nearestWhole(entry / pivot) | 0;
      const to = target * ROW_WORDS;
      let misfits = (words[to] -= Math.imul(times, first)) ^ TOPS_THAT_FIT;
      misfits |= (words[to + 1] -= Math.imul(times, second)) ^ TOPS_THAT_FIT;
      misfits |= (words[to + 2] -= Math.imul(times, third)) ^ TOPS_THAT_FIT;
      if (misfits & TOP_BITS || Math.abs(times) > MOST_TIMES) return TOO_LARGE;
      left |= +(entry !== Math.imul(times, pivot)) << target;
      noteSubtraction(target, source, times);
    }
    movers = left && left | (1 << source);
  }
  return source;
}

/** Those of `rows` that are not 0 in the column. */
function moversOf(column: number, rows: number): number {
  let movers = 0;
  for (let rest = rows; rest !== 0; rest = withoutFirst(rest)) {
    const row = firstOf(rest);
    movers |= +(entryAt(row, column) !== 0) << row;
  }
  return movers;
}

function smallestMover(column: number, movers: number): number {
  let smallest = NO_ROW;
  let least = BIAS;
  for (let rest = movers; least > 1 && rest !== 0; rest = withoutFirst(rest)) {
    const row = firstOf(rest);
    const size = Math.abs(entryAt(row, column));
    if (size >= least) continue;
    smallest = row;
    least = size;
  }
  return smallest;
}
