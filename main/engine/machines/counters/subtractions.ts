import { FIRST_BUTTON, TOTAL } from './lattice';
import { checked, type Matrix } from './matrix';

const MOST = 1024;

/**
 * Notes which rows were taken from which, so that only the rows that are wanted in the end need have their presses
 * worked out. Row 0 starts as no presses, and every other row as one press of the button that has that column.
 */
export class Subtractions {
  private length = 0;
  private readonly targets = new Int32Array(MOST);
  private readonly sources = new Int32Array(MOST);
  private readonly times = new Float64Array(MOST);

  clear(): void {
    this.length = 0;
  }

  hasRoomFor(count: number): boolean {
    return this.length + count <= MOST;
  }

  add(target: number, source: number, times: number): void {
    const at = this.length++;
    this.targets[at] = target;
    this.sources[at] = source;
    this.times[at] = times;
  }

  /** Reads the notes backwards: whatever `row` holds of a target, it has lost that many multiples of the source. */
  writePresses(row: number, { cells, width }: Matrix, place: number): void {
    const { targets, sources, times } = this;
    const start = place * width;
    for (let column = 0; column < width; column++) cells[start + column] = +(column === row);
    for (let note = this.length - 1; note >= 0; note--) {
      const source = start + sources[note];
      cells[source] = checked(cells[source] - times[note] * cells[start + targets[note]]);
    }
    let total = 0;
    for (let column = FIRST_BUTTON; column < width; column++) total += cells[start + column];
    cells[start + TOTAL] = checked(total);
  }
}
