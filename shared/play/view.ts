// What the Play screen draws.
import type { Cell } from '../board/board';
import type { Puzzle } from '../board/puzzle';
import type { Forecast } from '../lights/forecast';
import type { Part, Speed } from './parts';
import type { Setup } from './setup';

/** A press follows the rule. A flip changes one light by hand, and so sets a new puzzle. */
export interface Move extends Cell {
  readonly kind: 'press' | 'flip';
}

export interface Fewest {
  count: number;
  /** False while the search goes on, or if it ran out of time: the count is then an upper bound. */
  proved: boolean;
}

export const HINT_STEPS = ['count', 'area', 'press', 'solution'] as const;
export type HintStep = (typeof HINT_STEPS)[number];

export interface Hint {
  step: HintStep;
  remaining: Fewest;
  /** Where to look, or what to press. */
  cells: Cell[];
}

export interface Proof {
  witness: Cell[];
  /** Lights to change by hand so that the board can be won. */
  wayOut: Cell[];
}

export interface Result {
  presses: number;
  fewest: Fewest;
  hints: number;
}

export type Status =
  | { kind: 'open'; hint?: Hint }
  | { kind: 'dead end'; proof?: Proof }
  | { kind: 'won'; result: Result }
  /** All on without a press: it was dealt or edited so. */
  | { kind: 'already on' };

export interface PlayView {
  part: Part;
  done: Part[];
  setup: Setup;
  puzzle: Puzzle;
  seed?: number;
  status: Status;
  presses: number;
  history: { step: number; steps: number; move?: Move; canRestart: boolean };
  /** Set only on the view that follows a move. */
  flipped?: Cell[];
  hasPrevious: boolean;
  /** The best win on boards of this size. */
  best?: Result;
  /** Who is making moves by themselves, if anyone. */
  running?: 'computer' | 'solution';
  speed: Speed;
  /** In Part 4. */
  forecast?: Forecast;
}
