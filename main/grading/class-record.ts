import * as v from 'valibot';
import type { Course } from '../../shared/course/course';
import { BankCommentSchema } from '../../shared/grading/file-marks';
import { defaultRubric, RubricSchema } from '../../shared/grading/rubric';
import { MarksSchema, type Marks } from '../../shared/grading/student';
import {
  OtherFileSchema,
  type HandedFile,
  type OtherFile,
  type PythonFile,
  type Submission,
} from '../../shared/grading/submission';
import { type CourseFile, CourseFileSchema, DEFAULT_FILE } from '../course/file/format';
import { AssistingSchema, MergedSchema } from './assistants/assisting';
import {
  arrivalOf,
  asChosen,
  attemptsOf,
  type RecordedSubmission,
  RecordedSubmissionSchema,
  withAttempt,
  withOwnKeys,
  workOf,
} from './attempts';
import { combined, GradebookSchema, headingIn, type Gradebook } from './gradebook/gradebook';
import { withOnTimeKept } from './gradebook/on-time';
import type { FolderIntake } from './intake/class-folder';
import { submissionsOf, TakenHandInSchema } from './intake/hand-ins';
import type { Intake } from './intake/read-class';
import { StampSchema } from './stamp';

export type { RecordedSubmission };

/** All that is known of a class but its files and their reports, which a `FileStore` holds. */
export const ClassRecordSchema = v.object({
  title: v.string(),
  /** The heading of the score's column in `canvas-gradebook.csv`. */
  assignment: v.string(),
  /** It keeps its own copy, so that next week's course does not change this week's grades. */
  course: CourseFileSchema,
  rubric: RubricSchema,
  gradebook: v.optional(GradebookSchema),
  submissions: v.array(RecordedSubmissionSchema),
  strays: v.array(OtherFileSchema),
  /** Every hand-in that has been read from a class folder, and each of those folders. They only ever add up. */
  handIns: v.optional(v.array(TakenHandInSchema)),
  folders: v.optional(v.array(v.object({ classId: v.string(), title: v.string(), path: v.string() }))),
  marks: v.record(v.string(), MarksSchema),
  /** Comments that are kept to be given again. */
  commentBank: v.optional(v.array(BankCommentSchema)),
  assisting: v.optional(AssistingSchema),
  merged: v.optional(MergedSchema),
  /** The teacher cancelled the checks, so they do not resume by themselves. */
  paused: v.boolean(),
  /** A file's report is the first that there is with one of these. */
  stamps: v.array(StampSchema),
  /** Values that gave way to another machine's, each with its place in this record, until the teacher chooses. */
  overwritten: v.optional(
    v.array(v.object({ id: v.string(), path: v.array(v.string()), value: v.optional(v.unknown()) })),
  ),
});
export type ClassRecord = v.InferOutput<typeof ClassRecordSchema>;

export function emptyClass(course: Course, file: CourseFile = DEFAULT_FILE): ClassRecord {
  const rubric = defaultRubric(course);
  return {
    title: '',
    assignment: course.handIn.assignment.trim() || course.title,
    course: file,
    rubric,
    submissions: [],
    strays: [],
    marks: {},
    paused: false,
    stamps: [],
  };
}

export function pythonFilesOf({ files }: Submission): PythonFile[] {
  return files.filter((file) => file.kind === 'python');
}

/** The teacher's choice, or else the likeliest. */
export function fileToGrade(submission: Submission, marks: Marks = {}): PythonFile | undefined {
  const python = pythonFilesOf(asChosen(submission, marks));
  return python.find(({ path }) => path === marks.file) ?? python.at(0);
}

/** The class, ready to be checked by what has this stamp. Reports that it already has still come first. */
export const withStamp = (record: ClassRecord, stamp: string): ClassRecord =>
  record.stamps.includes(stamp) ? record : { ...record, stamps: [...record.stamps, stamp] };

/** The class after reading a zip, its first or a later one. No work is lost, and nothing that the teacher wrote. */
export function withIntake(record: ClassRecord, intake: Intake, takenAt?: number): ClassRecord {
  const dropped = withOwnKeys(record.submissions, intake.submissions);
  const taken = withSubmissions(record, dropped, (known, submission) =>
    known ? withAttempt(known, { ...submission, takenAt }) : { ...submission, takenAt, history: 'same' },
  );
  const title = record.title || intake.sourceName.replace(/\.zip$/i, '') || record.assignment;
  return { ...taken, title, strays: byPath([...record.strays, ...intake.strays]) };
}

const byPath = (files: OtherFile[]): OtherFile[] => [...new Map(files.map((file) => [file.path, file])).values()];

