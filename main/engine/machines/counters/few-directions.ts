// Lattices of up to three directions, which is as many as a puzzle's have, need no simplex. The short cuts are for a
// lattice held in doubles, whose quotients round to the right whole numbers as in `Matrix.floor`. They leave a machine
// with no solution to the full method, which can say why.
import type { MachineAnswer } from '../../../../shared/machines/answer';
import { FIRST_BUTTON, TOTAL } from './lattice';
import { Matrix, nearestWhole } from './matrix';
import { castShadow, firstLine, MOST_SHADOW_BUTTONS } from './shadow';

export const NEGATIVE: MachineAnswer = { kind: 'unreachable', obstacle: { kind: 'negative' } };

/** A region with more lines than this to try is a thin one, which the full method crosses faster. */
const MOST_LINES = 32;

/** Kept between machines. */
const shadow = new Matrix();

/** Gives nothing where the full method is needed. The lattice keeps its solutions, though not its rows. */
export function solveFewDirections(lattice: Matrix, end: number): MachineAnswer | undefined {
  if (lattice.rows === 1) return solvePoint(lattice, end);
  if (lattice.isWide) return undefined;
  if (lattice.rows === 2) return solveLine(lattice, end);
  if (lattice.rows === 3) return solvePlane(lattice, end);
  return lattice.rows === 4 && end <= FIRST_BUTTON + MOST_SHADOW_BUTTONS ? solveSolid(lattice, end) : undefined;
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

/** The total is least at one end of the line. */
function solveLine(lattice: Matrix, end: number): MachineAnswer | undefined {
  const { least, most } = rangeOf(lattice, end);
  if (least > most) return undefined;
  lattice.subtract(0, 1, 0 - (lattice.at(1, TOTAL) >= 0 ? least : most));
  return solvePoint(lattice, end);
}

/** A plane is a row of lines, each with a total of its own, and the first line that has a solution has the best. */
function solvePlane(lattice: Matrix, end: number): MachineAnswer | undefined {
  leaveTotalToLast(lattice);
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

/** In the same way, a solid is a stack of planes. Its shadow says which plane is first, and which lines each has. */
function solveSolid(lattice: Matrix, end: number): MachineAnswer | undefined {
  leaveTotalToLast(lattice);
  castShadow(shadow, lattice, end);
  const first = firstLine(shadow, shadow.width);
  if (first === -Infinity) return undefined;
  const move = (direction: number, steps: number): void => {
    lattice.subtract(0, direction, 0 - steps);
    shadow.subtract(0, direction - 1, 0 - steps);
  };
  move(3, first);
  for (let lines = 0; lines < MOST_LINES; lines++, move(3, 1)) {
    const { least, most } = rangeOf(shadow, shadow.width);
    for (let line = least; line <= most; line++) {
      if (++lines > MOST_LINES) return undefined;
      move(2, line === least ? least : 1);
      const answer = solveLine(lattice, end);
      if (answer) return answer;
    }
  }
  return undefined;
}

/** Euclid's algorithm on the directions' totals: afterwards only the last changes the total, and does not lower it. */
function leaveTotalToLast(lattice: Matrix): void {
  const last = lattice.rows - 1;
  for (let row = 1; row < last; row++) {
    while (lattice.at(row, TOTAL) !== 0) {
      lattice.subtract(row + 1, row, nearestWhole(lattice.at(row + 1, TOTAL) / lattice.at(row, TOTAL)));
      lattice.swap(row, row + 1);
    }
  }
  if (lattice.at(last, TOTAL) < 0) lattice.negate(last);
}

/** The steps along the first direction that leave no column negative. Each column bounds them on one side. */
function rangeOf({ cells, width }: Matrix, end: number): { least: number; most: number } {
  let least = -Infinity;
  let most = Infinity;
  for (let column = FIRST_BUTTON; column < end; column++) {
    const slope = cells[width + column];
    if (slope > 0) least = Math.max(least, Math.ceil(-cells[column] / slope));
    else if (slope < 0) most = Math.min(most, Math.floor(-cells[column] / slope));
    else if (cells[column] < 0) return { least: Infinity, most: -Infinity };
  }
  return { least, most };
}
