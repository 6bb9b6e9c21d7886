import { nearestWhole } from '../matrix';
import type { Region } from './region';

/** What a weighted sum rules out: nothing, this number of steps along the last direction, or all from there outwards. */
export type Refuted = 'nothing' | 'this value' | 'all beyond';

/** The largest weight is scaled to this before all are rounded. It leaves 21 bits for what they multiply. */
const LARGEST_WEIGHT = 2 ** 32;

/**
 * Proves that a branch holds no solution. A weighted sum of columns can be read in two ways. By the columns' limits it
 * is at least one number, and by the steps that the branch can still take it is at most another. If the first is the
 * larger, there is no solution. That holds for any weights at all, and is worked out in whole numbers, so it does not
 * matter that the weights come from floating point.
 */
export class Refuter {
  private readonly columns: Int32Array;
  private readonly weights: Float64Array;
  private terms = 0;

  constructor(private readonly region: Region) {
    this.columns = new Int32Array(region.lattice.rows + 2);
    this.weights = new Float64Array(region.lattice.rows + 2);
  }

  clear(): void {
    this.terms = 0;
  }

  add(column: number, weight: number): void {
    this.columns[this.terms] = column;
    this.weights[this.terms++] = weight;
  }

  /** The branch is `point` plus any steps along the directions before `last`. Beyond it, `last` is stepped this `way`. */
  check(point: Float64Array, last: number, way: 1 | -1): Refuted {
    const { columns, weights, terms } = this;
    const { most, reach, lattice } = this.region;
    const { cells, width } = lattice;
    let largest = 0;
    for (let term = 0; term < terms; term++) largest = Math.max(largest, Math.abs(weights[term]));

    // How far the sum must rise from the point. `size` bounds every partial result, so all are exact if it is.
    let needed = 0;
    let size = 0;
    const scale = LARGEST_WEIGHT / largest;
    for (let term = 0; term < terms; term++) {
      const weight = (weights[term] = nearestWhole(weights[term] * scale));
      const part = weight * ((weight < 0 ? most[columns[term]] : 0) - point[columns[term]]);
      needed += part;
      size += Math.abs(part);
    }

    let slope = 0;
    for (let direction = 1; direction <= last; direction++) {
      slope = 0;
      for (let term = 0, start = direction * width; term < terms; term++) {
        const part = weights[term] * cells[start + columns[term]];
        slope += part;
        size += Math.abs(part);
      }
      // A product too large to be exact leaves `needed` below zero all the same.
      if (direction < last) needed -= Math.abs(slope) * reach[direction];
    }
    if (!(needed > 0 && size <= Number.MAX_SAFE_INTEGER)) return 'nothing';
    return slope * way * 2 * reach[last] < needed ? 'all beyond' : 'this value';
  }
}
