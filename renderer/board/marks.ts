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

/** By row and then by column. A later mark on a light is laid over an earlier one, and the light has the labels of both. */
export function marksByRow(marks: readonly Mark[]): (Mark[] | undefined)[] {
  const rows: Mark[][] = [];
  for (const mark of marks) {
    const row = (rows[mark.cell.y] ??= []);
    const earlier: Mark | undefined = row[mark.cell.x];
    const labels = new Set([earlier?.label?.split(', ') ?? [], mark.label ?? []].flat());
    row[mark.cell.x] = { ...earlier, ...mark, label: [...labels].join(', ') || undefined };
  }
  return rows;
}
