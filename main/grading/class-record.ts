import * as v from 'valibot';
import type { Course } from '../../shared/course/course';
import { defaultRubric, RubricSchema } from '../../shared/grading/rubric';
import { MarksSchema, type Marks } from '../../shared/grading/student';
import { OtherFileSchema, SubmissionSchema, type PythonFile, type Submission } from '../../shared/grading/submission';
import { type CourseFile, CourseFileSchema, DEFAULT_FILE } from '../course/file/format';
import { combined, GradebookSchema, headingIn, type Gradebook } from './gradebook/gradebook';
import type { FolderIntake } from './intake/class-folder';
import { submissionsOf, TakenHandInSchema } from './intake/hand-ins';
import type { Intake } from './intake/read-class';
import { StampSchema } from './stamp';

const RecordedSubmissionSchema = v.object({
  ...SubmissionSchema.entries,
  /** How it compares with the zip before. One that a newer zip `dropped` is kept, and its grade with it. */
  history: v.picklist(['same', 'changed', 'dropped']),
});
export type RecordedSubmission = v.InferOutput<typeof RecordedSubmissionSchema>;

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
  /** The teacher cancelled the checks, so they do not resume by themselves. */
  paused: v.boolean(),
  /** A file's report is the first that there is with one of these. */
  stamps: v.array(StampSchema),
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
  const python = pythonFilesOf(submission);
  return python.find(({ path }) => path === marks.file) ?? python.at(0);
}

/** The class, ready to be checked by what has this stamp. Reports that it already has still come first. */
export const withStamp = (record: ClassRecord, stamp: string): ClassRecord =>
  record.stamps.includes(stamp) ? record : { ...record, stamps: [...record.stamps, stamp] };

/** The class after reading a zip, its first or a newer one. Nothing that the teacher wrote is lost. */
export function withIntake(record: ClassRecord, { sourceName, submissions, strays }: Intake): ClassRecord {
  const earlier = new Map(record.submissions.map((submission) => [submission.key, submission]));
  const marks = { ...record.marks };

  const current = submissions.map((submission): RecordedSubmission => {
    const { key } = submission;
    const before = earlier.get(key);
    earlier.delete(key);
    // A score with no submission behind it was given for not handing in.
    const isChanged = before ? workOf(before) !== workOf(submission) : marks[key]?.score !== undefined;
    if (isChanged && marks[key]) marks[key] = { ...marks[key], seen: undefined };
    if (before && marks[key]?.file) marks[key] = { ...marks[key], file: samePick(before, submission, marks[key]) };
    const isUnseen = before?.history === 'changed' && !marks[key]?.seen;
    return { ...submission, history: isChanged || isUnseen ? 'changed' : 'same' };
  });
  // A gradebook can change whose a file is taken to be. The earlier guess must not stay on as a second student.
  const paths = new Set(submissions.flatMap(({ files }) => files.map(({ path }) => path)));
  const dropped = [...earlier.values()]
    .filter(({ key, files }) => marks[key] || !paths.has(files[0].path))
    .map((submission) => ({ ...submission, history: 'dropped' as const }));

  const title = record.title || sourceName.replace(/\.zip$/i, '') || record.assignment;
  return { ...record, title, submissions: [...current, ...dropped], strays, marks, paused: false };
}

/** The class after reading a class folder. What earlier folders held stays, whether or not this one has it. */
export function withHandIns(record: ClassRecord, { info, folder, ...read }: FolderIntake, course: Course): ClassRecord {
  const handIns = [...new Map([...(record.handIns ?? []), ...read.handIns].map((one) => [one.receipt, one])).values()];
  const others = record.folders?.filter(({ classId, path }) => classId !== info.id || path !== folder) ?? [];
  // A file that would not open does not matter once it has come again, whole.
  const strays = [...new Map([...record.strays, ...read.strays].map((one) => [one.path, one])).values()].filter(
    ({ name }) => !handIns.some(({ receipt }) => name.startsWith(receipt)),
  );
  return {
    ...withIntake(record, { sourceName: info.title, submissions: submissionsOf(handIns, course), strays }),
    handIns,
    folders: [...others, { classId: info.id, title: info.title, path: folder }],
  };
}

/** By content, since Canvas gives the very same file a new name each time it is uploaded. */
export function workOf(submission: Submission): string {
  const hashes = pythonFilesOf(submission).map(({ hash }) => hash);
  return (hashes.length > 0 ? [...new Set(hashes)] : submission.files.map(({ path }) => path.split('/').at(-1)))
    .sort()
    .join();
}

/** The path in the newer zip of the file that the teacher picked in the older. */
function samePick(before: Submission, now: Submission, marks: Marks): string | undefined {
  return pythonFilesOf(now).find(({ hash }) => hash === fileToGrade(before, marks)?.hash)?.path;
}

/** The class with the course's gradebook, and its column if `title`, or failing that the lab's name, finds one. */
export function withGradebook(record: ClassRecord, gradebook: Gradebook, course: Course, title?: string): ClassRecord {
  const assignment = headingIn(gradebook, course, title) ?? title ?? record.assignment;
  return { ...record, gradebook: combined(record.gradebook, gradebook), assignment };
}