/** Whoever has other work than before is to be looked at. The rest keep their places, so that a step of Undo is small. */
function withSubmissions(
  record: ClassRecord,
  dropped: Submission[],
  take: (known: RecordedSubmission | undefined, submission: Submission) => RecordedSubmission,
): ClassRecord {
  const all = new Map(record.submissions.map((submission) => [submission.key, submission]));
  const marks = { ...record.marks };
  const missing = leftOut(record, dropped);
  for (const submission of dropped) {
    const { key } = submission;
    const before = all.get(key);
    const after = take(before, submission);
    // A score with no submission behind it was given for not handing in.
    const isChanged = before ? workOf(before) !== workOf(after) : marks[key]?.score !== undefined;
    if (isChanged && marks[key]?.seen) marks[key] = { ...marks[key], seen: undefined };
    // New work, or a corrected name, may be a real student's.
    if ((isChanged || before?.name !== after.name) && marks[key]?.setAside)
      marks[key] = { ...marks[key], setAside: undefined };
    if (before && marks[key]?.file) marks[key] = { ...marks[key], file: samePick(before, after, marks[key]) };
    const isUnseen = before?.history === 'changed' && !marks[key]?.seen;
    all.set(
      key,
      isChanged || isUnseen ? { ...after, history: 'changed' } : { ...after, history: 'same', scoreBefore: undefined },
    );
  }
  for (const submission of missing) all.set(submission.key, { ...submission, history: 'dropped' });

  // A gradebook can change whose a file is taken to be. The earlier guess must not stay on as a second student.
  const identityOf = (file: HandedFile): string => `${file.path} ${file.kind === 'python' ? file.hash : ''}`;
  const files = new Set(dropped.flatMap((submission) => submission.files.map(identityOf)));
  const keys = new Set(dropped.map(({ key }) => key));
  const isGuess = ({ key, earlier, files: [first] }: RecordedSubmission): boolean =>
    !keys.has(key) && !marks[key] && !earlier && files.has(identityOf(first));
  return { ...record, submissions: [...all.values()].filter((one) => !isGuess(one)), marks, paused: false };
}

/** Those whom a newer zip should have had, since it has others who first came with them. A second section has none. */
function leftOut({ submissions }: ClassRecord, dropped: Submission[]): RecordedSubmission[] {
  const known = new Map(submissions.map((submission) => [submission.key, submission]));
  const arrivals = new Set(dropped.map((submission) => arrivalOf(known.get(submission.key), submission)));
  if (arrivals.has('older') || !(arrivals.has('new') || arrivals.has('newer'))) return [];
  const firstTaken = (submission: RecordedSubmission): number =>
    Math.min(...attemptsOf(submission).map(({ takenAt = 0 }) => takenAt));
  const keys = new Set(dropped.map(({ key }) => key));
  const together = new Set(submissions.filter(({ key }) => keys.has(key)).map(firstTaken));
  return submissions.filter(
    (one) => !keys.has(one.key) && one.origin !== 'plain' && one.history === 'same' && together.has(firstTaken(one)),
  );
}

/** The class after reading a class folder. What earlier folders held stays, whether or not this one has it. */
export function withHandIns(record: ClassRecord, { info, folder, ...read }: FolderIntake, course: Course): ClassRecord {
  const handIns = [...new Map([...(record.handIns ?? []), ...read.handIns].map((one) => [one.receipt, one])).values()];
  const folders = record.folders ?? [];
  const isKnown = folders.some(({ classId, path }) => classId === info.id && path === folder);
  // A file that would not open does not matter once it has come again, whole.
  const strays = byPath([...record.strays, ...read.strays]).filter(
    ({ name }) => !handIns.some(({ receipt }) => name.startsWith(receipt)),
  );
  const submissions = submissionsOf(handIns, course, new Set(record.submissions.map(({ key }) => key)));
  return {
    // Every hand-in is one of the submission's files, so there are no attempts to keep beside them.
    ...withSubmissions(record, submissions, (known, now) => ({ ...known, ...now, history: 'same' })),
    title: record.title || info.title,
    strays,
    handIns,
    folders: isKnown ? folders : [...folders, { classId: info.id, title: info.title, path: folder }],
  };
}

/** The path in the newer zip of the file that the teacher picked in the older. */
function samePick(before: Submission, now: Submission, marks: Marks): string | undefined {
  return pythonFilesOf(asChosen(now, marks)).find(({ hash }) => hash === fileToGrade(before, marks)?.hash)?.path;
}

/** The class with the course's gradebook, and its column if `title`, or failing that the lab's name, finds one. */
export function withGradebook(record: ClassRecord, gradebook: Gradebook, course: Course, title?: string): ClassRecord {
  // The teacher may have picked another column than the likeliest.
  const isPicked = title === undefined && gradebook.columns.some(({ heading }) => heading === record.assignment);
  const assignment = isPicked ? record.assignment : (headingIn(gradebook, course, title) ?? title ?? record.assignment);
  const submissions = withOnTimeKept(record.submissions, [record.gradebook, gradebook], course.due);
  return { ...record, gradebook: combined(record.gradebook, gradebook), assignment, submissions };
}
