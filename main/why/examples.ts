import { blankBoard, type Size } from '../../shared/board/board';
import { type Puzzle, unwrapped } from '../../shared/board/puzzle';
import type { WhyTab } from '../../shared/why/view';
import { randomSolvablePuzzle } from '../engine/lights/deal';
import { isSolvable } from '../engine/lights/solve';
import { type Random, randomBoard } from '../engine/random';

export interface Example extends Size {
  /** Only a size that has dead ends may ask for one. */
  start: 'all off' | 'scrambled' | 'a dead end';
}

const square = (side: number, start: Example['start']): Example => ({ width: side, height: side, start });
const row = (width: number, start: Example['start']): Example => ({ width, height: 1, start });

/** The boards on offer. The first is the one that shows its topic best. */
export const EXAMPLES: Record<WhyTab, Example[]> = {
  order: [square(4, 'all off'), square(5, 'scrambled'), row(6, 'scrambled')],
  chasing: [
    square(5, 'all off'),
    square(5, 'scrambled'),
    square(5, 'a dead end'),
    square(9, 'scrambled'),
    row(7, 'scrambled'),
    row(8, 'a dead end'),
  ],
  elimination: [
    square(3, 'scrambled'),
    row(3, 'scrambled'),
    row(5, 'scrambled'),
    row(5, 'a dead end'),
    square(2, 'all off'),
    square(4, 'scrambled'),
    square(4, 'a dead end'),
  ],
  quiet: [
    square(5, 'scrambled'),
    square(5, 'a dead end'),
    row(5, 'scrambled'),
    square(3, 'scrambled'),
    square(4, 'scrambled'),
    square(9, 'scrambled'),
    square(17, 'all off'),
  ],
  random: [
    square(5, 'all off'),
    row(5, 'all off'),
    row(9, 'all off'),
    square(3, 'all off'),
    square(4, 'all off'),
    square(5, 'scrambled'),
    square(5, 'a dead end'),
    square(6, 'all off'),
    square(7, 'all off'),
  ],
  'dead-ends': [],
};

export function exampleName({ width, height, start }: Example): string {
  return `${height === 1 ? `Row of ${width}` : `${width}×${height}`}, ${start}`;
}

export function examplePuzzle(example: Example, random: Random): Puzzle {
  if (example.start === 'all off') return unwrapped(blankBoard(example));
  if (example.start === 'scrambled') return randomSolvablePuzzle(unwrapped(example), random);
  for (;;) {
    const puzzle = unwrapped(randomBoard(example, random));
    if (!isSolvable(puzzle)) return puzzle;
  }
}
