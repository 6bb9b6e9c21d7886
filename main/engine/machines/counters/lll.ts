import type { Effort } from '../effort';
import type { Matrix } from './matrix';

/** Two neighbours are swapped if that shrinks the earlier one's squared height below this share. */
const SWAP_BELOW = 0.9;
/** A little over a half, so that rounding errors cannot make two reductions undo each other for ever. */
const REDUCE_ABOVE = 0.51;
/** After subtracting a larger multiple than this, the floating-point picture of a row is worked out again. */
const TRUSTED_MULTIPLE = 2 ** 16;
const MOST_PASSES = 20;

/** Roughly where the solutions of interest lie, in the total and in each button. */
export interface Box {
  readonly centre: readonly number[];
  readonly sides: readonly number[];
}

/** For when nothing is known of them. */
export function unitBox(columns: number): Box {
  return { centre: new Array<number>(columns).fill(0), sides: new Array<number>(columns).fill(1) };
}

/**
 * Makes a lattice's directions short and nearly perpendicular, shortest first, and brings its point near the
 * box's centre (Lenstra, Lenstra and Lovász). Lengths are measured in sides of the box, so the first directions are
 * those that take most steps to cross it.
 *
 * Floating point only picks the steps. Each is an exact swap or subtraction of rows, so the lattice stays the same
 * whatever is picked, and a poor pick can only slow the search.
 */
export function lllReduce(lattice: Matrix, box: Box, effort: Effort): void {
  const { rows } = lattice;
  const frame = new GramSchmidt(lattice, box);
  // Enough for any honest run; only rounding errors could use them up.
  let swapsLeft = 200 * rows * rows;
  for (let row = 1; row < rows;) {
    frame.reduce(row, row);
    effort.spend(2 * row * box.sides.length * lattice.stepCost);
    let place = row;
    // The row sinks past each neighbour that it undercuts. Its height there is its own plus what it leaned on that one.
    for (let height = frame.heights[row]; place > 1 && swapsLeft > 0; place--, swapsLeft--) {
      height += frame.leans[place - 1] ** 2 * frame.heights[place - 1];
      if (height >= SWAP_BELOW * frame.heights[place - 1]) break;
      lattice.swap(place, place - 1);
    }
    row = place === row ? row + 1 : place;
  }
  frame.reduce(0, rows);
}

/** For a lattice that is reduced to the box: gives a function that brings its point near wherever the centre then is. */
export function pointMover(lattice: Matrix, box: Box, effort: Effort): () => void {
  const frame = new GramSchmidt(lattice, box);
  for (let row = 1; row < lattice.rows; row++) frame.reduce(row, row);
  return () => {
    frame.reduce(0, lattice.rows);
    effort.spend(3 * lattice.rows * box.sides.length);
  };
}

/** The part of `vector` that lies along the lattice's directions. Both are measured in sides of the box. */
export function projectOnDirections(lattice: Matrix, box: Box, vector: readonly number[], effort: Effort): number[] {
  const frame = new GramSchmidt(lattice, box);
  const projection = vector.map(() => 0);
  for (let row = 1; row < lattice.rows; row++) {
    frame.project(row, row);
    const part = frame.partOf(row);
    const lean = vector.reduce((sum, value, column) => sum + value * part[column], 0) / frame.heights[row];
    for (let column = 0; column < part.length; column++) projection[column] += lean * part[column];
    effort.spend(2 * row * part.length);
  }
  return projection;
}

/** Gram and Schmidt's perpendicular frame for the directions so far. */
class GramSchmidt {
  /** The squared length of each direction's part that is perpendicular to those before it. */
  readonly heights: Float64Array;
  /** How far the row last reduced leans along each of those parts. */
  readonly leans: Float64Array;
  private readonly parts: Float64Array;
  private readonly allLeans: Float64Array;
  private readonly scales: Float64Array;

  constructor(
    private readonly lattice: Matrix,
    private readonly box: Box,
  ) {
    const { rows } = lattice;
    const size = box.sides.length;
    const memory = new Float64Array(rows * (2 + size + rows) + size);
    this.heights = memory.subarray(0, rows);
    this.leans = memory.subarray(rows, 2 * rows);
    this.parts = memory.subarray(2 * rows, rows * (2 + size));
    this.allLeans = memory.subarray(rows * (2 + size), -size);
    this.scales = memory.subarray(-size);
    box.sides.forEach((side, column) => (this.scales[column] = 1 / side));
  }

  /** Takes from `row` the multiples of the directions before `end` that leave it leaning least. */
  reduce(row: number, end: number): void {
    const { lattice, leans, allLeans } = this;
    const { rows } = lattice;
    for (let pass = 0, trusted = false; !trusted && pass < MOST_PASSES; pass++) {
      this.project(row, end);
      trusted = true;
      for (let earlier = end - 1; earlier > 0; earlier--) {
        if (!(Math.abs(leans[earlier]) > REDUCE_ABOVE)) continue;
        const times = Math.round(leans[earlier]);
        lattice.subtract(row, earlier, times);
        leans[earlier] -= times;
        for (let before = 1; before < earlier; before++) leans[before] -= times * allLeans[earlier * rows + before];
        if (Math.abs(times) > TRUSTED_MULTIPLE) trusted = false;
      }
    }
    for (let earlier = 1; earlier < end; earlier++) allLeans[row * rows + earlier] = leans[earlier];
  }

  partOf(row: number): Float64Array {
    return this.parts.subarray(row * this.scales.length, (row + 1) * this.scales.length);
  }

  /** Works out the part of `row` that is perpendicular to the directions before `end`. */
  project(row: number, end: number): void {
    const { parts, scales, heights, leans } = this;
    const { cells, width } = this.lattice;
    const size = scales.length;
    const own = row * size;
    for (let column = 0; column < size; column++) {
      parts[own + column] = (cells[row * width + column] - (row === 0 ? this.box.centre[column] : 0)) * scales[column];
    }
    for (let earlier = 1; earlier < end; earlier++) {
      const theirs = earlier * size;
      let product = 0;
      for (let column = 0; column < size; column++) product += parts[own + column] * parts[theirs + column];
      const lean = (leans[earlier] = heights[earlier] > 0 ? product / heights[earlier] : 0);
      if (lean === 0) continue;
      for (let column = 0; column < size; column++) parts[own + column] -= lean * parts[theirs + column];
    }
    let height = 0;
    for (let column = 0; column < size; column++) height += parts[own + column] * parts[own + column];
    heights[row] = height;
  }
}
