import { type Cell, sameCell } from '../../../shared/board/board';
import type { Mark } from '../../../shared/board/mark';
import { flippedBy, pressed, type Puzzle } from '../../../shared/board/puzzle';
import { InputError } from '../../../shared/input-error';
import type { BoardFigure, WhyScene } from '../../../shared/why/scene';
import type { Random } from '../../engine/random';
import { allCells } from './scene-parts';

type Letter = 'A' | 'B' | 'C';

const LEFT: Letter[] = ['A', 'B', 'C'];
const RIGHT: Letter[] = ['C', 'A', 'B'];

/** Makes three presses in two orders, side by side, and then one of them again. */
export function* explainOrder(puzzle: Puzzle, random: Random): Generator<WhyScene> {
  const cells = threeCloseCells(puzzle, random);
  const letters = LEFT.map((label): Mark => ({ cell: cells[label], kind: 'press', label }));
  const cellsOf = (order: Letter[]): Cell[] => order.map((letter) => cells[letter]);
  const after = (order: Letter[], marks = letters): BoardFigure => ({
    label: order.length === 0 ? 'No presses yet' : `After ${order.join(', ')}`,
    board: pressed(puzzle, cellsOf(order)),
    marks,
  });
  const arriving = (order: Letter[]): BoardFigure => ({
    ...after(order),
    flipped: flippedBy(puzzle, cells[order[order.length - 1]]),
  });
  const both = (presses: number): BoardFigure[] => [LEFT, RIGHT].map((order) => arriving(order.slice(0, presses)));

  yield {
    heading: 'Does the order matter?',
    text: 'Here are two copies of one board. On the first we press A, B, C. On the second we press C, A, B. Will they end up the same?',
    figures: [after([]), after([])],
  };
  yield { heading: 'One press each', text: 'A on the first board, and C on the second.', figures: both(1) };
  yield {
    heading: 'Two presses each',
    text: 'Now B on the first, and A on the second. Make your guess before the last press.',
    figures: both(2),
  };
  yield {
    heading: 'The same board',
    text: 'After C on the first and B on the second, every light agrees.',
    figures: both(3),
  };
  yield {
    heading: 'A light only counts its flips',
    text: 'Each number says how often that light was flipped. An odd number changes it, and an even number leaves it as it was. The order of the presses cannot change a count.',
    figures: [LEFT, RIGHT].map((order) => after(order, flipCounts(puzzle, cellsOf(order)))),
  };
  yield {
    heading: 'Two presses cancel',
    text: 'On the first board we press B once more. On the second we start again, and leave B out altogether. They agree again: B twice adds two flips, and two flips are as good as none.',
    figures: [arriving([...LEFT, 'B']), after(['A', 'C'])],
  };
  yield {
    heading: 'So a solution is a set',
    text: 'The order never matters, and no light needs pressing twice. Only one question is left for each light: press it, or not?',
    figures: [
      { ...after([], [letters[0], letters[2]]), label: 'The set: A and C' },
      { ...after(['A', 'C'], []), label: 'What it does' },
    ],
  };
}

/** Close enough that their flips overlap, since only then could the order seem to matter. */
function threeCloseCells(puzzle: Puzzle, random: Random): Record<Letter, Cell> {
  const cells = allCells(puzzle);
  if (cells.length < 3) throw new InputError('This needs a board of at least 3 lights.');
  const B = cells[random.below(cells.length)];
  const near = cells.filter((cell) => !sameCell(cell, B) && Math.abs(cell.x - B.x) + Math.abs(cell.y - B.y) <= 2);
  const [A] = near.splice(random.below(near.length), 1);
  return { A, B, C: near[random.below(near.length)] };
}

function flipCounts(puzzle: Puzzle, presses: Cell[]): Mark[] {
  const flips = presses.flatMap((cell) => flippedBy(puzzle, cell));
  return flips.map((cell) => ({
    cell,
    kind: 'plain',
    label: `${flips.filter((flip) => sameCell(flip, cell)).length}`,
  }));
}
