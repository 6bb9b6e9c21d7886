import { cellAt, indexOf, isOn, isWon, litCells } from '../../../../shared/board/board';
import { flippedBy, type Geometry, pressed, type Puzzle } from '../../../../shared/board/puzzle';
import type { SolveResult } from '../../../../shared/lights/solution';

/** The board whose lights that are off are the binary digits of `off`. */
export function numberedBoard(size: Geometry, off: number): Puzzle {
  return { ...size, lights: new Uint8Array(size.width * size.height).map((_, index) => 1 - ((off >> index) & 1)) };
}

/** What each press flips, as a number like those of `numberedBoard`. */
export function pressMasks(size: Geometry): number[] {
  return Array.from({ length: size.width * size.height }, (_, index) =>
    flippedBy(size, cellAt(size, index)).reduce((mask, cell) => mask | (1 << indexOf(size, cell)), 0),
  );
}

/** The fewest presses of every numbered board, or -1, by breadth-first search from the won one. */
export function distances(size: Geometry): Int8Array {
  const masks = pressMasks(size);
  const distance = new Int8Array(2 ** masks.length).fill(-1);
  distance[0] = 0;
  const queue = [0];
  for (const board of queue) {
    for (const mask of masks) {
      if (distance[board ^ mask] >= 0) continue;
      distance[board ^ mask] = distance[board] + 1;
      queue.push(board ^ mask);
    }
  }
  return distance;
}

/** Checks a solution or a witness by pressing, with the game's own rule and nothing of the solver. */
export function holds(board: Puzzle, result: SolveResult): boolean {
  if (result.kind === 'solved') {
    const presses = litCells(result.presses);
    return presses.length === result.count && isWon(pressed(board, presses));
  }
  const { witness } = result;
  const flipsEvenly = (_: number, index: number) =>
    flippedBy(board, cellAt(board, index)).filter((cell) => isOn(witness, cell)).length % 2 === 0;
  return litCells(witness).filter((cell) => !isOn(board, cell)).length % 2 === 1 && board.lights.every(flipsEvenly);
}

/** Every size with at most this many lights, with and without wrap-around. */
export function smallShapes(mostCells: number): Geometry[] {
  const shapes = [];
  for (let width = 1; width <= mostCells; width++) {
    for (let height = 1; width * height <= mostCells; height++) {
      shapes.push({ width, height, wrap: false }, { width, height, wrap: true });
    }
  }
  return shapes;
}
