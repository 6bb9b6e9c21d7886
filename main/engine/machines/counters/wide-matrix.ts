import { magnitude } from '../../../../shared/machines/fraction';
import { Matrix } from './matrix';

/** `Matrix` without a limit. The entries are BigInts, and `cells` holds the nearest doubles. */
export class WideMatrix extends Matrix {
  override readonly stepCost = 30;
  private exact: bigint[] = [];
  exactDenominator = 1n;
  private exactPrevious = 1n;

  override get isWide(): boolean {
    return true;
  }

  override resize(rows: number, width: number): void {
    super.resize(rows, width);
    while (this.exact.length < rows * width) this.exact.push(0n);
  }

  override clear(rows: number, width: number): void {
    super.clear(rows, width);
    this.exact.fill(0n);
    this.exactDenominator = 1n;
  }

  override set(row: number, column: number, value: number): void {
    this.store(row * this.width + column, BigInt(value));
  }

  override copyColumns(source: Matrix, width: number): void {
    if (!(source instanceof WideMatrix)) return super.copyColumns(source, width);
    for (let row = 0; row < source.rows; row++) {
      for (let column = 0; column < width; column++) this.store(row * this.width + column, source.entry(row, column));
    }
  }

  override swap(a: number, b: number): void {
    super.swap(a, b);
    const { exact, width } = this;
    for (let i = a * width, j = b * width, end = i + width; i < end; i++, j++)
      [exact[i], exact[j]] = [exact[j], exact[i]];
  }

  override drop(row: number): void {
    this.swap(row, --this.rows);
  }

  override negate(row: number): void {
    for (let i = row * this.width, end = i + this.width; i < end; i++) this.store(i, -this.exact[i]);
  }

  override subtract(target: number, source: number, times: number): void {
    const { exact, width } = this;
    const factor = BigInt(times);
    for (let i = target * width, j = source * width, end = i + width; i < end; i++, j++) {
      if (exact[j] !== 0n) this.store(i, exact[i] - factor * exact[j]);
    }
  }

  override reduceBy(source: number, column: number): boolean {
    let cleared = true;
    for (let row = 0; row < this.rows; row++) {
      if (row === source) continue;
      const times = Math.round(this.at(row, column) / this.at(source, column));
      if (times !== 0) this.subtract(row, source, times);
      if (row > 0 && this.at(row, column) !== 0) cleared = false;
    }
    return cleared;
  }

  override floor(column: number): number {
    const value = this.exact[column];
    const floor = Number((value < 0n ? value - this.exactDenominator + 1n : value) / this.exactDenominator);
    if (!Number.isSafeInteger(floor)) throw new Error('A coordinate is too large to branch on.');
    return floor;
  }

  override isWhole(column: number): boolean {
    return this.exact[column] % this.exactDenominator === 0n;
  }

  override exceeds(column: number, bound: number): boolean {
    return this.exact[column] > BigInt(bound) * this.exactDenominator;
  }

  override precedes(a: number, b: number, column: number): boolean {
    const scaleA = magnitude(this.entry(b, column));
    const scaleB = magnitude(this.entry(a, column));
    for (let at = 0; at < this.width; at++) {
      const difference = this.entry(a, at) * scaleA - this.entry(b, at) * scaleB;
      if (difference !== 0n) return difference < 0n;
    }
    return false;
  }

  override movePoint(source: this, row: number, column: number, value: number): void {
    const pivot = source.entry(row, column);
    const distance = source.exact[column] - BigInt(value) * source.exactDenominator;
    this.exactPrevious = source.exactDenominator;
    this.exactDenominator = magnitude(pivot);
    this.denominator = Number(this.exactDenominator);
    this.mixExactly(source, 0, 0, row, pivot < 0n ? -distance : distance);
  }

  override turnDirections(source: this, row: number, column: number): void {
    const sign = source.entry(row, column) < 0n ? -1n : 1n;
    for (let from = 1, to = 1; from < source.rows; from++) {
      if (from !== row) this.mixExactly(source, from, to++, row, sign * source.entry(from, column));
      else if (source === this) to++;
    }
  }

  entry(row: number, column: number): bigint {
    return this.exact[row * this.width + column];
  }

  private store(index: number, value: bigint): void {
    this.exact[index] = value;
    this.cells[index] = Number(value);
  }

  private mixExactly(source: this, from: number, to: number, pivotRow: number, factor: bigint): void {
    for (let column = 0; column < this.width; column++) {
      const kept = source.entry(from, column);
      const taken = source.entry(pivotRow, column);
      const mixed =
        kept === 0n && taken === 0n ? 0n : (kept * this.exactDenominator - taken * factor) / this.exactPrevious;
      this.store(to * this.width + column, mixed);
    }
  }
}
