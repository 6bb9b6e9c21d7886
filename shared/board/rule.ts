import { type Board, type Cell, contains, sameCell, type Size, toggled } from './board';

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
export function flippedBy(size: Size, { x, y }: Cell, wrap = false): Cell[] {
  const { width, height } = size;
  return REACH.map((step) => ({ x: x + step.x, y: y + step.y }))
    .map((cell) => (wrap ? { x: (cell.x + width) % width, y: (cell.y + height) % height } : cell))
    .filter((cell, index, all) => contains(size, cell) && all.findIndex((other) => sameCell(cell, other)) === index);
}

/** The board after these presses. */
export function pressed(board: Board, presses: readonly Cell[], wrap = false): Board {
  return toggled(
    board,
    presses.flatMap((cell) => flippedBy(board, cell, wrap)),
  );
}
