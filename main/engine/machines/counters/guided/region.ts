// What one round of the guided search knows exactly. Everything that it proves rests on this alone.
import type { Machine } from '../../../../../shared/machines/machine';
import { magnitude } from '../../../../../shared/machines/fraction';
import type { Effort } from '../../effort';
import { FIRST_BUTTON, TOTAL } from '../lattice';
import { checked, type Matrix } from '../matrix';
import { costOfPivot, layOutTableau, mostPresses } from '../simplex';
import { WideMatrix } from '../wide-matrix';

/** The best corner, named by the button that each of its edges moves: off zero, or down from its most presses. */
export interface Corner {
  readonly columns: readonly number[];
  readonly values: readonly number[];
}

/** The solutions at or under a ceiling, as steps along the directions of a lattice. */
export interface Region {
  readonly lattice: Matrix;
  /** The total's column and the buttons'. */
  readonly columns: number;
  /** The most that each of those can be. The least is 0. */
  readonly most: Float64Array;
  /** By row of the lattice: no solution takes more steps than this along that direction, either way. */
  readonly reach: Float64Array;
  /** The tableau at the best corner, and the column that each of its rows owns. */
  readonly tableau: WideMatrix;
  readonly owners: readonly number[];
}

/** Reads the corner off a tableau that `optimise` has left at its best. */
export function cornerOf(root: Matrix, machine: Machine): Corner {
  const rows = Array.from({ length: root.rows - 1 }, (_, index) => index + 1);
  const buttons = [...machine.buttons.keys()];
  const columns = rows.map((row) => {
    const owned = buttons.findIndex((button) => {
      const column = FIRST_BUTTON + button;
      const limit = root.at(row, column) > 0 ? 0 : mostPresses(machine, button);
      const isAlone = rows.every((other) => (root.at(other, column) !== 0) === (other === row));
      return isAlone && root.isWhole(column) && root.floor(column) === limit;
    });
    if (owned < 0) throw new Error('An edge has no button of its own.');
    return FIRST_BUTTON + owned;
  });
  return { columns, values: columns.map((column) => root.floor(column)) };
}

export function regionUnder(
  ceiling: number,
  lattice: Matrix,
  corner: Corner,
  machine: Machine,
  effort: Effort,
): Region {
  const most = Float64Array.of(ceiling, ...machine.buttons.map((_, button) => mostPresses(machine, button)));
  const columns = most.length;
  const tableau = new WideMatrix();
  layOutTableau(tableau, lattice, columns);
  const owners = [TOTAL];
  const values = [0];
  for (let row = 1; row < tableau.rows; row++) {
    // The columns that earlier rows own are 0 in this one.
    const place = corner.columns.findIndex((column) => tableau.at(row, column) !== 0);
    owners.push(corner.columns[place]);
    values.push(corner.values[place]);
    tableau.movePoint(tableau, row, owners[row], values[row]);
    tableau.turnDirections(tableau, row, owners[row]);
    effort.spend(costOfPivot(tableau));
  }

  // A solution is the corner plus amounts of the edges. An amount is limited by its button, and by what it costs.
  const reach = new Float64Array(tableau.rows);
  const room = BigInt(ceiling) * tableau.exactDenominator - tableau.entry(0, TOTAL);
  const amounts = owners.map((column, row) => {
    if (row === 0) return 1n;
    const cost = tableau.entry(row, TOTAL);
    const byButton = BigInt(most[column]);
    return cost !== 0n && room / magnitude(cost) < byButton ? room / magnitude(cost) : byButton;
  });
  for (let direction = 1; direction < tableau.rows; direction++) {
    const column = columns + direction - 1;
    const furthest = amounts.reduce((sum, amount, row) => sum + amount * magnitude(tableau.entry(row, column)), 0n);
    reach[direction] = checked(Number(furthest / tableau.exactDenominator));
  }
  for (let row = 1; row < tableau.rows; row++) {
    const cost = tableau.at(row, TOTAL);
    if (cost === 0 ? tableau.at(row, owners[row]) > 0 !== (values[row] === 0) : cost < 0) tableau.negate(row);
  }
  return { lattice, columns, most, reach, tableau, owners };
}
