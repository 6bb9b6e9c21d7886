import type { Machine } from '../../../../shared/machines/machine';
import type { Effort } from '../effort';
import type { Bounds } from './bounds';
import { FIRST_BUTTON, TOTAL } from './lattice';
import type { Matrix } from './matrix';
import { cheapestEdge, fixLastColumn } from './simplex';
import type { Survey } from './survey';

/** Gives the matrix to work in at each depth. */
export type Workspace = (depth: number) => Matrix;

/**
 * Branch and bound. It gives the last direction each whole number of steps in turn, outwards from the best fractional
 * one, and does the same for the rest. The fractional best is convex in that number, so once a value is impossible or
 * above the ceiling, so is every value beyond it.
 */
export class BranchAndBound {
  /** Only totals up to this are looked for. It drops with every solution found. */
  ceiling = 0;
  /** Whether the ceiling cut anything off. If not, raising it would find nothing more. */
  ceilingMattered = false;
  visits = 0;
  private allowance = 0;
  private survey: Survey | undefined;
  private readonly buttons: number;

  constructor(
    machine: Machine,
    private readonly bounds: Bounds,
    private readonly effort: Effort,
  ) {
    this.buttons = machine.buttons.length;
  }

  /** Searches from the tableau at `depth`, which is at its best corner. Says whether the visits allowed were enough. */
  run(workspace: Workspace, depth: number, ceiling: number, allowance: number, survey?: Survey): boolean {
    this.ceiling = ceiling;
    this.ceilingMattered = false;
    this.visits = 0;
    this.allowance = allowance;
    this.survey = survey;
    this.explore(workspace, depth);
    return this.visits <= allowance;
  }

  private explore(workspace: Workspace, depth: number): void {
    const tableau = workspace(depth);
    this.survey?.add(tableau);
    if (this.isWhole(tableau)) return this.record(tableau);

    const column = tableau.width - 1;
    const middle = tableau.cells[column] / tableau.denominator;
    let below = tableau.floor(column);
    // A value that is already whole belongs to a side that some edge can move towards.
    if (tableau.isWhole(column) && cheapestEdge(tableau, column, -1) === 0) below--;
    let above = below + 1;
    let downOpen = true;
    let upOpen = true;
    while ((downOpen || upOpen) && ++this.visits <= this.allowance) {
      if (downOpen && (!upOpen || middle - below <= above - middle))
        downOpen = this.branch(workspace, depth, below--, -1);
      else upOpen = this.branch(workspace, depth, above++, 1);
    }
  }

  /** Says whether values beyond this one are still worth a look. */
  private branch(workspace: Workspace, depth: number, value: number, way: 1 | -1): boolean {
    const { buttons, ceiling, effort } = this;
    const verdict = fixLastColumn(workspace(depth + 1), workspace(depth), value, way, buttons, ceiling, effort);
    if (verdict === 'too dear') this.ceilingMattered = true;
    if (verdict === 'best') this.explore(workspace, depth + 1);
    return verdict === 'best';
  }

  private isWhole(tableau: Matrix): boolean {
    for (let column = FIRST_BUTTON + this.buttons; column < tableau.width; column++) {
      if (!tableau.isWhole(column)) return false;
    }
    return true;
  }

  private record(tableau: Matrix): void {
    const presses: number[] = [];
    for (let button = 0; button < this.buttons; button++) presses.push(tableau.floor(FIRST_BUTTON + button));
    this.bounds.best = { count: tableau.floor(TOTAL), presses };
    this.ceiling = this.bounds.worthFinding;
  }
}
