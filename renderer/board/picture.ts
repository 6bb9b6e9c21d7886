import { type Board, cellAt } from '../../shared/board/board';
import type { Mark } from '../../shared/board/mark';

/** A cell that holds more than a light: a number, a colour that a program chose, or a machine's button. */
export interface ValuedCell extends Pick<Mark, 'text' | 'colour'> {
  on: boolean;
}

/** What a `Board` takes. */
export interface Picture {
  board: Board;
  marks: Mark[];
}

/** `show` draws any number but 0 and 1 in blue. */
export const BLUE = '#2f6bff';
const GAP: ValuedCell = { on: false, colour: 'transparent' };

export const isLight = (value: number): value is 0 | 1 => value === 0 || value === 1;

export function numberCell(value: number, text = String(value)): ValuedCell {
  return { on: value === 1, colour: isLight(value) ? undefined : BLUE, text };
}

/** From rows in the lab's order, under any other marks. Short rows are made up with gaps. */
export function pictureOf(
  rows: readonly (readonly (number | ValuedCell)[])[],
  otherMarks: readonly Mark[] = [],
): Picture {
  const size = { width: Math.max(0, ...rows.map((row) => row.length)), height: rows.length };
  const cells = rows.flatMap((row) => Array.from({ length: size.width }, (_, x) => row[x] ?? GAP));
  const lights = Uint8Array.from(cells, (cell) => Number(typeof cell === 'number' ? cell : cell.on));
  const values = cells.flatMap((cell, index): Mark[] =>
    typeof cell === 'number'
      ? []
      : [{ cell: cellAt(size, index), kind: 'plain', text: cell.text, colour: cell.colour }],
  );
  return { board: { ...size, lights }, marks: [...values, ...otherMarks] };
}
