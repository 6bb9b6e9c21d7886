import type { Report } from '../checks/report';
import type { CourseView } from '../course/course';
import type { Progress } from './status';

/** One profile, which is a student or a pair. All but the names and the tick is what their machine says. */
export interface TableRow {
  id: string;
  /** `Student 7`, while names are hidden. */
  name: string;
  /** Another profile has given the same name. */
  isNameShared: boolean;
  /** Their app has been heard from lately. If not, the rest is as it last was. */
  isHere: boolean;
  progress?: Progress;
  /** `group` is the id of a `MistakeGroup`. */
  stuck?: { group: string; title: string; forMs: number };
  /** `place` counts from 1. */
  hand?: { place: number; forMs: number };
  /** `changed` is their own, after which they have changed their code or their names. */
  handedIn?: 'own' | 'changed' | 'by-partner';
  isTicked: boolean;
}

/** Those who are here and have the same mistake. */
export interface MistakeGroup {
  id: string;
  title: string;
  count: number;
  /** The step about it, and the digit that presents that. A group keeps its digit for as long as it lasts. */
  step?: { id: string; title: string; key?: string };
}

export interface TableView {
  /** Those who have been stuck longest come first, and those who are not here come last. */
  rows: TableRow[];
  /** The largest first. */
  groups: MistakeGroup[];
  hidesNames: boolean;
}

/** A student's last checked code. `source` is left out if it is past the limit. */
export interface CheckedCode {
  source?: string;
  report: Report;
}

/** Apart from the table, which changes far more often. */
export interface TableDetail {
  course: CourseView;
  /** Of the student who is open. */
  checked?: CheckedCode & { id: string };
}
