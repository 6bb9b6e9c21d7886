// The fewest presses if fractions were allowed, by the dual simplex method.
//
// A tableau is a corner and the edges that leave it. Every solution still in question is the corner plus amounts of the
// edges, none negative, and every edge goes forward in dictionary order (total first, then each button). So nothing in
// question has a smaller total than the corner. Each pivot moves the corner strictly forward in that order, which is
// the rule against cycling: no corner can come twice.
import type { Machine } from '../../../../shared/machines/machine';
import type { Effort } from '../effort';
import { FIRST_BUTTON, TOTAL } from './lattice';
import type { Matrix } from './matrix';

/** How the hunt for the best corner ended: on it, with no solution at all, or with none at or under the ceiling. */
export type SimplexResult = 'best' | 'empty' | 'too dear';

/**
 * Makes a first tableau from a lattice. After the buttons it has a column for each direction, which counts how many
 * steps were taken that way; a point is a whole solution just when all of those are whole.
 */
export function startTableau(tableau: Matrix, lattice: Matrix, machine: Machine, effort: Effort): void {
  const { rows } = lattice;
  const end = FIRST_BUTTON + machine.buttons.length;
  layOutTableau(tableau, lattice, end);

  // Give each edge a button of its own, which no other edge changes, and which starts at zero.
  const owned: number[] = [];
  for (let row = 1; row < rows; row++) {
    const column = smallestEntry(tableau, row, end);
    tableau.movePoint(tableau, row, column, 0);
    tableau.turnDirections(tableau, row, column);
    owned.push(column);
    effort.spend(costOfPivot(tableau));
  }
  faceForward(tableau, owned, machine);
}

/** The lattice's first `columns`, and then the columns that count steps. */
export function layOutTableau(tableau: Matrix, lattice: Matrix, columns: number): void {
  const { rows } = lattice;
  tableau.clear(rows, columns + rows - 1);
  tableau.copyColumns(lattice, columns);
  for (let row = 1; row < rows; row++) tableau.set(row, columns + row - 1, 1);
}

/**
 * Turns every edge forward, given the column of each one's own button. An edge that has to lower its button to go
 * forward starts from the most presses that the button could take.
 */
export function faceForward(tableau: Matrix, owned: readonly number[], machine: Machine): void {
  for (let row = 1; row < tableau.rows; row++) {
    const column = owned[row - 1];
    if (!goesForward(tableau, row)) tableau.negate(row);
    if (tableau.at(row, column) < 0)
      tableau.movePoint(tableau, row, column, mostPresses(machine, column - FIRST_BUTTON));
  }
}

export function mostPresses({ buttons, targets }: Machine, button: number): number {
  const wires = buttons[button];
  let most = wires.length === 0 ? 0 : Infinity;
  for (let wire = 0; wire < wires.length; wire++) most = Math.min(most, targets[wires[wire]]);
  return most;
}

/** Pivots until no button is pressed a negative number of times. */
export function optimise(tableau: Matrix, buttons: number, ceiling: number, effort: Effort): SimplexResult {
  for (;;) {
    const column = mostNegative(tableau, FIRST_BUTTON + buttons);
    if (column === undefined) return 'best';
    const row = cheapestEdge(tableau, column, 1);
    if (row === 0) return 'empty';
    tableau.movePoint(tableau, row, column, 0);
    if (tableau.exceeds(TOTAL, ceiling)) return 'too dear';
    tableau.turnDirections(tableau, row, column);
    effort.spend(costOfPivot(tableau));
  }
}

/** Makes `child` the best corner of `parent` at which its last column has `value`, reached by moving it up or down. */
export function fixLastColumn(
  child: Matrix,
  parent: Matrix,
  value: number,
  way: 1 | -1,
  buttons: number,
  ceiling: number,
  effort: Effort,
): SimplexResult {
  const column = parent.width - 1;
  const row = cheapestEdge(parent, column, way);
  if (row === 0) return 'empty';
  child.resize(parent.rows - 1, column);
  child.movePoint(parent, row, column, value);
  if (child.exceeds(TOTAL, ceiling)) return 'too dear';
  child.turnDirections(parent, row, column);
  effort.spend(costOfPivot(child));
  return optimise(child, buttons, ceiling, effort);
}

/** Of the edges that move `column` this way, the one that does so most cheaply; 0 if there is none. */
export function cheapestEdge(tableau: Matrix, column: number, way: 1 | -1): number {
  const { cells, width, rows } = tableau;
  let cheapest = 0;
  for (let row = 1; row < rows; row++) {
    if (cells[row * width + column] * way <= 0) continue;
    if (cheapest === 0 || tableau.precedes(row, cheapest, column)) cheapest = row;
  }
  return cheapest;
}

/** The button that is furthest below zero, measured along the edges. Any negative one would do, in more pivots. */
function mostNegative({ cells, width, rows }: Matrix, end: number): number | undefined {
  let worst: number | undefined;
  let furthest = -1;
  for (let column = FIRST_BUTTON; column < end; column++) {
    if (cells[column] >= 0) continue;
    let pull = 0;
    for (let i = width + column; i < rows * width; i += width) if (cells[i] > 0) pull += cells[i];
    const distance = -cells[column] / pull;
    if (distance <= furthest) continue;
    worst = column;
    furthest = distance;
  }
  return worst;
}

/** The button that this edge changes least, though it does change it. Small pivots keep the numbers small. */
function smallestEntry(tableau: Matrix, row: number, end: number): number {
  let smallest = FIRST_BUTTON;
  let least = Infinity;
  for (let column = FIRST_BUTTON; column < end; column++) {
    const size = Math.abs(tableau.at(row, column));
    if (size === 0 || size >= least) continue;
    smallest = column;
    least = size;
  }
  return smallest;
}

function goesForward(tableau: Matrix, row: number): boolean {
  let column = TOTAL;
  while (tableau.at(row, column) === 0) column++;
  return tableau.at(row, column) > 0;
}

export const costOfPivot = ({ rows, width, stepCost }: Matrix): number => (rows + 2) * width * stepCost;
