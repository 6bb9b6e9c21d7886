/** Asked every few milliseconds of a long search, and never in a short one. False stops the search. */
export type MayContinue = () => boolean;

/** In steps of an inner loop. */
const STEPS_BETWEEN_QUESTIONS = 2_000_000;

/** Unwinds a search that was told to stop. Whoever holds the best solution so far catches it. */
export class Stopped extends Error {}

/** Counts work rather than time, so that the engine needs no clock and a stopped search can be repeated exactly. */
export class Effort {
  private credit = STEPS_BETWEEN_QUESTIONS;

  constructor(private readonly mayContinue: MayContinue) {}

  spend(steps: number): void {
    this.credit -= steps;
    if (this.credit > 0) return;
    this.credit = STEPS_BETWEEN_QUESTIONS;
    if (!this.mayContinue()) throw new Stopped();
  }
}
