// Part 1 for a puzzle-sized machine. One word holds a whole row of the elimination: some lights in its low half, and in
// its high half the buttons that toggle just those.
import type { MachineAnswer } from '../../../../shared/machines/answer';
import { type Machine, maskOf } from '../../../../shared/machines/machine';
import { bitCount, lowestBit } from './bits';

const HALF = 15;
const LIGHTS = 2 ** HALF - 1;
/** All 2^this choices are tried. */
const MOST_FREE_BUTTONS = 6;

const pivots = new Int32Array(HALF);
/** Sets of buttons that together do nothing. */
const idle = new Int32Array(HALF);

/** Leaves larger machines, and those with no solution, to the full method. */
export function solveSmallLights({ lights, buttons }: Machine): MachineAnswer | undefined {
  if (lights.length > HALF || buttons.length > HALF) return undefined;
  let pivotCount = 0;
  let freeCount = 0;
  for (let button = 0; button < buttons.length; button++) {
    const row = cancel(maskOf(buttons[button]) | (1 << (HALF + button)), pivotCount);
    if (row & LIGHTS) pivots[pivotCount++] = row;
    else idle[freeCount++] = row;
  }
  let goal = 0;
  for (let light = 0; light < lights.length; light++) goal |= lights[light] << light;
  let solution = cancel(goal, pivotCount);
  if (solution & LIGHTS || freeCount > MOST_FREE_BUTTONS) return undefined;

  let best = solution;
  let count = bitCount(best, 0);
  // A Gray code: each choice differs from the last by one set.
  for (let choice = 1; choice < 1 << freeCount; choice++) {
    solution ^= idle[lowestBit(choice, 0)];
    if (bitCount(solution, 0) < count) count = bitCount((best = solution), 0);
  }
  const presses = new Array<number>(buttons.length);
  for (let button = 0; button < buttons.length; button++) presses[button] = (best >> (HALF + button)) & 1;
  return { kind: 'fewest', count, presses };
}

/** Clears each pivot's lowest light from a row. */
function cancel(row: number, pivotCount: number): number {
  for (let index = 0; index < pivotCount; index++) {
    const pivot = pivots[index];
    // The shift spreads the sign: all ones if the row has that light, else 0.
    row ^= pivot & ((0 - (row & pivot & -pivot)) >> 31);
  }
  return row;
}
