import type { Cell } from '../../shared/board/board';

/** Each kind has its own outline as well as its own colour. */
export type MarkKind = 'press' | 'chosen' | 'witness' | 'right' | 'wrong' | 'area';

export interface Mark {
  cell: Cell;
  kind: MarkKind;
  /** A character or two, drawn on the light: `i`, `x`, `3`. */
  text?: string;
}

const SPOKEN: Record<MarkKind, string> = {
  press: 'marked to press',
  chosen: 'chosen',
  witness: 'in the marked set',
  right: 'right',
  wrong: 'wrong',
  area: 'highlighted',
};

export function marksOn(cells: readonly Cell[], kind: MarkKind): Mark[] {
  return cells.map((cell) => ({ cell, kind }));
}

export function spokenMark({ kind, text }: Mark): string {
  return text ? `${SPOKEN[kind]}: ${text}` : SPOKEN[kind];
}

/** By row and then by column. A later mark on a light replaces an earlier one. */
export function marksByRow(marks: readonly Mark[]): (Mark[] | undefined)[] {
  const rows: Mark[][] = [];
  for (const mark of marks) (rows[mark.cell.y] ??= [])[mark.cell.x] = mark;
  return rows;
}
