// `findLattice` for a puzzle-sized machine, in fewer steps. It runs the same Euclid's algorithm on the counters'
// columns alone, and notes each subtraction. Only the few rows that survive then have their presses worked out.
// A set of rows is the bits of one word: walking those is quicker than asking each row whether it takes part.
import type { Machine } from '../../../../shared/machines/machine';
import { bitCount } from '../toggles/bits';
import { FIRST_BUTTON, TOTAL } from './lattice';
import { checked, type Matrix, nearestWhole } from './matrix';

/** Rows and columns of the work space. */
const SIDE = 16;
const MOST_SUBTRACTIONS = 1024;
/** The set that holds just the point. */
const POINT = 1;

/** Row 0 is the point, and a button's row has the number of its column in the lattice. */
const effects = new Float64Array(SIDE * SIDE);
/** The subtractions so far. */
const notes = {
  targets: new Int32Array(MOST_SUBTRACTIONS),
  sources: new Int32Array(MOST_SUBTRACTIONS),
  times: new Float64Array(MOST_SUBTRACTIONS),
  length: 0,
};

const firstOf = (rows: number): number => 31 - Math.clz32(rows & -rows);
const withoutFirst = (rows: number): number => rows & (rows - 1);

/** Says whether it found the lattice. It leaves larger machines, and those with no solution, to `findLattice`. */
export function findSmallLattice(lattice: Matrix, { buttons, targets }: Machine): boolean {
  const size = targets.length;
  const rows = FIRST_BUTTON + buttons.length;
  if (rows > SIDE || size > SIDE) return false;

  effects.fill(0, 0, rows * SIDE);
  for (let counter = 0; counter < size; counter++) effects[counter] = 0 - targets[counter];
  for (let row = FIRST_BUTTON; row < rows; row++) {
    const wires = buttons[row - FIRST_BUTTON];
    for (let wire = 0; wire < wires.length; wire++) effects[row * SIDE + wires[wire]] = 1;
  }
  notes.length = 0;

  let directions = (1 << rows) - 1 - POINT;
  for (let counter = 0; counter < size; counter++) {
    for (let movers = moversOf(counter, directions); movers !== 0;) {
      if (notes.length > MOST_SUBTRACTIONS - SIDE) return false;
      const source = smallestMover(counter, movers);
      const left = reduceBy(source, counter, (movers ^ (1 << source)) | POINT, size) & ~POINT;
      // The last direction that can move the counter may not be used again.
      if (left === 0) directions ^= 1 << source;
      movers = left && left | (1 << source);
    }
    if (effects[counter] !== 0) return false;
  }

  const survivors = directions | POINT;
  lattice.resize(bitCount(survivors, 0), rows);
  for (let rest = survivors, place = 0; rest !== 0; rest = withoutFirst(rest))
    writePresses(lattice, place++, firstOf(rest));
  return true;
}

function moversOf(counter: number, directions: number): number {
  let movers = 0;
  for (let rest = directions; rest !== 0; rest = withoutFirst(rest)) {
    const row = firstOf(rest);
    movers |= +(effects[row * SIDE + counter] !== 0) << row;
  }
  return movers;
}

function smallestMover(counter: number, movers: number): number {
  let smallest = firstOf(movers);
  let least = Math.abs(effects[smallest * SIDE + counter]);
  for (let rest = withoutFirst(movers); least > 1 && rest !== 0; rest = withoutFirst(rest)) {
    const size = Math.abs(effects[firstOf(rest) * SIDE + counter]);
    if (size >= least) continue;
    smallest = firstOf(rest);
    least = size;
  }
  return smallest;
}

/** As `Matrix.reduceBy`, for a set of rows. It gives those of them that are still not 0 at the counter. */
function reduceBy(source: number, counter: number, rows: number, size: number): number {
  const from = source * SIDE;
  const inverse = 1 / effects[from + counter];
  let left = 0;
  let sizes = 0;
  for (let rest = rows; rest !== 0; rest = withoutFirst(rest)) {
    const target = firstOf(rest);
    const to = target * SIDE;
    const times = nearestWhole(effects[to + counter] * inverse);
    for (let at = counter; at < size; at++) sizes += Math.abs((effects[to + at] -= times * effects[from + at]));
    left |= +(effects[to + counter] !== 0) << target;
    notes.targets[notes.length] = target;
    notes.sources[notes.length] = source;
    notes.times[notes.length++] = times;
  }
  checked(sizes);
  return left;
}

/** Reads the notes backwards: whatever a row holds of a target, it has lost that many multiples of the source. */
function writePresses({ cells, width }: Matrix, place: number, row: number): void {
  const { targets, sources, times } = notes;
  const start = place * width;
  for (let column = 0; column < width; column++) cells[start + column] = +(column === row);
  for (let note = notes.length - 1; note >= 0; note--) {
    const source = start + sources[note];
    cells[source] = checked(cells[source] - times[note] * cells[start + targets[note]]);
  }
  let total = 0;
  for (let column = FIRST_BUTTON; column < width; column++) total += cells[start + column];
  cells[start + TOTAL] = checked(total);
}
