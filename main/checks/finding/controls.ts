import type { Cell } from '../../../shared/board/board';
import type { Probe } from '../running/protocol';
import type { Dimension } from './roles';

/** How a game takes its moves. */
export interface Controls {
  /** The lines to type for a move. Absent for clicks. */
  lines?: (cell: Cell) => string[];
  note?: string;
}

export const CLICKS: Controls = {};

const ROW_ENTRIES = [(x: number) => [`${x}`]];
const GRID_ENTRIES = [
  (a: number, b: number) => [`${a}`, `${b}`],
  (a: number, b: number) => [`${a},${b}`],
  (a: number, b: number) => [`${a} ${b}`],
];

/** The handout fixes no way to type a move, so any of these will do: from 0 or from 1, and the row first or second. */
export function typedControls(dimension: Dimension): Controls[] {
  return [0, 1].flatMap((first) => {
    const note = `Moves are typed${first === 1 ? ', counting from 1,' : ''} instead of clicked.`;
    if (dimension === 1) return ROW_ENTRIES.map((entry): Controls => ({ note, lines: ({ x }) => entry(x + first) }));
    return GRID_ENTRIES.flatMap((entry): Controls[] => [
      { note, lines: ({ x, y }) => entry(x + first, y + first) },
      { note, lines: ({ x, y }) => entry(y + first, x + first) },
    ]);
  });
}

export function inputFor({ lines }: Controls, moves: readonly Cell[]): Pick<Probe, 'clicks' | 'typed'> {
  return lines ? { typed: moves.flatMap(lines) } : { clicks: moves.map(({ x, y }) => [x, y]) };
}

export const questionsPerMove = ({ lines }: Controls): number => lines?.({ x: 0, y: 0 }).length ?? 1;
