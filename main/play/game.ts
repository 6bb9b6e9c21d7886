import { type Cell, toggled } from '../../shared/board/board';
import { flippedBy, type Geometry, type Puzzle } from '../../shared/board/puzzle';
import type { Move } from '../../shared/play/view';

/** Older moves are forgotten, so that the computer can play a dead end for ever in steady memory. */
export const HISTORY_LIMIT = 5000;

/** Where some run of moves leads. */
interface Position {
  readonly puzzle: Puzzle;
  /** What is being solved: the puzzle as it was dealt, or after the last flip by hand. */
  readonly start: Puzzle;
  /** Presses made since that start. */
  readonly presses: number;
}

/** A start and its moves. A game is never changed: each function here gives a new one. */
export interface BoardGame {
  readonly seed?: number;
  /** Where the history begins: the dealt board, until moves are forgotten. */
  readonly origin: Position;
  readonly moves: readonly Move[];
  /** How many of the moves are made. The rest can be redone. */
  readonly step: number;
  readonly now: Position;
  readonly hints: number;
}

export function newGame(puzzle: Puzzle, seed?: number): BoardGame {
  const origin = { puzzle, start: puzzle, presses: 0 };
  return { seed, origin, moves: [], step: 0, now: origin, hints: 0 };
}

export function changedBy(geometry: Geometry, move: Move): Cell[] {
  return move.kind === 'press' ? flippedBy(geometry, move) : [{ x: move.x, y: move.y }];
}

/** Makes a move, in place of any that could have been redone. */
export function withMove(game: BoardGame, move: Move): BoardGame {
  const moves = game.moves.slice(0, game.step);
  moves.push(move);
  const forgotten = moves.splice(0, Math.max(0, moves.length - HISTORY_LIMIT));
  const origin = after(game.origin, forgotten);
  return { ...game, origin, moves, step: moves.length, now: after(game.now, [move]) };
}

/** Undoes or redoes moves until `wanted` are made, or as many as there are. */
export function atStep(game: BoardGame, wanted: number): BoardGame {
  const step = Math.max(0, Math.min(game.moves.length, wanted));
  const crossed = game.moves.slice(Math.min(step, game.step), Math.max(step, game.step));
  if (crossed.some((move) => move.kind === 'flip')) {
    return { ...game, step, now: after(game.origin, game.moves.slice(0, step)) };
  }
  // A press is its own undoing, and the order of presses does not matter.
  const { puzzle, start } = after(game.now, crossed);
  return { ...game, step, now: { puzzle, start, presses: game.now.presses + step - game.step } };
}

/** Back to the puzzle as it was set. The presses can be redone, if the history still reaches that far. */
export function restarted(game: BoardGame): BoardGame {
  const { start, presses } = game.now;
  if (presses <= game.step) return atStep(game, game.step - presses);
  return { ...newGame(start, game.seed), hints: game.hints };
}

function after(from: Position, moves: readonly Move[]): Position {
  return moves.reduce((position, move) => {
    const puzzle = toggled(position.puzzle, changedBy(position.puzzle, move));
    if (move.kind === 'flip') return { puzzle, start: puzzle, presses: 0 };
    return { puzzle, start: position.start, presses: position.presses + 1 };
  }, from);
}
