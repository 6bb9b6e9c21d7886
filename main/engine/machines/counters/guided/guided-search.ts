import type { Solution } from '../../../../../shared/machines/answer';
import type { Effort } from '../../effort';
import { FIRST_BUTTON, TOTAL } from '../lattice';
import { checked, Overflow } from '../matrix';
import { type Refuted, Refuter } from './refuter';
import type { Region } from './region';
import { RoughTableau } from './rough-tableau';

/** A branch, as the steps taken along the last direction, the one before it, and so on. */
export type Path = readonly number[];

/** A branch that misses by less than this may be impossible to refute, and is searched. One that misses by more must be. */
const NEAR_MISS = 0.25;
/** Ties can make floating point pivot in a circle. The search is complete from any corner, so it just goes on. */
const MOST_PIVOTS = 200;
const MOST_PARTS = 32;

/**
 * The branch and bound of branch-and-bound.ts, with the simplex method in floating point. A branch is dropped only when
 * `Refuter` has proved it empty, and a solution is read from the lattice. Where floating point is too coarse to lead to
 * a proof, it throws `Overflow`. The order of the branches does not depend on the ceiling.
 */
export class GuidedSearch {
  private best: Solution | undefined;
  /** Both are by the number of directions that are still free. */
  private readonly tableaus: RoughTableau[];
  private readonly points: Float64Array[];
  private readonly refuter: Refuter;
  private readonly directions: number;
  /** The path that the tableaus and points lie on. The next one mostly starts the same way. */
  private readonly followed: number[] = [];

  constructor(
    private readonly region: Region,
    private readonly effort: Effort,
  ) {
    const { lattice, columns } = region;
    this.directions = lattice.rows - 1;
    this.tableaus = Array.from({ length: lattice.rows }, (_, free) => new RoughTableau(free + 1, columns));
    this.points = this.tableaus.map(() => new Float64Array(columns));
    this.tableaus[this.directions].load(region);
    this.points[this.directions].set(lattice.cells.subarray(0, columns));
    this.refuter = new Refuter(region);
  }

  /** The first of a branch's shortest solutions, if it has any at or under the ceiling. */
  shortestIn(path: Path, ceiling: number): Solution | undefined {
    this.best = undefined;
    if (this.follow(path, ceiling)) this.explore(this.directions - path.length);
    return this.best;
  }

  /** For looking ahead, where an `Overflow` must not change what a thread does next. */
  isSurelyEmpty(path: Path, ceiling: number): boolean {
    try {
      return !this.shortestIn(path, ceiling);
    } catch (error) {
      if (error instanceof Overflow) return false;
      throw error;
    }
  }

  /**
   * The branches one direction further down that cannot be refuted at once, in the order in which they are searched.
   * With large targets there may be billions, and then the branch stays whole.
   */
  split(path: Path, ceiling: number): Path[] {
    if (!this.follow(path, ceiling)) return [];
    const paths: Path[] = [];
    this.branch(this.directions - path.length, (value) => paths.push([...path, value]) <= MOST_PARTS);
    return paths.length <= MOST_PARTS ? paths : [path];
  }

  private follow(path: Path, ceiling: number): boolean {
    const { followed } = this;
    this.region.most[TOTAL] = ceiling;
    let depth = 0;
    while (depth < path.length && path[depth] === followed[depth]) depth++;
    for (followed.length = depth; depth < path.length; followed.push(path[depth++])) {
      if (this.enter(this.directions - depth, path[depth]) !== 'nothing') return false;
    }
    return true;
  }

  private explore(free: number): void {
    if (free === 0) return this.record(this.points[0]);
    this.branch(free, () => {
      this.explore(free - 1);
      return true;
    });
  }

  /** Enters each branch along the last free direction, outwards from the middle, for as long as `visit` says to go on. */
  private branch(free: number, visit: (value: number) => boolean): void {
    const reach = this.region.reach[free];
    const middle = this.middle(free);
    let below = Math.floor(middle);
    let above = below + 1;
    while (below >= -reach || above <= reach) {
      const goesDown = above > reach || (below >= -reach && middle - below <= above - middle);
      const value = goesDown ? below-- : above++;
      const refuted = this.enter(free, value);
      if (refuted === 'nothing' && !visit(value)) return;
      if (refuted !== 'all beyond') continue;
      if (goesDown) below = -reach - 1;
      else above = reach + 1;
    }
  }

  /** The best fractional number of steps along the last free direction. */
  private middle(free: number): number {
    const { cells, width } = this.tableaus[free];
    const reach = this.region.reach[free];
    if (Number.isNaN(cells[width - 1])) throw new Overflow();
    return Math.max(-reach, Math.min(reach, cells[width - 1]));
  }

  /** Takes `value` steps along the last free direction, and finds the best corner there unless it can refute the branch. */
  private enter(free: number, value: number): Refuted {
    const { cells, width } = this.region.lattice;
    const from = this.points[free];
    const point = this.points[free - 1];
    for (let column = 0; column < point.length; column++) {
      point[column] = checked(from[column] + value * cells[free * width + column]);
    }

    const parent = this.tableaus[free];
    const child = this.tableaus[free - 1];
    this.effort.spend((free + 2) * child.width);
    const way = value > this.middle(free) ? 1 : -1;
    const last = parent.width - 1;
    const distance = value - parent.cells[last];
    const edge = parent.cheapestEdge(last, distance > 0 ? 1 : -1);
    let refuted = this.refute(parent, edge, last, distance, free, way);
    if (refuted !== 'nothing') return refuted;
    const along = edge || parent.cheapestEdge(last, distance > 0 ? -1 : 1);
    if (along === 0) throw new Overflow();
    child.fixLastColumn(parent, along, value);

    let pivots = 0;
    for (let column = child.mostNegative(); column > 0 && ++pivots < MOST_PIVOTS; column = child.mostNegative()) {
      const row = child.cheapestEdge(column, 1);
      refuted = this.refute(child, row, column, -child.cells[column], free, way);
      if (refuted !== 'nothing') break;
      if (row > 0) child.pivot(row, column);
      else child.cells[column] = 0;
    }
    this.effort.spend(pivots * (free + 2) * child.width);
    return refuted;
  }

  /** Tries to refute a branch whose `column` has to move by `distance`. `edge` is the cheapest that does that, or 0. */
  private refute(
    tableau: RoughTableau,
    edge: number,
    column: number,
    distance: number,
    free: number,
    way: 1 | -1,
  ): Refuted {
    const price = edge === 0 ? Math.sign(distance) : tableau.price(edge, column);
    const miss = price * distance + (edge === 0 ? 0 : tableau.cells[TOTAL] - this.region.most[TOTAL]);
    if (!(miss > 0)) return 'nothing';
    tableau.propose(this.refuter, edge === 0 ? 0 : -1, column, price);
    const refuted = this.refuter.check(this.points[free - 1], free, way);
    if (refuted === 'nothing' && miss > NEAR_MISS) throw new Overflow();
    return refuted;
  }

  private record(point: Float64Array): void {
    const { most } = this.region;
    if (point[TOTAL] > most[TOTAL] || point.some((value) => value < 0)) return;
    this.best = { count: point[TOTAL], presses: Array.from(point.subarray(FIRST_BUTTON)) };
    most[TOTAL] = this.best.count - 1;
  }
}
