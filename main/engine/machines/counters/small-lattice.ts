// `findLattice` for a puzzle-sized machine, in fewer steps. It runs the same Euclid's algorithm on the counters'
// columns alone, and notes each subtraction. Only the few rows that survive then have their presses worked out.
import type { Machine } from '../../../../shared/machines/machine';
import { FIRST_BUTTON, TOTAL } from './lattice';
import { checked, type Matrix, nearestWhole } from './matrix';

/** Rows and columns of the work space. */
const SIDE = 16;
const MOST_SUBTRACTIONS = 1024;

/** Row 0 is the point, and a button's row has the number of its column in the lattice. */
const effects = new Float64Array(SIDE * SIDE);
/** The rows still in use, the point first. */
const alive = new Int32Array(SIDE);
const notes = {
  targets: new Int32Array(MOST_SUBTRACTIONS),
  sources: new Int32Array(MOST_SUBTRACTIONS),
  times: new Float64Array(MOST_SUBTRACTIONS),
  length: 0,
};

/** Says whether it found the lattice. It leaves larger machines, and those with no solution, to `findLattice`. */
export function findSmallLattice(lattice: Matrix, { buttons, targets }: Machine): boolean {
  const size = targets.length;
  let rows = buttons.length + 1;
  if (rows > SIDE || size > SIDE) return false;

  effects.fill(0, 0, rows * SIDE);
  for (let counter = 0; counter < size; counter++) effects[counter] = 0 - targets[counter];
  for (let row = 1; row < rows; row++) {
    const wires = buttons[row - FIRST_BUTTON];
    for (let wire = 0; wire < wires.length; wire++) effects[row * SIDE + wires[wire]] = 1;
    alive[row] = row;
  }
  notes.length = 0;

  for (let counter = 0; counter < size; counter++) {
    let mover = smallestMover(counter, rows);
    while (mover > 0 && !reduceBy(alive[mover], counter, rows, size)) {
      if (notes.length > MOST_SUBTRACTIONS - SIDE * SIDE) return false;
      mover = smallestMover(counter, rows);
    }
    if (effects[counter] !== 0) return false;
    if (mover > 0) alive[mover] = alive[--rows];
  }

  lattice.clear(rows, FIRST_BUTTON + buttons.length);
  for (let row = 0; row < rows; row++) writePresses(lattice, row);
  return true;
}

/** The place in `alive` of the direction that moves this counter least, though it does move it; or 0. */
function smallestMover(counter: number, rows: number): number {
  let smallest = 0;
  let least = Infinity;
  for (let place = rows - 1; place > 0 && least > 1; place--) {
    const size = Math.abs(effects[alive[place] * SIDE + counter]);
    if (size === 0 || size >= least) continue;
    smallest = place;
    least = size;
  }
  return smallest;
}

/** As `Matrix.reduceBy`. */
function reduceBy(source: number, counter: number, rows: number, size: number): boolean {
  const from = source * SIDE;
  const inverse = 1 / effects[from + counter];
  let cleared = true;
  for (let place = 0; place < rows; place++) {
    const target = alive[place];
    const to = target * SIDE;
    if (effects[to + counter] === 0 || target === source) continue;
    const times = nearestWhole(effects[to + counter] * inverse);
    for (let at = counter; at < size; at++) effects[to + at] = checked(effects[to + at] - times * effects[from + at]);
    if (effects[to + counter] !== 0 && place > 0) cleared = false;
    notes.targets[notes.length] = target;
    notes.sources[notes.length] = source;
    notes.times[notes.length++] = times;
  }
  return cleared;
}

/** Reads the notes backwards: whatever a row holds of a target, it has lost that many multiples of the source. */
function writePresses({ cells, width }: Matrix, row: number): void {
  const { targets, sources, times } = notes;
  const start = row * width;
  cells[start + alive[row]] = 1;
  for (let note = notes.length - 1; note >= 0; note--) {
    const source = start + sources[note];
    cells[source] = checked(cells[source] - times[note] * cells[start + targets[note]]);
  }
  let total = 0;
  for (let column = FIRST_BUTTON; column < width; column++) total += cells[start + column];
  cells[start + TOTAL] = checked(total);
}
