import type { Board, Size } from '../board/board';

/** Random play as it stands. The presses themselves are never kept. */
export interface RandomRun {
  /** The random player's board, and its presses in this game. */
  board: Board;
  presses: number;
  lengths: GameLengths;
  /** In a race. */
  solver?: { board: Board; presses: number };
}

/** The games that have been won. */
export interface GameLengths {
  games: number;
  total: number;
  shortest: number;
  longest: number;
  /** `bins[i]` games took from `i * binWidth` presses up to, but not including, the next bin's start. */
  bins: number[];
  binWidth: number;
}

const BINS_TO_THE_EXPECTATION = 5;

export function noGames(expectedPresses: number): GameLengths {
  const binWidth = Math.max(1, Math.ceil(expectedPresses / BINS_TO_THE_EXPECTATION));
  return { games: 0, total: 0, shortest: Infinity, longest: 0, bins: [], binWidth };
}

export function recordGame(lengths: GameLengths, presses: number): void {
  lengths.games++;
  lengths.total += presses;
  lengths.shortest = Math.min(lengths.shortest, presses);
  lengths.longest = Math.max(lengths.longest, presses);
  const bin = Math.floor(presses / lengths.binWidth);
  while (lengths.bins.length <= bin) lengths.bins.push(0);
  lengths.bins[bin]++;
}

export const SHAPES = ['rows', 'squares', 'rectangles'] as const;
export type BoardShape = (typeof SHAPES)[number];

/** How many random boards to try of each size, or `all`. */
export type SampleSize = number | 'all';

export interface DeadEndShare extends Size {
  /** From 0 to 1. */
  share: number;
  /** `nullity` where there are too many boards to try them all. That share is exact too. */
  foundBy: 'sampling' | 'trying all' | 'nullity';
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** The sizes that the dead-end experiment tries. The 18 lengths of row are whole threes, and so average a sixth. */
export function sizesOf(shape: BoardShape): Size[] {
  if (shape === 'rows') return upTo(18).map((width) => ({ width, height: 1 }));
  if (shape === 'squares') return upTo(20).map((side) => ({ width: side, height: side }));
  return upTo(11).flatMap((height) => upTo(11).map((width) => ({ width, height })));
}
