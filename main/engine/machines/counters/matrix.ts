/** A number outgrew what doubles hold exactly. The work starts again on `WideMatrix`. */
export class Overflow extends Error {}

/** Every entry stays below this, which leaves `mix` the margin that it needs. */
const LIMIT = 2 ** 49;
/** Adding this to a double below 2^51 and taking it away again gives the nearest whole number. */
const ROUNDER = 1.5 * 2 ** 52;

export const nearestWhole = (value: number): number => value + ROUNDER - ROUNDER;

/** A product too large to be exact leaves a difference that is far past the limit, so checking that is enough. */
export function checked(difference: number): number {
  if (Math.abs(difference) >= LIMIT) throw new Overflow();
  return difference;
}

/**
 * Rows of whole numbers over one positive denominator, held exactly in doubles. Row 0 is a point; the rest are
 * directions. `WideMatrix` does the same arithmetic in BigInt.
 */
export class Matrix {
  rows = 0;
  width = 0;
  /** Row after row. Callers may trust each sign; a size they may use only to choose between steps that are all valid. */
  cells = new Float64Array(256);
  denominator = 1;
  /** What work on one entry costs, in the steps that `Effort` counts. */
  readonly stepCost: number = 1;
  // What `movePoint` leaves for `turnDirections`.
  private previousDenominator = 1;
  private pivotSize = 0;

  get isWide(): boolean {
    return false;
  }

  /** Makes room for a new shape, whose entries are then unknown. */
  resize(rows: number, width: number): void {
    this.rows = rows;
    this.width = width;
    if (this.cells.length < rows * width) this.cells = new Float64Array(rows * width);
  }

  /** All zeros, over 1. */
  clear(rows: number, width: number): void {
    this.resize(rows, width);
    this.cells.fill(0, 0, rows * width);
    this.denominator = 1;
  }

