import type { Check, CourseView, HandMarked } from '../course/course';
import type { BankComment } from './file-marks';
import type { OutputName, Site } from './outputs';
import type { BatchProgress } from './progress';
import type { Proposal } from './proposal';
import type { Rubric } from './rubric';
import type { Student } from './student';
import type { Stray } from './submission';

export type Checking =
  | { kind: 'running'; progress: BatchProgress }
  /** Cancelled, or some files met a fault. `problem` is why, if it stopped by itself. */
  | { kind: 'stopped'; left: number; problem?: string }
  | { kind: 'done' };

/** For a class that another revision of the checker, or another course than the one in force, has checked. */
export type CheckingAgain = { kind: 'offered'; because: 'checker' | 'course' } | { kind: 'ready' };

/** What Undo or Redo would do. `key` is the student's, if it is about only one. */
interface StepView {
  what: string;
  key?: string;
}

export interface ClassView {
  id: string;
  title: string;
  assignment: string;
  /** Left out until the course's gradebook is added. */
  gradebook?: { students: number; headings: string[] };
  rubric: Rubric;
  /** The course's checks, with the rubric's points. */
  checks: Check[];
  handMarked: HandMarked[];
  outOf: number;
  students: Student[];
  commentBank: BankComment[];
  /** Whose it is to mark, if a teacher sent it. */
  assistant?: string;
  strays: Stray[];
  /** Its hand-ins came from a class folder, where feedback can be returned. */
  hasFolders: boolean;
  destination: {
    site: Site;
    /** What an export writes. */
    files: OutputName[];
    /** How many of how many students would get a grade from it. */
    importable: number;
    students: number;
    /** The heading in Moodle's worksheet under which the grades go. */
    column?: string;
  };
  notices: string[];
  checking: Checking;
  /** The files are being compared with each other, so more students may come to need a look. */
  comparing: boolean;
  again?: CheckingAgain;
  proposal?: Proposal;
  /** How many values two machines have both changed, between which the teacher is still to choose. */
  overwritten: number;
  undo?: StepView;
  redo?: StepView;
}

/** All that the Grade screen draws. */
export interface GradeView {
  /** The open class's own, or else the one in force. */
  course: CourseView;
  classes: { id: string; title: string }[];
  open?: ClassView;
  /** The name of a zip or folder that is being read. */
  reading?: string;
  hideNames: boolean;
}

export type ExportResult =
  | { kind: 'cancelled' }
  /** `others` is how many students that export has, and this class has not. */
  | { kind: 'would-replace'; folder: string; names: string[]; others: number }
  /** `gaps` says whose feedback or details are missing from it, a sentence each. */
  | { kind: 'written'; folder: string; gaps: string[] };
