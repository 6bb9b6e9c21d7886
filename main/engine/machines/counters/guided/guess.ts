import type { Solution } from '../../../../../shared/machines/answer';
import type { Effort } from '../../effort';
import { FIRST_BUTTON, TOTAL } from '../lattice';
import { type Box, pointMover } from '../lll';
import type { Matrix } from '../matrix';

const TRIES_FOR_EACH_DIRECTION = 10;
/** The aim moves by this share of each shortfall, and keeps this share of its earlier moves. */
const PUSH = 0.25;
const KEEP = 0.97;

/**
 * Looks for a solution at or under the ceiling, in a lattice that is reduced to the box. It takes the lattice's point
 * nearest to the middle. While that breaks a limit, it aims further from that limit and tries again.
 */
export function guessSolution(
  lattice: Matrix,
  { centre, sides }: Box,
  ceiling: number,
  effort: Effort,
): Solution | undefined {
  const aim = [...centre];
  const moveToAim = pointMover(lattice, { centre: aim, sides }, effort);
  for (let tries = TRIES_FOR_EACH_DIRECTION * lattice.rows; tries > 0; tries--) {
    moveToAim();
    let holds = true;
    for (let column = 0; column < aim.length; column++) {
      const value = lattice.at(0, column);
      const shortfall = column === TOTAL ? Math.min(0, ceiling - value) : Math.max(0, -value);
      aim[column] = centre[column] + KEEP * (aim[column] - centre[column]) + PUSH * shortfall;
      holds &&= shortfall === 0;
    }
    if (holds)
      return { count: lattice.at(0, TOTAL), presses: Array.from(lattice.cells.subarray(FIRST_BUTTON, aim.length)) };
  }
  return undefined;
}