  at(row: number, column: number): number {
    return this.cells[row * this.width + column];
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.width + column] = value;
  }

  /** Copies the first `width` entries of each of `source`'s rows. */
  copyColumns(source: Matrix, width: number): void {
    for (let row = 0; row < source.rows; row++) {
      for (let column = 0; column < width; column++) this.set(row, column, source.at(row, column));
    }
  }

  /** Becomes the first `width` columns of a matrix whose denominator is 1. */
  copy(source: Matrix, width: number): void {
    this.clear(source.rows, width);
    this.copyColumns(source, width);
  }

  swap(a: number, b: number): void {
    const { cells, width } = this;
    for (let i = a * width, j = b * width, end = i + width; i < end; i++, j++) {
      const kept = cells[i];
      cells[i] = cells[j];
      cells[j] = kept;
    }
  }

  /** Forgets a direction. The last one takes its row; past `column`, both must be all zeros. */
  drop(row: number, column: number): void {
    const { cells, width } = this;
    if (row === --this.rows) return;
    for (let i = row * width, j = this.rows * width, end = i + column; i <= end; i++, j++) cells[i] = cells[j];
  }

  negate(row: number): void {
    const { cells, width } = this;
    for (let i = row * width, end = i + width; i < end; i++) cells[i] = 0 - cells[i];
  }

  /** Takes a whole multiple of row `source` from row `target`. */
  subtract(target: number, source: number, times: number): void {
    const { cells, width } = this;
    for (let i = target * width, j = source * width, end = i + width; i < end; i++, j++) {
      cells[i] = checked(cells[i] - times * cells[j]);
    }
  }

  /**
   * Takes from every other row the whole multiple of `source` that brings its entry in `column` nearest to 0. Past that
   * column `source` must be all zeros. Says whether that left no other direction with an entry in the column.
   */
  reduceBy(source: number, column: number): boolean {
    const { cells, width, rows } = this;
    const from = source * width;
    const inverse = 1 / cells[from + column];
    let cleared = true;
    for (let to = 0, end = rows * width; to < end; to += width) {
      if (cells[to + column] === 0 || to === from) continue;
      const times = nearestWhole(cells[to + column] * inverse);
      for (let i = to, j = from, last = to + column; i <= last; i++, j++) {
        cells[i] = checked(cells[i] - times * cells[j]);
      }
      if (cells[to + column] !== 0 && to > 0) cleared = false;
    }
    return cleared;
  }

  /** The point's value in this column, rounded down. */
  floor(column: number): number {
    // A fraction is at least 1/denominator from a whole number, which is more than the division's error.
    return Math.floor(this.cells[column] / this.denominator);
  }

  isWhole(column: number): boolean {
    return this.floor(column) * this.denominator === this.cells[column];
  }

  /** Whether the point's value in this column is above a whole number. */
  exceeds(column: number, bound: number): boolean {
    return this.cells[column] > bound * this.denominator;
  }

  /** Whether row `a` comes before row `b` in dictionary order, once each is scaled to move `column` by one. */
  precedes(a: number, b: number, column: number): boolean {
    const { cells, width } = this;
    const scaleA = Math.abs(cells[b * width + column]);
    const scaleB = Math.abs(cells[a * width + column]);
    for (let i = a * width, j = b * width, end = i + width; i < end; i++, j++) {
      const left = cells[i] * scaleA;
      const right = cells[j] * scaleB;
      // Rounding can make two large products equal, but it cannot swap them.
      if (left !== right) return left < right;
      if (Math.abs(left) <= Number.MAX_SAFE_INTEGER) continue;
      const difference = BigInt(cells[i]) * BigInt(scaleA) - BigInt(cells[j]) * BigInt(scaleB);
      if (difference !== 0n) return difference < 0n;
    }
    return false;
  }

  /**
   * The first half of a pivot, from `source` (which may be this matrix) into this one: slides the point along `row`
   * until `column` has `value`. The directions are stale until `turnDirections`, which a dead end never needs.
   */
  movePoint(source: this, row: number, column: number, value: number): void {
    const pivot = source.at(row, column);
    const scaled = value * source.denominator;
    if (Math.abs(scaled) >= LIMIT) throw new Overflow();
    this.previousDenominator = source.denominator;
    this.denominator = Math.abs(pivot);
    this.pivotSize = source.sizeOf(row);
    this.mix(source, 0, 0, row, Math.sign(pivot) * (source.cells[column] - scaled));
  }

  /** The second half: makes every other direction leave `column` alone. Into a smaller matrix, `row` is dropped. */
  turnDirections(source: this, row: number, column: number): void {
    const sign = Math.sign(source.at(row, column));
    for (let from = 1, to = 1; from < source.rows; from++) {
      if (from !== row) this.mix(source, from, to++, row, sign * source.at(from, column));
      else if (source === this) to++;
    }
  }

  private sizeOf(row: number): number {
    const { cells, width } = this;
    let size = 0;
    for (let i = row * width, end = i + width; i < end; i++) size += Math.abs(cells[i]);
    return size;
  }

  /**
   * Row `to` becomes (row `from` * new denominator - row `pivotRow` * factor) / old denominator. Each result is a
   * determinant, and so whole (Bareiss). Its error in doubles is at most 2^-51 of the sizes checked below, so under a
   * quarter: the nearest whole number is the exact one.
   */
  private mix(source: this, from: number, to: number, pivotRow: number, factor: number): void {
    const { cells, width, previousDenominator } = this;
    const old = source.cells;
    const keep = this.denominator / previousDenominator;
    const take = factor / previousDenominator;
    let size = Math.abs(take) * this.pivotSize;
    let i = from * source.width;
    let j = pivotRow * source.width;
    for (let k = to * width, end = k + width; k < end; i++, j++, k++) {
      size += Math.abs((cells[k] = nearestWhole(old[i] * keep - old[j] * take)));
    }
    if (size >= LIMIT) throw new Overflow();
  }
}
