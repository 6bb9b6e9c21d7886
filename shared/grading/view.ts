import type { Check, CourseView, HandMarked } from '../course/course';
import type { BatchProgress } from './progress';
import type { Rubric } from './rubric';
import type { Student } from './student';
import type { OtherFile } from './submission';

export type Checking =
  | { kind: 'running'; progress: BatchProgress }
  /** Cancelled, or some files met a fault. `problem` is why, if it stopped by itself. */
  | { kind: 'stopped'; left: number; problem?: string }
  | { kind: 'done' };

/** A student for whom checking again changes something. A score is left out where there is none. */
export interface ScoreChange {
  key: string;
  from?: number;
  to?: number;
  newConcerns: string[];
}

/** For a class that another revision of the checker, or another course than the one in force, has checked. */
export type CheckingAgain =
  | { kind: 'offered'; because: 'checker' | 'course' }
  | { kind: 'ready'; changes: ScoreChange[] }
  /** The earlier reports are still there to go back to. */
  | { kind: 'accepted' };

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
  strays: OtherFile[];
  /** The class folders that its hand-ins came from, where feedback can be returned. */
  folders: string[];
  /** How many rows `canvas-gradebook.csv` would have. */
  importable: number;
  notices: string[];
  checking: Checking;
  again?: CheckingAgain;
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

export type ExportResult = { kind: 'cancelled' } | { kind: 'would-replace' | 'written'; folder: string };
