// Taking a lattice's first direction out of the question (Fourier and Motzkin). Two columns that it moves in opposite
// ways have a weighted sum that it leaves alone. Just where no such sum is negative, and no column that it does not move,
// some fraction of a step along it leaves every column at 0 or more.
import { LIMITS } from '../../../../shared/limits';
import { FIRST_BUTTON, TOTAL } from './lattice';
import { checked, type Matrix } from './matrix';

/** The shadow of so many buttons has no more columns than a lattice may have, and is still quick to work on. */
export const MOST_SHADOW_BUTTONS = 16;

const downs = new Int32Array(LIMITS.machineButtons);

/** Puts the columns that the first direction lowers in `downs`, and says how many there are. */
function listDowns({ cells, width }: Matrix, end: number): number {
  let count = 0;
  for (let column = FIRST_BUTTON; column < end; column++) {
    downs[count] = column;
    count += +(cells[width + column] < 0);
  }
  return count;
}

/** Makes `shadow` a lattice of the point and the other directions, whose columns are those sums. Its totals are 0. */
export function castShadow(shadow: Matrix, lattice: Matrix, end: number): void {
  const downCount = listDowns(lattice, end);
  let width = FIRST_BUTTON;
  for (let up = FIRST_BUTTON; up < end; up++) width += lattice.at(1, up) > 0 ? downCount : +(lattice.at(1, up) === 0);
  shadow.resize(lattice.rows - 1, width);
  for (let row = 0; row < shadow.rows; row++) {
    const from = row === 0 ? 0 : row + 1;
    shadow.set(row, TOTAL, 0);
    for (let up = FIRST_BUTTON, column = FIRST_BUTTON; up < end; up++) {
      const rise = lattice.at(1, up);
      const entry = lattice.at(from, up);
      if (rise === 0) shadow.set(row, column++, entry);
      for (let index = 0; rise > 0 && index < downCount; index++) {
        const down = downs[index];
        shadow.set(row, column++, checked(rise * lattice.at(from, down) - checked(lattice.at(1, down) * entry)));
      }
    }
  }
}

/** The fewest steps along the second of two directions that fractions allow. It uses each sum without keeping it. */
export function firstLine(lattice: Matrix, end: number): number {
  const { cells, width } = lattice;
  const second = 2 * width;
  const downCount = listDowns(lattice, end);
  let least = -Infinity;
  for (let up = FIRST_BUTTON; up < end; up++) {
    const rise = cells[width + up];
    if (rise === 0 && cells[second + up] > 0) least = Math.max(least, Math.ceil(-cells[up] / cells[second + up]));
    if (rise <= 0) continue;
    for (let index = 0; index < downCount; index++) {
      const down = downs[index];
      const fall = -cells[width + down];
      const slope = checked(checked(fall * cells[second + up]) + rise * cells[second + down]);
      const value = checked(checked(fall * cells[up]) + rise * cells[down]);
      if (slope > 0 && value + least * slope < 0) least = Math.ceil(-value / slope);
    }
  }
  return least;
}
