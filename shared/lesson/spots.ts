import type { Cell, Size } from '../board/board';
import type { Mark } from '../board/mark';
import type { Rows } from './rows';
import type { MarkedSpots, Spot, Step } from './step';

/* The lesson is written as Python would have it, where a row needs no `y`. These read that shorthand, and write it. */

export function cellOf(spot: Spot): Cell {
  return typeof spot === 'number' ? { x: spot, y: 0 } : { x: spot[0], y: spot[1] };
}

export function spotOf({ height }: Size, { x, y }: Cell): Spot {
  return height === 1 ? x : [x, y];
}

/** Every list of lights in a step's marks and question. */
export function spotListsIn({ marks = [], question }: Step): Spot[][] {
  const lists = [...marks, ...(question?.shows?.marks ?? [])].map(({ at }) => at);
  if (question?.shows?.presses) lists.push(question.shows.presses);
  if (question?.kind === 'win') lists.push(question.solution);
  if (question?.kind === 'pick') lists.push(question.answer, ...question.wrong.map(({ answer }) => answer));
  return lists;
}

export function startRows({ board }: Step): Rows {
  return board.every((value) => typeof value === 'number') ? [board] : board;
}

export function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

export function marksOf(marked: readonly MarkedSpots[]): Mark[] {
  return marked.flatMap(({ at, as, label }) =>
    at.map((spot) => ({ cell: cellOf(spot), kind: as === 'point' ? 'press' : 'witness', label })),
  );
}

/** "0, 3 and 4" on a row; "(0, 0) and (2, 2)" on a grid. */
export function cellsText({ height }: Size, cells: readonly Cell[]): string {
  const names = cells.map(({ x, y }) => (height === 1 ? String(x) : `(${x}, ${y})`));
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export function listText(values: readonly (number | string)[]): string {
  return `[${values.join(', ')}]`;
}
