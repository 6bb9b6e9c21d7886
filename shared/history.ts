import * as v from 'valibot';

/** The moves of a game. Those past `played` have been undone, and can be redone. */
export interface History<Move> {
  readonly moves: readonly Move[];
  readonly played: number;
}

/** A request to move through a history, or through the steps of an explanation. A number is the place to go to. */
export const SeekSchema = v.union([v.picklist(['back', 'forward', 'restart']), v.pipe(v.number(), v.integer())]);
export type Seek = v.InferOutput<typeof SeekSchema>;

export interface HistoryView {
  played: number;
  length: number;
  /** The last move played, in words. */
  caption: string;
  canRestart: boolean;
}

/** Makes a move, in place of any that could have been redone. */
export function withMove<Move>({ moves, played }: History<Move>, move: Move): History<Move> {
  return { moves: [...moves.slice(0, played), move], played: played + 1 };
}

/** Where a request leads from `step`, among steps 0 to `last`. */
export function stepAfter(seek: Seek, step: number, last: number): number {
  const wanted = typeof seek === 'number' ? seek : { back: step - 1, forward: step + 1, restart: 0 }[seek];
  return Math.max(0, Math.min(last, wanted));
}

export function historyView<Move>(
  { moves, played }: History<Move>,
  describe: (move: Move) => string,
  canRestart: boolean,
): HistoryView {
  return { played, length: moves.length, caption: played > 0 ? describe(moves[played - 1]) : 'the start', canRestart };
}
