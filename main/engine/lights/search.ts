import type { Bits } from './bits';

/** One thread's part in a search that several divide between them. */
export interface ThreadShare {
  readonly index: number;
  readonly of: number;
  /** One number, in memory that the threads share: the fewest presses that any of them has found. */
  readonly record: Int32Array;
}

interface SearchStep {
  /** The lightest solution of this step. */
  found: Bits;
  /** How much of the proof is done, from 0 to 1. */
  done: number;
}

/**
 * A search in short steps, so that its caller can watch the clock and keep the record. If it ends, nothing in its
 * share beats the record.
 */
export type SearchSteps = Generator<SearchStep, void>;
