// Notes which rows were taken from which, so that only the rows that are wanted in the end need have their presses
// worked out. Row 0 starts as no presses, and every other row as one press of the button that has that column.
import { LIMITS } from '../../../../shared/limits';
import { FIRST_BUTTON, TOTAL } from './lattice';
import { checked, type Matrix } from './matrix';

const MOST = 1024;

// As constants, and not an object's fields, these are read without first being looked up.
const targets = new Int32Array(MOST);
const sources = new Int32Array(MOST);
const multiples = new Float64Array(MOST);
/** How much of each row the row being worked out holds. */
const held = new Float64Array(FIRST_BUTTON + LIMITS.machineButtons);
let length = 0;

export function clearNotes(): void {
  length = 0;
}

export const hasRoomToNote = (count: number): boolean => length + count <= MOST;

export function noteSubtraction(target: number, source: number, times: number): void {
  const at = length++;
  targets[at] = target;
  sources[at] = source;
  multiples[at] = times;
}

/** Reads the notes backwards: whatever `row` holds of a target, it has lost that many multiples of the source. */
export function writePresses(row: number, { cells, width }: Matrix, place: number): void {
  for (let column = 0; column < width; column++) held[column] = 0;
  held[row] = 1;
  for (let note = length - 1; note >= 0; note--) {
    const source = sources[note];
    held[source] = checked(held[source] - multiples[note] * held[targets[note]]);
  }
  const start = place * width;
  let total = 0;
  for (let column = FIRST_BUTTON; column < width; column++) total += cells[start + column] = held[column];
  cells[start + TOTAL] = checked(total);
}
