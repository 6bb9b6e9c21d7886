import { blankBoard, type Size } from '../../shared/board/board';
import { type Puzzle, unwrapped } from '../../shared/board/puzzle';
import { InputError } from '../../shared/input-error';
import type { Start } from '../../shared/why/scene';
import { randomSolvablePuzzle } from '../engine/lights/deal';
import { nullity } from '../engine/lights/lights-system';
import { isSolvable } from '../engine/lights/solve';
import { type Random, randomBoard } from '../engine/random';

export function exampleBoard(size: Size, start: Start, random: Random): Puzzle {
  if (start === 'all off') return unwrapped(blankBoard(size));
  if (start === 'solvable') return randomSolvablePuzzle(unwrapped(size), random);
  if (nullity(unwrapped(size)) === 0) throw new InputError(`Every ${size.width}x${size.height} board can be won.`);
  for (;;) {
    const board = unwrapped(randomBoard(size, random));
    if (!isSolvable(board)) return board;
  }
}
