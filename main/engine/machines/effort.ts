import { BranchTable, type ShareMemory } from './branch-table';

/** Asked every few milliseconds of a long search, and never in a short one. False stops the search. */
export type MayContinue = () => boolean;

/** In steps of an inner loop. */
const STEPS_BETWEEN_QUESTIONS = 2_000_000;

/** Unwinds a search that was told to stop. Whoever holds the best solution so far catches it. */
export class Stopped extends Error {}

/** Counts work rather than time, so that the engine needs no clock and a stopped search can be repeated exactly. */
export class Effort {
  private credit = STEPS_BETWEEN_QUESTIONS;

  #branches: BranchTable | undefined;

  constructor(
    private readonly mayContinue: MayContinue,
    private readonly share?: ShareMemory,
  ) {}

  /** The work that other threads have done on the same search, if there are any. */
  get branches(): BranchTable {
    return (this.#branches ??= new BranchTable(this.share));
  }

  spend(steps: number): void {
    this.credit -= steps;
    if (this.credit > 0) return;
    this.credit = STEPS_BETWEEN_QUESTIONS;
    if (this.mayContinue()) return;
    // The next section is still begun.
    this.branches.leave();
    throw new Stopped();
  }
}
