// The whole-number solutions of a machine's equations, negative presses allowed, are one point plus any whole multiples
// of a few directions: a lattice. Its matrix has a column for the total and then one for each button.
import type { GoalObstacle } from '../../../../shared/machines/answer';
import type { Machine } from '../../../../shared/machines/machine';
import type { Effort } from '../effort';
import type { Matrix } from './matrix';
import { lllReduce, unitBox } from './lll';

export const TOTAL = 0;
export const FIRST_BUTTON = 1;

/** Directions whose entries pass this are shortened before they can grow further. */
const LONG = 2 ** 20;

/**
 * The point is no presses, and each button is a direction. Each row has a further column for each counter: how far the
 * point is above its target, and how a direction changes that.
 */
export function startFromRest(matrix: Matrix, { buttons, targets }: Machine): void {
  const width = FIRST_BUTTON + buttons.length + targets.length;
  matrix.clear(buttons.length + 1, width);
  // The first counter is the last column, so that rows get shorter as counters are settled.
  for (let counter = 0; counter < targets.length; counter++) matrix.set(0, width - 1 - counter, 0 - targets[counter]);
  for (let button = 0; button < buttons.length; button++) {
    const wires = buttons[button];
    matrix.set(button + 1, TOTAL, 1);
    matrix.set(button + 1, FIRST_BUTTON + button, 1);
    for (let wire = 0; wire < wires.length; wire++) matrix.set(button + 1, width - 1 - wires[wire], 1);
  }
}

/** Meets the targets one by one. Rows are only subtracted from each other, which can be undone, so no solution is lost. */
export function findLattice(lattice: Matrix, machine: Machine, effort: Effort): GoalObstacle | undefined {
  const { buttons, targets } = machine;
  startFromRest(lattice, machine);
  for (let counter = 0; counter < targets.length; counter++) {
    const column = lattice.width - 1 - counter;
    if (isLong(lattice, column)) lllReduce(lattice, unitBox(FIRST_BUTTON + buttons.length), effort);
    const mover = isolate(lattice, column);
    effort.spend(2 * lattice.rows * column * lattice.stepCost);
    if (lattice.at(0, column) !== 0) {
      if (mover) return { kind: 'stride', counter };
      return { kind: buttons.some((wires) => wires.includes(counter)) ? 'contradiction' : 'unwired', counter };
    }
    // The counter is on target, and the one direction that could move it may not be used again.
    if (mover) lattice.drop(mover, column);
  }
  return undefined;
}

/** The first and last directions stand for all. A wrong guess costs only time, since every step is checked for overflow. */
function isLong(lattice: Matrix, column: number): boolean {
  return lattice.rows > 2 && Math.abs(lattice.at(1, column)) + Math.abs(lattice.at(lattice.rows - 1, column)) > LONG;
}

/**
 * Euclid's algorithm down a column, until at most one direction is not 0 there and the point is as near 0 as that one
 * can bring it. Gives that direction's row, or 0 if there is none.
 */
function isolate(lattice: Matrix, column: number): number {
  const { cells, width, rows } = lattice;
  for (;;) {
    let smallest = 0;
    let least = Infinity;
    for (let row = rows - 1; row > 0 && least > 1; row--) {
      const size = Math.abs(cells[row * width + column]);
      if (size === 0 || size >= least) continue;
      smallest = row;
      least = size;
    }
    if (smallest === 0 || (lattice.reduceBy(smallest, column) && Math.abs(cells[column]) < least)) return smallest;
  }
}
