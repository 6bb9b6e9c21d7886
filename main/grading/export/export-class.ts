import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Report } from '../../../shared/checks/report';
import { OUTPUT_NAMES, type OutputName } from '../../../shared/grading/outputs';
import type { Course } from '../../../shared/course/course';
import { scoredByHand, scoredChecks } from '../../../shared/grading/rubric';
import type { Student } from '../../../shared/grading/student';
import type { PythonFile } from '../../../shared/grading/submission';
import { InputError } from '../../../shared/input-error';
import { causeOf, errorCode, mayBeHeld } from '../../system/cause';
import { untilFree, whenFree } from '../../system/held-files';
import { makeFolder } from '../../system/write-file';
import { fileToGrade, type ClassRecord } from '../class-record';
import type { FileStore } from '../file-store';
import { programOf } from '../program';
import { appendComments } from './append-comments';
import { makeCanvasGradebook } from './canvas-gradebook';
import { feedbackText } from './feedback-text';
import { resultLine, resultOf, resultsHead, strayLine } from './results';
import { ZipWriter } from './zip-writer';

export interface GradedClass {
  course: Course;
  record: ClassRecord;
  students: Student[];
  store: FileStore;
}

type Chunks = AsyncGenerator<string | Uint8Array>;

const WRITERS: Record<OutputName, (graded: GradedClass) => Chunks | string> = {
  'canvas-gradebook.csv': ({ students, record }) => makeCanvasGradebook(students, record.assignment),
  'results.csv': resultsCsv,
  'feedback.zip': feedbackZip,
  'results.json': resultsJson,
};

/** Writes the four files, a student at a time. An earlier export is replaced only once all four are whole. */
export async function exportClass(graded: GradedClass, folder: string): Promise<void> {
  const draft = (name: OutputName): string => join(folder, `.${name}.part`);
  let current = folder;
  try {
    await makeFolder(folder);
    for (const name of OUTPUT_NAMES) {
      // A leftover could be a link, and nothing may be written through one.
      await whenFree(() => rm(draft(name), { force: true }));
      await writeFile(draft(name), WRITERS[name](graded), { flag: 'wx' });
    }
    // With results.csv open in Excel, the other three must not change either.
    for (const name of OUTPUT_NAMES) await untilFree((current = join(folder, name)));
    for (const name of OUTPUT_NAMES) await whenFree(() => rename(draft(name), (current = join(folder, name))));
  } catch (error) {
    await Promise.allSettled(OUTPUT_NAMES.map((name) => rm(draft(name))));
    if (!errorCode(error)) throw error;
    const hint = mayBeHeld(error) ? ' Close it, and try again.' : '';
    throw new InputError(`${current} cannot be written, because ${causeOf(error)}.${hint}`);
  }
}

interface Work {
  student: Student;
  file?: PythonFile;
  report?: Report;
}

export async function* workOf({ record, students, store }: GradedClass): AsyncGenerator<Work> {
  const submissions = new Map(record.submissions.map((submission) => [submission.key, submission]));
  for (const student of students) {
    const submission = submissions.get(student.key);
    const file = submission && fileToGrade(submission, student.marks);
    const program =
      student.assessment.kind === 'waiting' ? undefined : submission && programOf(submission, student.marks);
    const report = program && (await store.readReport(program, record.stamps))?.report;
    if (!report && student.assessment.kind === 'checked') {
      throw new InputError('The saved report on a student’s file cannot be read. Grade the zip again to mend it.');
    }
    yield { student, file, report };
  }
}

/** The course, with the points of the class's rubric. */
export function scoredCourse({ course, record: { rubric } }: GradedClass): Course {
  return { ...course, checks: scoredChecks(course, rubric), handMarked: scoredByHand(course, rubric) };
}

async function* resultsCsv(graded: GradedClass): Chunks {
  const course = scoredCourse(graded);
  yield resultsHead(course);
  for await (const { student, report } of workOf(graded)) yield resultLine(student, report, course);
  yield* graded.record.strays.map((stray) => strayLine(stray, course));
}

async function* resultsJson(graded: GradedClass): Chunks {
  const course = scoredCourse(graded);
  let separator = '';
  yield '[';
  for await (const { student, report } of workOf(graded)) {
    yield `${separator}\n${JSON.stringify(resultOf(student, report, course))}`;
    separator = ',';
  }
  yield '\n]\n';
}

async function* feedbackZip(graded: GradedClass): Chunks {
  const zip = new ZipWriter();
  const course = scoredCourse(graded);
  for await (const { student, file, report } of workOf(graded)) {
    if (!file || (student.score === undefined && !student.marks.comment)) continue;
    const bytes = await appendComments(await graded.store.read(file.hash), feedbackText(student, report, course));
    const { entry, inner } = file.returnAs;
    yield zip.add(entry, inner === undefined ? bytes : zipOfOne(inner, bytes));
  }
  yield zip.end();
}

function zipOfOne(name: string, bytes: Uint8Array): Uint8Array {
  const zip = new ZipWriter();
  return Buffer.concat([zip.add(name, bytes), zip.end()]);
}
