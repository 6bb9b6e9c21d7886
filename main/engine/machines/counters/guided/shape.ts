import type { Effort } from '../../effort';
import { TOTAL } from '../lattice';
import { type Box, lllReduce, projectOnDirections } from '../lll';
import type { Matrix } from '../matrix';

/** Every limit is moved out by this much, so that even a flat region has an inside. */
const MARGIN = 0.5;
const MOST_STEPS = 100;
/** Newton's method stops when its step, measured in sides of the box, is shorter than this. */
const CLOSE_ENOUGH = 0.1;

/**
 * Finds the middle of the region under a ceiling, from a point `inside` it, and reduces the lattice in the shape of the
 * region there. The middle is where the product of the distances to the limits is largest (the analytic centre), and
 * those distances are the sides of the box that is returned. The lattice's point ends near the middle.
 */
export function reduceToShape(lattice: Matrix, inside: readonly number[], ceiling: number, effort: Effort): Box {
  const boxAt = (centre: readonly number[]): Box => ({
    centre,
    sides: centre.map((value, column) => Math.max(column === TOTAL ? ceiling - value : value, -MARGIN / 2) + MARGIN),
  });
  const inwards = inside.map((_, column) => (column === TOTAL ? -1 : 1));
  let box = boxAt(inside);
  for (let step = 0, length = Infinity; step < MOST_STEPS && length > CLOSE_ENOUGH; step++) {
    const { centre, sides } = box;
    const move = projectOnDirections(lattice, box, inwards, effort);
    length = Math.hypot(...move);
    // Part of the step, so that no distance is more than halved.
    const share = 1 / Math.max(1, ...move.map((change, column) => -2 * change * inwards[column]));
    box = boxAt(centre.map((value, column) => value + share * move[column] * sides[column]));
  }
  lllReduce(lattice, box, effort);
  return box;
}
