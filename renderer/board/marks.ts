import type { Cell } from '../../shared/board/board';

/** Each kind has its own outline as well as its own colour. `plain` has neither, and only carries a text or a label. */
export type MarkKind = 'press' | 'filled' | 'plain' | 'chosen' | 'witness' | 'right' | 'wrong' | 'area';

export interface Mark {
  cell: Cell;
  kind: MarkKind;
  /** A few characters, drawn over the lamp. */
  text?: string;
  /** A character or two on the corner, which leave the lamp to be seen: `i`, `x`, `A`. */
  label?: string;
}

const SPOKEN: Record<MarkKind, string> = {
  press: 'marked to press',
  filled: 'in the set',
  plain: '',
  chosen: 'chosen',
  witness: 'in the marked set',
  right: 'right',
  wrong: 'wrong',
  area: 'highlighted',
};

export function marksOn(cells: readonly Cell[], kind: MarkKind): Mark[] {
  return cells.map((cell) => ({ cell, kind }));
}

export function spokenMark({ kind, text, label }: Mark): string {
  return [SPOKEN[kind], label, text].filter(Boolean).join(': ');
}

/** By row and then by column. A later mark on a light replaces an earlier one. */
export function marksByRow(marks: readonly Mark[]): (Mark[] | undefined)[] {
  const rows: Mark[][] = [];
  for (const mark of marks) (rows[mark.cell.y] ??= [])[mark.cell.x] = mark;
  return rows;
}
