import type { Mark, MarkKind } from '../../shared/board/mark';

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

export function spokenMark({ kind, text, label }: Mark): string {
  return [SPOKEN[kind], label, text].filter(Boolean).join(': ');
}

/** By row and then by column. A later mark on a light replaces an earlier one. */
export function marksByRow(marks: readonly Mark[]): (Mark[] | undefined)[] {
  const rows: Mark[][] = [];
  for (const mark of marks) (rows[mark.cell.y] ??= [])[mark.cell.x] = mark;
  return rows;
}
