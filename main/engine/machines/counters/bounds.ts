import type { MachineAnswer, Solution } from '../../../../shared/machines/answer';
import { type Machine, sumOf } from '../../../../shared/machines/machine';

/** What has been proved and found for one machine. It outlives any one search. */
export class Bounds {
  /** No solution is shorter than this. */
  atLeast = 0;
  best: Solution | undefined;
  /** No solution is longer than this, as every press worth making raises some counter. */
  readonly atMost: number;

  constructor({ targets }: Machine) {
    this.atMost = sumOf(targets);
  }

  /** The largest total that would be news. */
  get worthFinding(): number {
    return this.best ? this.best.count - 1 : this.atMost;
  }

  get areClosed(): boolean {
    return this.atLeast > this.worthFinding;
  }

  /** For a search that was stopped. */
  soFar(): MachineAnswer {
    const { atLeast, best } = this;
    return best?.count === atLeast ? { kind: 'fewest', ...best } : { kind: 'unproved', atLeast, best };
  }
}
