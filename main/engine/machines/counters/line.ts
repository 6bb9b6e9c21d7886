// Lattices of no direction and of one, which are most of a puzzle's, need no simplex.
import type { MachineAnswer } from '../../../../shared/machines/answer';
import { FIRST_BUTTON, TOTAL } from './lattice';
import type { Matrix } from './matrix';

export const NEGATIVE: MachineAnswer = { kind: 'unreachable', obstacle: { kind: 'negative' } };

/** With no direction, the lattice's point is the only solution. Presses that are not negative are small, and so exact. */
export function solvePoint({ cells }: Matrix, buttons: number): MachineAnswer {
  const presses = new Array<number>(buttons);
  for (let button = 0; button < buttons; button++) {
    if (cells[FIRST_BUTTON + button] < 0) return NEGATIVE;
    presses[button] = cells[FIRST_BUTTON + button];
  }
  return { kind: 'fewest', count: cells[TOTAL], presses };
}

/**
 * With one direction, each button bounds the steps along it on one side, and the total is least at an end of the range.
 * This is a short cut for a lattice held in doubles, whose quotients round to the right whole numbers as in
 * `Matrix.floor`. It leaves a machine with no solution to the full method, which can say why.
 */
export function solveLine(lattice: Matrix, buttons: number): MachineAnswer | undefined {
  const { cells, width } = lattice;
  let least = -Infinity;
  let most = Infinity;
  for (let column = FIRST_BUTTON; column < FIRST_BUTTON + buttons; column++) {
    const slope = cells[width + column];
    if (slope > 0) least = Math.max(least, Math.ceil(-cells[column] / slope));
    else if (slope < 0) most = Math.min(most, Math.floor(-cells[column] / slope));
  }
  if (least > most) return undefined;
  lattice.subtract(0, 1, cells[width + TOTAL] >= 0 ? -least : -most);
  return solvePoint(lattice, buttons);
}
