import type { Game } from '../finding/game';
import { type Dimension, type Role, ROLES } from '../finding/roles';
import type { Candidate } from '../finding/survey';
import type { Versions } from '../finding/versions';
import type { StudentProgram } from '../running/student-program';
import type { Verdict } from './verdicts';

/** What a check has to go on. */
export interface Evidence {
  program: StudentProgram;
  versions: Versions;
  candidates: Candidate[];
  games: Record<Dimension, Game[]>;
  /** Of the checks that have run before this one. */
  verdicts: Partial<Record<string, Verdict>>;
}

/** How a check is carried out. Its title and points are the course's. */
export interface Checker {
  /** Gives nothing if it finds nothing to try. */
  run(evidence: Evidence): Promise<Verdict | undefined>;
  /** Then a function with such a name is looked for, which may be there but empty or unreadable. */
  isAbout(name: string): boolean;
  /** And this is said if there is none. */
  absent: string;
  /** Only our own form of the lab has a grid. */
  needsGrid?: boolean;
}

/** What each `*.check.ts` exports as `CHECKERS`, by the id of the check. */
export type Checkers = Record<string, Checker>;

/** For a check of one of the handout's functions. */
export const about = (role: Role): Pick<Checker, 'isAbout' | 'absent'> => ({
  isAbout: ROLES[role],
  absent: `There is no ${role}, and no function under another name does its work.`,
});
