import { existsSync } from 'node:fs';
import type { Report } from '../../../shared/checks/report';
import { eachMember } from '../../../shared/grading/members';
import { EVERY_OUTPUT_NAME, type OutputName } from '../../../shared/grading/outputs';
import type { Course } from '../../../shared/course/course';
import { scoredByHand, scoredChecks } from '../../../shared/grading/rubric';
import { hasFeedback, type Student } from '../../../shared/grading/student';
import type { PythonFile } from '../../../shared/grading/submission';
import { InputError } from '../../../shared/input-error';
import { fileToGrade, type ClassRecord } from '../class-record';
import type { FileStore } from '../file-store';
import { type Quoted, quotedFor } from '../marking/marking-text';
import { programOf } from '../program';
import { appendComments } from './append-comments';
import { makeCanvasGradebook } from './canvas-gradebook';
import { straysOf } from '../set-aside';
import { allOutputsOf } from './destination';
import { feedbackText } from './feedback-text';
import { makeMoodleWorksheet } from './moodle-worksheet';
import { type Content, replaceFiles } from './replace-files';
import { resultLine, resultOf, resultsHead, strayLine } from './results';
import { ZipWriter } from './zip-writer';

export interface GradedClass {
  course: Course;
  record: ClassRecord;
  students: Student[];
  store: FileStore;
  /** Hears of a student whose saved file or report is damaged. Without it, that is thrown. */
  onGap?: (gap: string) => void;
}

type Chunks = AsyncGenerator<string | Uint8Array>;

const WRITERS: Record<OutputName, (graded: GradedClass) => Content | Promise<Content>> = {
  'moodle-worksheet.csv': moodleWorksheet,
  'canvas-gradebook.csv': ({ students, record }) => makeCanvasGradebook(students, record.assignment),
  'results.csv': resultsCsv,
  'feedback.zip': feedbackZip,
  'results.json': resultsJson,
};

/**
 * Writes the files, a student at a time, in place of an earlier export. A damaged saved file costs only its student's
 * feedback, and no score: it gives a sentence for each.
 */
export async function exportClass(
  graded: GradedClass,
  folder: string,
  names: readonly OutputName[] = allOutputsOf(graded.record),
): Promise<string[]> {
  const gaps = new Set<string>();
  const onGap = (gap: string): void => {
    if (existsSync(graded.store.folder)) return void gaps.add(gap);
    throw new InputError('The saved copies of this class’s files are gone. Grade the zip again to mend them.');
  };
  const files = new Map(names.map((name) => [name, () => WRITERS[name]({ ...graded, onGap })]));
  await replaceFiles(
    folder,
    files,
    EVERY_OUTPUT_NAME.filter((name) => !files.has(name)),
  );
  return [...gaps];
}

function noteGap({ onGap }: GradedClass, gap: string): undefined {
  if (!onGap) throw new InputError(`${gap} Grade the class again to mend it.`);
  onGap(gap);
}

interface Work {
  student: Student;
  file?: PythonFile;
  report?: Report;
  quoted: Quoted;
}

export async function* workOf(graded: GradedClass): AsyncGenerator<Work> {
  const { record, students, store } = graded;
  const submissions = new Map(record.submissions.map((submission) => [submission.key, submission]));
  for (const student of students) {
    const submission = submissions.get(student.key);
    const file = submission && fileToGrade(submission, student.marks);
    const program =
      student.assessment.kind === 'waiting' ? undefined : submission && programOf(submission, student.marks);
    const report = program && (await store.readReport(program, record.stamps))?.report;
    if (!report && student.assessment.kind === 'checked') {
      noteGap(
        graded,
        `The saved report on the file of ${student.name} is damaged, so the checks’ details are missing.`,
      );
    }
    const quoted = await quotedFor(student, store).catch(() =>
      noteGap(
        graded,
        `A saved file of ${student.name} is damaged, so the fix and the lines with comments are not quoted.`,
      ),
    );
    yield { student, file, report, quoted: quoted ?? { lines: [], change: [] } };
  }
}

/** The course, with the points of the class's rubric. */
export function scoredCourse({ course, record: { rubric } }: GradedClass): Course {
  return { ...course, checks: scoredChecks(course, rubric), handMarked: scoredByHand(course, rubric) };
}

async function* resultsCsv(graded: GradedClass): Chunks {
  const course = scoredCourse(graded);
  yield resultsHead(course);
  for await (const { student, report } of workOf(graded))
    yield* eachMember(student).map((one) => resultLine(one, report, course));
  yield* straysOf(graded.record).map((stray) => strayLine(stray, course));
}

async function* resultsJson(graded: GradedClass): Chunks {
  const course = scoredCourse(graded);
  let separator = '';
  yield '[';
  for await (const { student, report, quoted } of workOf(graded)) {
    for (const one of eachMember(student)) {
      yield `${separator}\n${JSON.stringify(resultOf(one, report, course, quoted))}`;
      separator = ',';
    }
  }
  yield '\n]\n';
}

async function* feedbackZip(graded: GradedClass): Chunks {
  const zip = new ZipWriter();
  const course = scoredCourse(graded);
  for await (const { student, file, report, quoted } of workOf(graded)) {
    if (!file || !hasFeedback(student)) continue;
    const own = await graded.store
      .read(file.hash)
      .catch(() => noteGap(graded, `The saved file of ${student.name} is damaged, so it is not in feedback.zip.`));
    if (!own) continue;
    const bytes = await appendComments(own, feedbackText(student, report, course, quoted));
    const { entry, inner } = file.returnAs;
    yield zip.add(entry, inner === undefined ? bytes : zipOfOne(inner, bytes));
  }
  yield zip.end();
}

async function moodleWorksheet(graded: GradedClass): Promise<string> {
  const { students: enrolled = [], worksheet } = graded.record.gradebook ?? {};
  if (!worksheet) throw new Error('This class has no worksheet.');
  const course = scoredCourse(graded);
  const feedback = new Map<string, string[]>();
  for await (const { student, report, quoted } of workOf(graded)) {
    if (hasFeedback(student)) feedback.set(student.key, feedbackText(student, report, course, quoted));
  }
  return makeMoodleWorksheet(enrolled, worksheet, graded.students, feedback);
}

function zipOfOne(name: string, bytes: Uint8Array): Uint8Array {
  const zip = new ZipWriter();
  return Buffer.concat([zip.add(name, bytes), zip.end()]);
}
