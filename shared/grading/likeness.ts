import type { Mistake } from '../checks/mistakes';

/** What two files have in common that the starter and most of the class do not. */
export interface Evidence {
  /** They differ in nothing but white space. */
  isSameText: boolean;
  /** How much of their rare code is in both, from 0 to 1. */
  share: number;
  /** The lines of each file that hold what they share, counted from 1. */
  lines: [number[], number[]];
  /** How many lines of comments and strings have rare wording in common. */
  sharedComments: number;
  /** Rare mistakes that both make, each with the number of files that do. */
  mistakes: { mistake: Mistake; files: number }[];
}

/** Two students' files, for reading side by side. */
export interface Comparison {
  sources: [string, string];
  evidence: Evidence;
}
