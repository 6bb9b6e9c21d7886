import { FIRST_BUTTON, TOTAL } from '../lattice';
import type { Refuter } from './refuter';
import type { Region } from './region';

/** Anything smaller may be a rounding error. */
const NOISE = 1e-7;
/** Added to each cost, so that among edges that cost the same the steepest is taken, which keeps errors small. */
const TIE_BREAK = 1e-11;

/** The tableau of simplex.ts in plain floating point. It proposes branches and weights, and is never believed. */
export class RoughTableau {
  readonly width: number;
  readonly cells: Float64Array;
  /** The column of each edge's own button, which it moves by 1 or -1. */
  private readonly owners: Int32Array;

  /** Row 0 is the corner, and there is an edge for each direction that is still free. */
  constructor(
    readonly rows: number,
    private readonly columns: number,
  ) {
    this.width = columns + rows - 1;
    this.cells = new Float64Array(rows * this.width);
    this.owners = new Int32Array(rows);
  }

  load({ tableau, owners }: Region): void {
    for (let at = 0; at < this.cells.length; at++) this.cells[at] = tableau.cells[at] / tableau.denominator;
    this.owners.set(owners);
  }

  /** The button that is furthest below zero, measured along the edges; 0 if there is none. */
  mostNegative(): number {
    const { cells, width, columns } = this;
    let worst = 0;
    let furthest = 0;
    for (let column = FIRST_BUTTON; column < columns; column++) {
      const value = cells[column];
      if (value > -NOISE) continue;
      let pull = NOISE;
      for (let at = width + column; at < cells.length; at += width)
        pull += cells[at] * (cells[at] + Math.abs(cells[at]));
      if (value * value <= furthest * pull) continue;
      worst = column;
      furthest = (value * value) / pull;
    }
    return worst;
  }

  /** Of the edges that move `column` this way, the one that does so most cheaply; 0 if there is none. */
  cheapestEdge(column: number, way: number): number {
    const { cells, width, rows } = this;
    let cheapest = 0;
    let least = Infinity;
    for (let row = 1; row < rows; row++) {
      const slope = cells[row * width + column] * way;
      const cost = cells[row * width + TOTAL] + TIE_BREAK;
      if (slope < NOISE || cost >= least * slope) continue;
      cheapest = row;
      least = cost / slope;
    }
    return cheapest;
  }

  /** What the total gains along this edge for each 1 that `column` gains. */
  price(row: number, column: number): number {
    return this.cells[row * this.width + TOTAL] / this.cells[row * this.width + column];
  }

  /** Weights the total and `column` as given, and each edge's own button so that no edge changes the sum. */
  propose(refuter: Refuter, totalWeight: number, column: number, weight: number): void {
    const { cells, width, rows, owners } = this;
    refuter.clear();
    refuter.add(TOTAL, totalWeight);
    if (column < this.columns) refuter.add(column, weight);
    for (let row = 1, start = width; row < rows; row++, start += width) {
      const change = totalWeight * cells[start + TOTAL] + weight * cells[start + column];
      refuter.add(owners[row], -change * cells[start + owners[row]]);
    }
  }

  /** Slides the corner along an edge until the button in `column` is at zero, and makes that the edge's own button. */
  pivot(row: number, column: number): void {
    const { cells, width } = this;
    const from = row * width;
    const scale = 1 / cells[from + column];
    for (let at = from; at < from + width; at++) cells[at] *= scale;
    cells[from + column] = 1;
    for (let to = 0; to < cells.length; to += width) {
      const times = cells[to + column];
      if (to === from || times === 0) continue;
      for (let i = to, j = from, end = to + width; i < end; i++, j++) cells[i] -= times * cells[j];
    }
    this.owners[row] = column;
  }

  /** Becomes `parent`, with its corner slid along an edge until its last column has `value`, and without that edge. */
  fixLastColumn(parent: RoughTableau, row: number, value: number): void {
    const { cells, width, owners } = this;
    const old = parent.cells;
    const along = row * parent.width;
    const scale = 1 / old[along + width];
    for (let from = 0, to = 0; from < parent.rows; from++) {
      if (from === row) continue;
      const start = from * parent.width;
      const times = (old[start + width] - (from === 0 ? value : 0)) * scale;
      for (let i = start, j = along, k = to * width, end = k + width; k < end; i++, j++, k++) {
        cells[k] = old[i] - times * old[j];
      }
      owners[to++] = parent.owners[from];
    }
  }
}
