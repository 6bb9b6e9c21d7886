import { type Board, rowsOf } from './board';
import { headingOf } from './heading';
import { ListReader } from './parse-list';
import { parsePicture } from './parse-picture';

export const BOARD_FORMS = ['list', 'picture', 'digits'] as const;
export type BoardForm = (typeof BOARD_FORMS)[number];

/** Reads a Python list or a picture, under any title or comment. Anything else is an `InputError` with its line and column. */
export function parseBoard(text: string, largestSide: number): Board {
  const heading = headingOf(text);
  if (text.includes('[', heading.end)) return new ListReader(text, heading.end, largestSide).read();
  return parsePicture(text, heading, largestSide);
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
