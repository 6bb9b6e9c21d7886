import { LIMITS } from '../../../../shared/limits';
import type { Machine } from '../../../../shared/machines/machine';
import { bitCount, hasBit, highWord, lowestBit, lowWord } from './bits';

const words = (): Int32Array => new Int32Array(LIMITS.machineButtons);

/**
 * Gaussian elimination modulo 2. It sorts the buttons into pivots, which are independent, and free buttons, each of
 * which does the same as some set of pivots: its stand-ins. Every solution is then one choice of free buttons, together
 * with the goal's pivots toggled by the stand-ins of those chosen. An instance is reused, to spare the allocations.
 */
export class Elimination {
  pivotCount = 0;
  freeCount = 0;
  readonly pivots = words();
  readonly free = words();
  /** For each free button, its stand-ins, as bits that index `pivots`. */
  readonly standInsLow = words();
  readonly standInsHigh = words();
  /** The pivots that make the goal by themselves. */
  goalLow = 0;
  goalHigh = 0;

  // Row i toggles the lights `lights[i]` by pressing the pivots `made[i]`. No later row toggles its `lead` light.
  private readonly lead = words();
  private readonly lightsLow = words();
  private readonly lightsHigh = words();
  private readonly madeLow = words();
  private readonly madeHigh = words();
  /** What `cancel` could not cancel, and the pivots that it used. */
  private readonly rest = new Int32Array(4);

  /** Buttons early in `order` are preferred as pivots. Says whether the goal can be reached. */
  run({ lights, buttons }: Machine, order?: readonly number[]): boolean {
    const { rest } = this;
    this.pivotCount = this.freeCount = 0;
    for (let turn = 0; turn < buttons.length; turn++) {
      const button = order ? order[turn] : turn;
      const wires = buttons[button];
      let low = 0;
      let high = 0;
      for (let wire = 0; wire < wires.length; wire++) {
        if (wires[wire] < 32) low |= 1 << wires[wire];
        else high |= 1 << wires[wire];
      }
      if (this.cancel(low, high)) this.addFree(button);
      else this.addPivot(button);
    }
    let low = 0;
    let high = 0;
    for (let light = 0; light < lights.length; light++) {
      if (light < 32) low |= lights[light] << light;
      else high |= lights[light] << light;
    }
    const reachable = this.cancel(low, high);
    this.goalLow = rest[2];
    this.goalHigh = rest[3];
    return reachable;
  }

  /** The solution that presses these free buttons, given by their places in `free`. */
  pressesWith(chosen: readonly number[], machine: Machine): number[] {
    const presses = machine.buttons.map(() => 0);
    let { goalLow: low, goalHigh: high } = this;
    for (const place of chosen) {
      presses[this.free[place]] = 1;
      low ^= this.standInsLow[place];
      high ^= this.standInsHigh[place];
    }
    for (let pivot = 0; pivot < this.pivotCount; pivot++) if (hasBit(low, high, pivot)) presses[this.pivots[pivot]] = 1;
    return presses;
  }

  /**
   * After a failed run: lights of which every button toggles an even number, and the goal an odd number.
   * Start from a light that is left over, and let each row's lead even that row out, last row first.
   */
  witness(): number[] {
    const leftOver = lowestBit(this.rest[0], this.rest[1]);
    const lights = [leftOver];
    let low = lowWord(leftOver);
    let high = highWord(leftOver);
    for (let row = this.pivotCount - 1; row >= 0; row--) {
      if (bitCount(low & this.lightsLow[row], high & this.lightsHigh[row]) % 2 === 0) continue;
      lights.push(this.lead[row]);
      low |= lowWord(this.lead[row]);
      high |= highWord(this.lead[row]);
    }
    return lights.sort((a, b) => a - b);
  }

  /** Clears every lead light from a pattern, and says whether that cleared it all. */
  private cancel(low: number, high: number): boolean {
    const { rest, lead, lightsLow, lightsHigh, madeLow, madeHigh } = this;
    let usedLow = 0;
    let usedHigh = 0;
    for (let row = 0; row < this.pivotCount; row++) {
      // All ones if the lead is lit, else 0: a branch here would be mispredicted half of the time.
      const take = -(((lead[row] < 32 ? low : high) >>> lead[row]) & 1);
      low ^= lightsLow[row] & take;
      high ^= lightsHigh[row] & take;
      usedLow ^= madeLow[row] & take;
      usedHigh ^= madeHigh[row] & take;
    }
    rest[0] = low;
    rest[1] = high;
    rest[2] = usedLow;
    rest[3] = usedHigh;
    return (low | high) === 0;
  }

  private addFree(button: number): void {
    const place = this.freeCount++;
    this.free[place] = button;
    this.standInsLow[place] = this.rest[2];
    this.standInsHigh[place] = this.rest[3];
  }

  private addPivot(button: number): void {
    const { rest } = this;
    const row = this.pivotCount++;
    this.pivots[row] = button;
    this.lead[row] = lowestBit(rest[0], rest[1]);
    this.lightsLow[row] = rest[0];
    this.lightsHigh[row] = rest[1];
    this.madeLow[row] = rest[2] | lowWord(row);
    this.madeHigh[row] = rest[3] | highWord(row);
  }
}
