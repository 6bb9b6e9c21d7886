import { type Board, rowsOf } from './board';
import { ListReader } from './parse-list';
import { parsePicture } from './parse-picture';

export const BOARD_FORMS = ['list', 'picture', 'digits'] as const;
export type BoardForm = (typeof BOARD_FORMS)[number];

/** Reads a Python list or a picture. Anything else is an `InputError` with its line and column. */
export function parseBoard(text: string, largestSide: number): Board {
  return text.includes('[') ? new ListReader(text, largestSide).read() : parsePicture(text, largestSide);
}

/** The text that `parseBoard` reads back as this board. */
export function makeBoardText(board: Board, form: BoardForm): string {
  const rows = rowsOf(board);
  if (form === 'list') {
    const lists = rows.map((row) => `[${row.join(', ')}]`);
    return board.height === 1 ? lists[0] : `[${lists.join(',\n ')}]`;
  }
  const draw = (row: number[]): string => (form === 'digits' ? row.join(' ') : row.map((on) => '.#'[on]).join(''));
  return rows.reverse().map(draw).join('\n');
}
