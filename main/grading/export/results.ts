import type { Report } from '../../../shared/checks/report';
import type { Course } from '../../../shared/course/course';
import { outOf } from '../../../shared/course/scoring';
import type { Individual } from '../../../shared/grading/members';
import { markOn, type Student } from '../../../shared/grading/student';
import type { OtherFile } from '../../../shared/grading/submission';
import { commentCell, markingFields, type Quoted } from '../marking/marking-text';
import { csvLine, type CsvCell } from './csv';

function statusOf({ score, assessment }: Student): string {
  if (score !== undefined) return 'graded';
  return assessment.kind === 'absent' ? 'not handed in' : 'not graded';
}

function reasonOf({ assessment }: Student): string | undefined {
  if (assessment.kind === 'waiting') return 'It has not been checked yet.';
  return assessment.kind === 'set-aside' ? assessment.reason : undefined;
}

const notGraded = ({ files }: Student): { file: string; reason: string }[] =>
  files.filter(({ use }) => use !== 'graded').map(({ path, reason }) => ({ file: path, reason }));

/** One element of `results.json`: what `lights-on check --json` prints, scored by the rubric, and whose it is. */
export function resultOf(
  student: Individual,
  report: Report | undefined,
  { checks, handMarked }: Course,
  quoted: Quoted,
): object {
  const { name, userId, late, file, assessment, marks, score } = student;
  const checked = assessment.kind === 'checked' ? assessment : undefined;
  return {
    student: name,
    userId,
    group: student.group,
    late,
    file,
    status: statusOf(student),
    reason: reasonOf(student),
    ...(report ?? { checks: {}, notes: [] }),
    score: score ?? null,
    outOf: outOf([...checks, ...handMarked]),
    earned: checked?.earned,
    ...(handMarked.length > 0 && {
      byHand: Object.fromEntries(handMarked.map((line) => [line.id, markOn(line, marks) ?? null])),
    }),
    latePenalty: checked?.penalty,
    teacherScore: marks.score,
    comment: marks.comment,
    ...markingFields(student, { checks, handMarked }, quoted),
    concerns: student.concerns,
    similarTo: (student.similarTo ?? []).flatMap((other) => other.members?.map((one) => one.name) ?? other.name),
    notGraded: notGraded(student),
  };
}

const BEFORE_CHECKS = [
  'Student',
  'ID',
  'Section',
  'Status',
  'Score',
  'Out of',
  'Late',
  'Late penalty',
  'Score set by teacher',
] as const;
const AFTER_CHECKS = ['Comment', 'To look at', 'Failures', 'Notes', 'File', 'Files not graded'] as const;
type Cells = Partial<Record<(typeof BEFORE_CHECKS | typeof AFTER_CHECKS)[number], CsvCell>>;

/** Excel spills what is past 32,767 characters into the next row. */
const LONGEST_CELL = 32_000;

function line(cells: Cells, checks: CsvCell[]): string {
  const shortened = (cell: CsvCell): CsvCell => (typeof cell === 'string' ? cell.slice(0, LONGEST_CELL) : cell);
  return csvLine(
    [...BEFORE_CHECKS.map((name) => cells[name]), ...checks, ...AFTER_CHECKS.map((name) => cells[name])].map(shortened),
  );
}

/** Without the byte-order mark, Excel reads UTF-8 as the machine's old code page. */
export function resultsHead({ checks, handMarked }: Course): string {
  return `\ufeff${csvLine([...BEFORE_CHECKS, ...checks.map(({ id }) => id), ...handMarked.map(({ title }) => title), ...AFTER_CHECKS])}`;
}

export function resultLine(student: Student, report: Report | undefined, { checks, handMarked }: Course): string {
  const { assessment, marks } = student;
  const results = assessment.kind === 'checked' ? report?.checks : undefined;
  const cells: Cells = {
    Student: student.name,
    ID: student.userId,
    Section: student.section,
    Status: statusOf(student),
    Score: student.score,
    'Out of': outOf([...checks, ...handMarked]),
    Late: student.late ? 'yes' : 'no',
    'Late penalty': assessment.kind === 'checked' && marks.score === undefined ? assessment.penalty : undefined,
    'Score set by teacher': marks.score === undefined ? 'no' : 'yes',
    Comment: commentCell(student, { checks, handMarked }),
    'To look at': student.concerns.join(' '),
    Failures: Object.entries(results ?? {})
      .flatMap(([name, { status, message }]) => (status === 'fail' ? `${name}: ${message}` : []))
      .join(' | '),
    Notes: report?.notes.join(' '),
    File: student.file,
    'Files not graded': notGraded(student)
      .map(({ file, reason }) => `${file}: ${reason}`)
      .join(' | '),
  };
  return line(cells, [
    ...checks.map(({ id }) => results?.[id]?.status),
    ...handMarked.map((line) => markOn(line, marks)),
  ]);
}

export function strayLine({ path, reason }: OtherFile, { checks, handMarked }: Course): string {
  return line(
    { Status: 'no student', File: path, 'Files not graded': `${path}: ${reason}` },
    [...checks, ...handMarked].map(() => undefined),
  );
}
