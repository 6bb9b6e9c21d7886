import type { Matrix } from './matrix';
import type { Box } from './lll';

/** A column that never varied is still given this much room. */
const LEAST_SIDE = 0.125;

/** Learns the shape of the region being searched, from the corners that the search visits. */
export class Survey {
  private readonly least: number[];
  private readonly most: number[];

  constructor(columns: number) {
    this.least = new Array<number>(columns).fill(Infinity);
    this.most = new Array<number>(columns).fill(-Infinity);
  }

  add({ cells, denominator }: Matrix): void {
    const { least, most } = this;
    for (let column = 0; column < least.length; column++) {
      const value = cells[column] / denominator;
      if (value < least[column]) least[column] = value;
      if (value > most[column]) most[column] = value;
    }
  }

  get box(): Box {
    const { least, most } = this;
    return {
      centre: least.map((value, column) => (value + most[column]) / 2),
      sides: least.map((value, column) => most[column] - value + LEAST_SIDE),
    };
  }
}
