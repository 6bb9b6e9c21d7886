import type { GameFunction } from './game';
import type { Dimension, Role } from './roles';
import type { StudentProgram } from './student-program';
import type { Candidate } from './survey';
import type { Verdict } from './verdicts';

/** What a check has to go on. */
export interface Evidence {
  program: StudentProgram;
  candidates: Candidate[];
  games: Record<Dimension, GameFunction[]>;
  /** Of the checks that have run before this one. */
  verdicts: Partial<Record<string, Verdict>>;
}

/** How a check is carried out. Its title and points are the course's. */
export interface Checker {
  /** The function that is said to be missing or broken when `run` finds nothing to try. */
  about: Role | { computer: Dimension } | { names: string[] };
  run(evidence: Evidence): Promise<Verdict | undefined>;
}

/** What each `*.check.ts` exports as `CHECKERS`, by the id of the check. */
export type Checkers = Record<string, Checker>;
