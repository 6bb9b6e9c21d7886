import { type Board, boardFromRows, type Cell, contains, sameCell, type Size, toggled } from './board';

/** All that decides which lights a press flips: a size, and whether opposite edges are neighbours. */
export interface Geometry extends Size {
  readonly wrap: boolean;
}

/** A board and its rule. */
export interface Puzzle extends Board, Geometry {}

/** A board, or a size, under the lab's own rule: nothing reaches past an edge. */
export function unwrapped<S extends Size>(size: S): S & Geometry {
  return { ...size, wrap: false };
}

/** The lab's list of rows, under the lab's rule. */
export function labPuzzle(rows: readonly (readonly number[])[]): Puzzle {
  return unwrapped(boardFromRows(rows));
}

const REACH: readonly Cell[] = [
  { x: 0, y: 0 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/**
 * The one rule of the game: the lights that a press flips, the pressed one first.
 * Where wrapping makes two neighbours the same light, it is listed once, and so flips once.
 */
export function flippedBy(geometry: Geometry, { x, y }: Cell): Cell[] {
  const { width, height, wrap } = geometry;
  return REACH.map((step) => ({ x: x + step.x, y: y + step.y }))
    .map((cell) => (wrap ? { x: (cell.x + width) % width, y: (cell.y + height) % height } : cell))
    .filter(
      (cell, index, all) => contains(geometry, cell) && all.findIndex((other) => sameCell(cell, other)) === index,
    );
}

/** The puzzle after these presses. */
export function pressed(puzzle: Puzzle, presses: readonly Cell[]): Puzzle {
  const flipped = presses.flatMap((cell) => flippedBy(puzzle, cell));
  return toggled(puzzle, flipped);
}
