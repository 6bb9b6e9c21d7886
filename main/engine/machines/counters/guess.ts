import type { Solution } from '../../../../shared/machines/answer';
import type { Effort } from '../effort';
import { FIRST_BUTTON, TOTAL } from './lattice';
import type { Matrix } from './matrix';
import { lllReduce, unitBox } from './lll';
import { cheapestEdge, costOfPivot } from './simplex';

/**
 * Some solution, so that a search that never ends has one to show. The best corner is hemmed in by buttons at zero, so
 * this backs away until every button has presses to spare, and takes the lattice's nearest point. It uses up `tableau`.
 */
export function guessSolution(lattice: Matrix, tableau: Matrix, buttons: number, effort: Effort): Solution | undefined {
  const { sides } = unitBox(FIRST_BUTTON + buttons);
  for (let spare = 1; raiseButtonsTo(spare, tableau, sides.length, effort); spare = Math.ceil(spare * 1.4)) {
    const centre = sides.map((_, column) => tableau.at(0, column) / tableau.denominator);
    lllReduce(lattice, { centre, sides }, effort);
    const presses = Array.from(lattice.cells.subarray(FIRST_BUTTON, sides.length));
    if (presses.every((times) => times >= 0)) return { count: lattice.at(0, TOTAL), presses };
  }
  return undefined;
}

/** Says whether fractions allow every button to be pressed at least this often. */
function raiseButtonsTo(least: number, tableau: Matrix, end: number, effort: Effort): boolean {
  for (;;) {
    let lowest = FIRST_BUTTON;
    for (let column = lowest; column < end; column++)
      if (tableau.at(0, column) < tableau.at(0, lowest)) lowest = column;
    if (tableau.floor(lowest) >= least) return true;
    const row = cheapestEdge(tableau, lowest, 1);
    if (row === 0) return false;
    tableau.movePoint(tableau, row, lowest, least);
    tableau.turnDirections(tableau, row, lowest);
    effort.spend(costOfPivot(tableau));
  }
}
