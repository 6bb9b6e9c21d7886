import type { Hint } from '../../shared/advice';
import { litCells } from '../../shared/board/board';
import { marksOn } from '../../shared/board/mark';
import type { Solved } from '../../shared/lights/solution';
import { counted } from '../../shared/text/plural';

/** How many presses are left, then where one of them is, then which it is, and then all of them. */
export function hintsFrom({ presses, count, fewest }: Solved): Hint[] {
  const cells = litCells(presses);
  const [{ x, y }] = cells;
  const isRow = presses.height === 1;
  const isLeft = (column: number): boolean => column < presses.width / 2;
  const row = Array.from({ length: presses.width }, (_, column) => ({ x: column, y }));
  const area = isRow ? row.filter((cell) => isLeft(cell.x) === isLeft(x)) : row;
  return [
    {
      text: fewest ? 'No solution from here is shorter.' : 'It is not proved that none is shorter.',
      offer: 'Where do I look?',
    },
    {
      text: `One of them is in ${isRow ? `the ${isLeft(x) ? 'left' : 'right'} half` : `row ${y}`}.`,
      marks: marksOn(area, 'area'),
      offer: 'Show one press',
    },
    {
      text: `Press the ringed light, in column ${x}${isRow ? '' : `, row ${y}`}.`,
      marks: marksOn([cells[0]], 'press'),
      offer: 'Show the solution',
    },
    { text: 'Press each ringed light once, in any order.', marks: marksOn(cells, 'press'), offer: 'Play it for me' },
  ].map((hint) => ({ ...hint, title: `${fewest ? '' : 'At most '}${counted(count, 'press')} to go` }));
}

/** The count and the whole solution stay up through a move. A hint about one press is used up by it. */
export function hintsAfterMove(asked: number): number {
  return asked === 2 || asked === 3 ? 1 : asked;
}
