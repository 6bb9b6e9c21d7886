import { type Cell, toggled } from '../../shared/board/board';
import { flippedBy, type Geometry, type Puzzle } from '../../shared/board/puzzle';
import { type History, type Seek, stepAfter, withMove } from '../../shared/history';

/** Older moves are forgotten, so that the computer can play a dead end for ever in steady memory. */
export const HISTORY_LIMIT = 5000;

/** A press follows the rule. A flip changes one light by hand, and so sets a new puzzle. */
export interface BoardMove extends Cell {
  readonly kind: 'press' | 'flip';
}

/** Where some run of moves leads. */
export interface Position {
  readonly puzzle: Puzzle;
  /** What is being solved: the puzzle as it was dealt, or after the last flip by hand. */
  readonly start: Puzzle;
  /** Presses made since that start. */
  readonly presses: number;
}

/** A start and its moves. A game is never changed: each function here gives a new one. */
export interface BoardGame extends History<BoardMove> {
  readonly seed?: number;
  /** Where the history begins: the dealt board, until moves are forgotten. */
  readonly origin: Position;
  readonly now: Position;
  readonly hints: number;
}

export function newGame(puzzle: Puzzle, seed?: number): BoardGame {
  const origin = { puzzle, start: puzzle, presses: 0 };
  return { seed, origin, moves: [], played: 0, now: origin, hints: 0 };
}

export function changedBy(geometry: Geometry, move: BoardMove): Cell[] {
  return move.kind === 'press' ? flippedBy(geometry, move) : [{ x: move.x, y: move.y }];
}

export function afterMove(game: BoardGame, move: BoardMove): BoardGame {
  const next = { ...game, ...withMove(game, move), now: after(game.now, [move]) };
  if (next.played <= HISTORY_LIMIT) return next;
  return { ...next, origin: after(game.origin, [next.moves[0]]), moves: next.moves.slice(1), played: next.played - 1 };
}

export function afterSeek(game: BoardGame, seek: Seek): BoardGame {
  if (seek === 'restart') return restarted(game);
  const played = stepAfter(seek, game.played, game.moves.length);
  const crossed = game.moves.slice(Math.min(played, game.played), Math.max(played, game.played));
  if (crossed.some((move) => move.kind === 'flip')) {
    return { ...game, played, now: after(game.origin, game.moves.slice(0, played)) };
  }
  // A press is its own undoing, and the order of presses does not matter.
  return { ...game, played, now: { ...after(game.now, crossed), presses: game.now.presses + played - game.played } };
}

/** Back to the puzzle as it was set. The presses can be redone, if the history still reaches that far. */
function restarted(game: BoardGame): BoardGame {
  const { start, presses } = game.now;
  if (presses <= game.played) return afterSeek(game, game.played - presses);
  return { ...newGame(start, game.seed), hints: game.hints };
}

function after(from: Position, moves: readonly BoardMove[]): Position {
  return moves.reduce((position, move) => {
    const puzzle = toggled(position.puzzle, changedBy(position.puzzle, move));
    if (move.kind === 'flip') return { puzzle, start: puzzle, presses: 0 };
    return { puzzle, start: position.start, presses: position.presses + 1 };
  }, from);
}
