import { sumOf } from '../../../../shared/machines/machine';
import { PRICE, Shares } from './shares';
import type { Shortest } from './shortest';

const MOST_SWEEPS = 20;
/** Sweeping stops once this many more, gaining as the last did, would still not cut the branch off. */
const PATIENCE = 4;

/** Branch and bound, for buttons with few wires: their shortest solutions are too long to be covered by size. */
export class SparseSearch {
  /** No solution that has not been met is shorter than this. */
  atLeast = 0;
  private readonly shares: Shares;
  private readonly presses: number[];
  private readonly sweepCost: number;
  private stepsLeft = 0;

  constructor(private readonly shortest: Shortest) {
    const { machine } = shortest;
    this.shares = new Shares(machine);
    this.presses = machine.buttons.map(() => 0);
    const wires = sumOf(machine.buttons.map(({ length }) => length));
    this.sweepCost = wires * (4 + wires / machine.lights.length);
  }

  /** Rules out one length after another, for about this many steps. */
  runFor(steps: number): void {
    this.stepsLeft = steps;
    while (this.atLeast < this.shortest.count) {
      this.explore(0);
      if (this.stepsLeft < 0) return;
      this.atLeast++;
    }
  }

  /** Looks for a solution of `atLeast` presses, of which `count` have been made. */
  private explore(count: number): void {
    const { shortest, shares } = this;
    if (this.stepsLeft < 0 || shortest.count <= this.atLeast) return;
    if (!shares.wrong.includes(1)) return shortest.improve(count, [...this.presses]);
    if (count === this.atLeast || this.costsMoreThan((this.atLeast - count) * PRICE)) return;
    const button = shares.likeliestButton();
    if (button === undefined) return;

    shares.withdraw(button);
    this.toggle(button);
    this.explore(count + 1);
    this.toggle(button);
    this.explore(count);
    shares.offer(button);
  }

  private costsMoreThan(budget: number): boolean {
    for (let sweep = 0, last = -Infinity; sweep < MOST_SWEEPS; sweep++) {
      this.stepsLeft -= this.sweepCost;
      this.shortest.effort.spend(this.sweepCost);
      const bound = this.shares.rebalance();
      if (bound > budget) return true;
      if (bound + PATIENCE * (bound - last) <= budget) break;
      last = bound;
    }
    return false;
  }

  private toggle(button: number): void {
    this.presses[button] ^= 1;
    this.shares.toggle(button);
  }
}
