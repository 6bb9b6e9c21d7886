import { MISTAKES } from '../../../shared/checks/mistakes';
import type { CheckResult, Report } from '../../../shared/checks/report';
import type { Check, Course, HandMarked } from '../../../shared/course/course';
import { outOf, resultIn } from '../../../shared/course/scoring';
import { markOn, type Marks, type Student } from '../../../shared/grading/student';
import { drawingLines, originLines } from '../../checks/reporting/report-text';
import { messageWithLine } from '../../checks/reporting/message-with-line';

const RULE = '='.repeat(70);
const indented = (lines: string[]): string[] => lines.flatMap((line) => line.split('\n')).map((line) => `    ${line}`);

/** What a student is told, as plain lines. It names nobody, so anonymous grading stays anonymous. */
export function feedbackText(
  student: Student,
  report: Report | undefined,
  { title, checks, handMarked }: Course,
): string[] {
  const { assessment, marks } = student;
  const sections = [
    [scoreText(student, outOf([...checks, ...handMarked]))],
    marks.comment ? ['From your teacher:', ...indented([marks.comment])] : [],
    assessment.kind === 'set-aside' ? [unjudgedText(assessment.reason)] : [],
    assessment.kind === 'checked' && report?.concerns.length
      ? ['Before the checks:', ...indented(report.concerns)]
      : [],
    assessment.kind === 'checked' && report
      ? checks.flatMap((check) => checkLines(check, resultIn(report, check.id)))
      : [],
    assessment.kind === 'checked' ? handMarked.map((line) => `[by hand] ${byHandText(line, marks)}`) : [],
    report?.notes.length ? ['Notes:', ...indented(report.notes)] : [],
  ].filter((section) => section.length > 0);
  return [RULE, `Feedback on ${title}`, RULE, ...sections.flatMap((section) => ['', ...section]).slice(1)];
}

export function scoreText({ score, assessment, marks }: Student, fullMarks: number): string {
  if (score === undefined) return 'No score has been given yet.';
  const total = `Score: ${score} out of ${fullMarks}`;
  if (marks.score !== undefined) return `${total}, set by your teacher`;
  if (assessment.kind !== 'checked' || assessment.penalty === 0) return total;
  return `${total} (${assessment.earned} earned, less ${assessment.penalty} for handing in late)`;
}

const unjudgedText = (reason: string): string => `The automatic checks did not judge this file. ${reason}`;
const byHandText = (line: HandMarked, marks: Marks): string =>
  `${line.title}: ${markOn(line, marks) ?? 'not marked yet, 0'} of ${line.points}`;

/** What goes beside the score, the comment and the checks, where the app draws those itself. */
export function remarksOn(
  { assessment, marks }: Student,
  report: Report | undefined,
  { handMarked }: Course,
): string[] {
  if (assessment.kind !== 'checked') return assessment.kind === 'set-aside' ? [unjudgedText(assessment.reason)] : [];
  return [...handMarked.map((line) => byHandText(line, marks)), ...(report?.concerns ?? [])];
}

function checkLines(
  { title, points: worth, extra }: Check,
  { status, message, mistake, drawing, line, origin }: CheckResult,
): string[] {
  const points = `${status === 'pass' ? worth : 0} of ${worth}${extra ? ' extra' : ''}`;
  const heading = `[${status}] ${title}: ${points}`;
  if (status === 'pass') return [heading];
  const details = [
    messageWithLine({ message, line }),
    ...(drawing ? drawingLines(drawing) : []),
    ...(origin ? originLines(origin) : []),
    ...(mistake ? [`${MISTAKES[mistake].title}. ${MISTAKES[mistake].advice}`] : []),
  ];
  return [heading, ...indented(details)];
}
