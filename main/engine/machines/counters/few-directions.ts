// Lattices of up to two directions, which are nearly all of a puzzle's, need no simplex. The short cuts are for a
// lattice held in doubles, whose quotients round to the right whole numbers as in `Matrix.floor`. They leave a machine
// with no solution to the full method, which can say why.
import type { MachineAnswer } from '../../../../shared/machines/answer';
import { FIRST_BUTTON, TOTAL } from './lattice';
import { checked, type Matrix, nearestWhole } from './matrix';

export const NEGATIVE: MachineAnswer = { kind: 'unreachable', obstacle: { kind: 'negative' } };

/** A plane with more lines than this to try is a thin one, which the full method crosses faster. */
const MOST_LINES = 32;

/** Gives nothing where the full method is needed. The lattice keeps its solutions, though not its rows. */
export function solveFewDirections(lattice: Matrix, end: number): MachineAnswer | undefined {
  if (lattice.rows === 1) return solvePoint(lattice, end);
  if (lattice.isWide || lattice.rows > 3) return undefined;
  return lattice.rows === 2 ? solveLine(lattice, end) : solvePlane(lattice, end);
}

/** Takes the lattice's point as it is. Presses that are not negative are small, and so exact. */
function solvePoint({ cells }: Matrix, end: number): MachineAnswer {
  const presses = new Array<number>(end - FIRST_BUTTON);
  for (let column = FIRST_BUTTON; column < end; column++) {
    if (cells[column] < 0) return NEGATIVE;
    presses[column - FIRST_BUTTON] = cells[column];
  }
  return { kind: 'fewest', count: cells[TOTAL], presses };
}

/** Each button bounds the steps along the first direction on one side, and the total is least at an end of the range. */
function solveLine(lattice: Matrix, end: number): MachineAnswer | undefined {
  const { cells, width } = lattice;
  let least = -Infinity;
  let most = Infinity;
  for (let column = FIRST_BUTTON; column < end; column++) {
    const slope = cells[width + column];
    if (slope > 0) least = Math.max(least, Math.ceil(-cells[column] / slope));
    else if (slope < 0) most = Math.min(most, Math.floor(-cells[column] / slope));
    else if (cells[column] < 0) return undefined;
  }
  if (least > most) return undefined;
  lattice.subtract(0, 1, 0 - (cells[width + TOTAL] >= 0 ? least : most));
  return solvePoint(lattice, end);
}

/**
 * Euclid's algorithm makes the first direction leave the total alone. The plane is then a row of lines, each with a
 * total of its own, and the first line that has a solution has the best.
 */
function solvePlane(lattice: Matrix, end: number): MachineAnswer | undefined {
  while (lattice.at(1, TOTAL) !== 0) {
    lattice.subtract(2, 1, nearestWhole(lattice.at(2, TOTAL) / lattice.at(1, TOTAL)));
    lattice.swap(1, 2);
  }
  if (lattice.at(2, TOTAL) < 0) lattice.negate(2);
  const first = firstLine(lattice, end);
  if (first === -Infinity) return undefined;
  lattice.subtract(0, 2, 0 - first);
  for (let line = 0; line < MOST_LINES; line++) {
    const answer = solveLine(lattice, end);
    if (answer) return answer;
    lattice.subtract(0, 2, -1);
  }
  return undefined;
}

/**
 * The fewest steps along the second direction that fractions allow (Fourier and Motzkin). Two buttons that the first
 * direction moves in opposite ways have a weighted sum that it leaves alone, and that sum must not be negative.
 */
function firstLine({ cells, width }: Matrix, end: number): number {
  const second = 2 * width;
  let least = -Infinity;
  for (let up = FIRST_BUTTON; up < end; up++) {
    const rise = cells[width + up];
    if (rise === 0 && cells[second + up] > 0) least = Math.max(least, Math.ceil(-cells[up] / cells[second + up]));
    for (let down = FIRST_BUTTON; rise > 0 && down < end; down++) {
      const fall = -cells[width + down];
      if (fall <= 0) continue;
      const slope = checked(checked(fall * cells[second + up]) + rise * cells[second + down]);
      const value = checked(checked(fall * cells[up]) + rise * cells[down]);
      if (slope > 0) least = Math.max(least, Math.ceil(-value / slope));
    }
  }
  return least;
}
