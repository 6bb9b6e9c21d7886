import { blankBoard, type Board, type Size } from '../../shared/board/board';
import { InputError } from '../../shared/input-error';
import type { Start } from '../../shared/lights/scene';
import { randomSolvableBoard } from '../engine/lights/deal';
import { nullity } from '../engine/lights/lights-system';
import { isSolvable } from '../engine/lights/solve';
import { type Random, randomBoard } from '../engine/random';

export function exampleBoard(size: Size, start: Start, random: Random): Board {
  if (start === 'all off') return blankBoard(size);
  if (start === 'solvable') return randomSolvableBoard(size, random);
  if (nullity(size) === 0) throw new InputError(`Every ${size.width}x${size.height} board can be won.`);
  for (;;) {
    const board = randomBoard(size, random);
    if (!isSolvable(board)) return board;
  }
}
