/** `pivot` is about to be added to each `target`, which is then `changed`. */
export type RowRole = 'pivot' | 'target' | 'changed' | 'impossible';

/** Equations modulo 2, at one stage of elimination. */
export interface EquationTable {
  /** A heading for each press, and last for what they must add up to. */
  headings: string[];
  /** `entries` has a 0 or 1 under each heading. */
  rows: { name: number; entries: string; role?: RowRole }[];
  /** The one that is being cleared. */
  column?: number;
}
