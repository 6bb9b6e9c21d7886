// `findLattice` for a puzzle-sized machine, in fewer steps. It runs the same Euclid's algorithm on the counters'
// columns alone, and notes each subtraction. Only the few rows that survive then have their presses worked out.
import { type Machine, maskOf } from '../../../../shared/machines/machine';
import { bitCount, firstOf, withoutFirst } from '../toggles/bits';
import { FIRST_BUTTON } from './lattice';
import { checked, type Matrix, nearestWhole } from './matrix';
import { entryAt, isolate, MOST_COLUMNS, MOST_ROWS, NO_ROW, setRow, TOO_LARGE } from './packed-rows';
import { clearNotes, noteSubtraction, writePresses } from './subtractions';

/** The point's row. A button's row has the number of its column in the lattice. */
const POINT = 0;

/** How far the point is above each target. These numbers are too large to be packed with the other rows. */
const point = new Float64Array(MOST_COLUMNS);

/** Says whether it found the lattice. It leaves larger machines, and those with no solution, to `findLattice`. */
export function findSmallLattice(lattice: Matrix, { buttons, targets }: Machine): boolean {
  const size = targets.length;
  const rows = FIRST_BUTTON + buttons.length;
  if (rows > MOST_ROWS || size > MOST_COLUMNS) return false;

  for (let counter = 0; counter < size; counter++) point[counter] = 0 - targets[counter];
  for (let row = FIRST_BUTTON; row < rows; row++) setRow(row, maskOf(buttons[row - FIRST_BUTTON]));
  clearNotes();

  let directions = (1 << rows) - (1 << FIRST_BUTTON);
  for (let counter = 0; counter < size; counter++) {
    const mover = isolate(counter, directions);
    if (mover === TOO_LARGE) return false;
    if (mover !== NO_ROW) {
      // The one direction that can still move the counter does so, and may not be used again.
      movePoint(mover, counter, size);
      directions ^= 1 << mover;
    }
    if (point[counter] !== 0) return false;
  }

  const survivors = directions | (1 << POINT);
  lattice.resize(bitCount(survivors, 0), rows);
  for (let rest = survivors, place = 0; rest !== 0; rest = withoutFirst(rest))
    writePresses(firstOf(rest), lattice, place++);
  return true;
}

/** Brings the point as near to the counter's target as whole steps along `mover` can. */
function movePoint(mover: number, counter: number, size: number): void {
  const times = nearestWhole(point[counter] / entryAt(mover, counter));
  for (let at = counter; at < size; at++) point[at] = checked(point[at] - times * entryAt(mover, at));
  noteSubtraction(POINT, mover, times);
}
