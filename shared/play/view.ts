// What the Play screen draws.
import { type Advice, ADVICE_ACTIONS } from '../advice';
import type { Cell } from '../board/board';
import type { Puzzle } from '../board/puzzle';
import type { HistoryView } from '../history';
import type { Part, Speed } from './parts';
import type { Setup } from './setup';

/** The requests that need no more than a name. Each is a method of `PlaySession`. */
export const PLAY_ACTIONS = [
  ...ADVICE_ACTIONS,
  'dealDeadEnd',
  'prove',
  'showWayOut',
  'takeWayOut',
  'toggleEditing',
  'bringBackPrevious',
  'run',
  'pause',
  'step',
] as const;
export type PlayAction = (typeof PLAY_ACTIONS)[number];

export interface PlayView {
  part: Part;
  done: Part[];
  setup: Setup;
  puzzle: Puzzle;
  seed?: number;
  won: boolean;
  /** While true, a click changes one light. */
  editing: boolean;
  /** The lights of a way out that is on show. A click on one changes it alone. */
  wayOut: Cell[];
  advice: Advice<PlayAction>;
  presses: number;
  history: HistoryView;
  /** Set only on the view that follows a move. */
  flipped?: Cell[];
  hasPrevious: boolean;
  /** Who is making moves by themselves, if anyone. */
  running?: 'computer' | 'solution';
  speed: Speed;
}
