import type { Cell } from './board';

/** Each kind has its own outline as well as its own colour. `plain` has neither, and only carries a text, a label or a colour. */
export type MarkKind = 'press' | 'filled' | 'plain' | 'chosen' | 'witness' | 'right' | 'wrong' | 'area';

export interface Mark {
  cell: Cell;
  kind: MarkKind;
  /** A few characters, drawn over the lamp. */
  text?: string;
  /** A character or two on the corner, which leave the lamp to be seen: `i`, `x`, `A`. */
  label?: string;
  /** A CSS background, in place of the lamp. */
  colour?: string;
}

export function marksOn(cells: readonly Cell[], kind: MarkKind): Mark[] {
  return cells.map((cell) => ({ cell, kind }));
}
