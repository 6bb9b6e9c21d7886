import type { Machine } from '../../../../shared/machines/machine';
import type { Effort } from '../effort';
import { bitCount } from './bits';
import type { Elimination } from './elimination';

/** The shortest solution met so far, which every way of searching reads and improves. */
export class Shortest {
  count: number;
  presses: number[];

  constructor(
    readonly machine: Machine,
    readonly effort: Effort,
    start: Elimination,
  ) {
    this.count = bitCount(start.goalLow, start.goalHigh);
    this.presses = start.pressesWith([], machine);
  }

  improve(count: number, presses: number[]): void {
    this.count = count;
    this.presses = presses;
  }
}

/** Tries every choice of exactly `size` free buttons, one by one. */
export function tryChoices(form: Elimination, size: number, shortest: Shortest): void {
  if (size > 0) return extend(form, shortest, [], size, 0, form.goalLow, form.goalHigh);
  const count = bitCount(form.goalLow, form.goalHigh);
  if (count < shortest.count) shortest.improve(count, form.pressesWith([], shortest.machine));
}

function extend(
  form: Elimination,
  shortest: Shortest,
  chosen: number[],
  size: number,
  from: number,
  low: number,
  high: number,
): void {
  const { standInsLow, standInsHigh, freeCount } = form;
  const missing = size - chosen.length;
  if (missing > 1) {
    for (let place = from; place <= freeCount - missing; place++) {
      chosen.push(place);
      extend(form, shortest, chosen, size, place + 1, low ^ standInsLow[place], high ^ standInsHigh[place]);
      chosen.pop();
    }
    return;
  }
  for (let place = from; place < freeCount; place++) {
    const count = size + bitCount(low ^ standInsLow[place], high ^ standInsHigh[place]);
    if (count < shortest.count) shortest.improve(count, form.pressesWith([...chosen, place], shortest.machine));
  }
  shortest.effort.spend(2 * (freeCount - from) + 8);
}
