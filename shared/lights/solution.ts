import type { Board } from '../board/board';

/** A way to turn every light on. There are 2^nullity ways in all, order and repeated presses aside. */
export interface Solved {
  readonly kind: 'solved';
  readonly nullity: number;
  /** A 1 for each light to press. */
  readonly presses: Board;
  readonly count: number;
  /** Whether it is proved that no solution is shorter. */
  readonly fewest: boolean;
}

export interface DeadEnd {
  readonly kind: 'dead end';
  readonly nullity: number;
  /** A 1 for each of a set of lights: every press flips an even number of them, and an odd number of them are off. */
  readonly witness: Board;
}

export type SolveResult = Solved | DeadEnd;

export interface SearchProgress {
  /** The share of the proof that is done, from 0 to 1. It stays 0 where there are too many solutions to prove. */
  readonly done: number;
  /** The fewest presses found so far. */
  readonly best: number;
}
