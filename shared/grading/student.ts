import * as v from 'valibot';
import type { Mistake } from '../checks/mistakes';
import type { CheckStatus, Report } from '../checks/report';
import type { HandMarked } from '../course/course';
import { PointsSchema } from '../course/points';
import { roundPoints } from '../course/scoring';
import { countOf, FileMarksSchema, outdatedMarks, standingMarks } from './file-marks';
import { ScoreSchema } from './rubric';

export const COMMENT_LENGTH = 10_000;

/** What the teacher has decided about one student. It outlives regrading and newer zips. */
export const MarksSchema = v.object({
  /** Takes the place of the rubric's score, late penalty and all. */
  score: v.optional(ScoreSchema),
  /** By the id of each line of the rubric that has been marked by hand. */
  byHand: v.optional(v.record(v.string(), PointsSchema)),
  ...FileMarksSchema.entries,
  comment: v.optional(v.pipe(v.string(), v.maxLength(COMMENT_LENGTH))),
  latenessExcused: v.optional(v.boolean()),
  /** The path of the file to grade, where it is not the likeliest. */
  file: v.optional(v.string()),
  /** The id of the attempt to grade, where it is not the latest. */
  attempt: v.optional(v.string()),
  /** The id of the gradebook's student whose work it is, where the name does not settle that. Empty for nobody. */
  enrolledId: v.optional(v.string()),
  /** For one with no submission, in a class with groups: the key of their group's. Empty for none. */
  group: v.optional(v.string()),
  /** The work is nobody's, as when a name was a slip. The class lists no student for it. */
  setAside: v.optional(v.boolean()),
  /** The teacher has looked at whatever asked for a look. */
  seen: v.optional(v.boolean()),
});
export type Marks = v.InferOutput<typeof MarksSchema>;

/** What the teacher gave for a line, unless it is still to be marked. The line may have been worth more at the time. */
export function markOn({ id, points }: HandMarked, { byHand = {} }: Marks): number | undefined {
  return Object.hasOwn(byHand, id) ? Math.min(byHand[id], points) : undefined;
}

export type CheckSummaries = Record<string, { status: CheckStatus; mistake?: Mistake }>;

export type Assessment =
  | { kind: 'absent' }
  | { kind: 'waiting' }
  | { kind: 'set-aside'; reason: string }
  /** `verdicts` are on the file as it was handed in, and `fixed` on the teacher's fixed copy. */
  | { kind: 'checked'; verdicts: CheckSummaries; fixed?: CheckSummaries; earned: number; penalty: number };

/** The teacher's own score, or else the rubric's. With neither the student is ungraded, which is not a zero. */
export function gradeOf(assessment: Assessment, marks: Marks = {}): number | undefined {
  return (
    marks.score ?? (assessment.kind === 'checked' ? roundPoints(assessment.earned - assessment.penalty) : undefined)
  );
}

/** One of those whose work a group's submission is. */
interface Member {
  /** In the gradebook. */
  id: string;
  name: string;
  section: string;
  /** The key of the marks in which the teacher put them in this group, if the teacher did. */
  placedBy?: string;
}

/** One line of the class's table: a student, or a group. */
export interface Student {
  key: string;
  /** Stands for the name on a projector, and gives away no alphabetical order. */
  alias: string;
  name: string;
  /** The name that came with the work, where only that ties it to the gradebook. */
  givenName?: string;
  userId: string;
  /** Empty where the student's Canvas id is not known. */
  canvasId: string;
  /** Their id in the gradebook or the worksheet, if they have been found in it. */
  gradebookId?: string;
  /** For a group. */
  members?: Member[];
  /** They have no submission, and nothing lists the members of the class's groups. */
  mayBeInGroup?: boolean;
  /** Only a name, and no course site, says that there is such a student. */
  canBeSetAside?: boolean;
  anonymous: boolean;
  section: string;
  late: boolean;
  /** The path of the file that speaks for the student. Empty if they handed in nothing. */
  file: string;
  /** Of that file, if it is Python. */
  hash?: string;
  files: FileAccount[];
  assessment: Assessment;
  marks: Marks;
  score: number | undefined;
  fileChanged: boolean;
  /** Until the file changed. */
  scoreBefore?: number;
  /** How many, if there are several. */
  attempts?: number;
  /** Why the teacher should look at this one, a sentence each. */
  concerns: string[];
  /** Those whose files are much like theirs, the most alike first. */
  similarTo?: { key: string; name: string; members?: Member[] }[];
}

/** Marks that were made for another file need a decision, and not only a look. */
export function needsLook(student: Student): boolean {
  return (student.concerns.length > 0 && !student.marks.seen) || countOf(outdatedMarks(student)) > 0;
}

/** Whether there is anything to return to the student. */
export function hasFeedback(student: Student): boolean {
  return student.score !== undefined || Boolean(student.marks.comment) || standingMarks(student).notes.length > 0;
}

/** What became of one file. */
export interface FileAccount {
  path: string;
  name: string;
  /** A spare is Python that the teacher may have graded instead. */
  use: 'graded' | 'spare' | 'unusable';
  reason: string;
}

/** One of the times that a student handed in. */
export interface AttemptView {
  id: string;
  takenAt?: number;
  late: boolean;
  counts: boolean;
  /** By the rubric. An attempt that has never counted is `unchecked`. */
  score?: number | 'unchecked';
  /** Its Python, with the file to grade first. */
  files: { name: string; source: string }[];
}

/** What a student's page shows beyond their line of the table. */
export interface StudentWork {
  source?: string;
  /** The text of the other files that it imports, by name. */
  modules?: Record<string, string>;
  report?: Report;
}
