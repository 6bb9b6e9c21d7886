import { MISTAKES } from '../../../shared/checks/mistakes';
import type { CheckResult, Report } from '../../../shared/checks/report';
import type { Check, Course, HandMarked } from '../../../shared/course/course';
import { outOf, resultIn } from '../../../shared/course/scoring';
import { notesOn } from '../../../shared/grading/file-marks';
import { pointsFor } from '../../../shared/grading/score-steps';
import { markOn, type Marks, type Student } from '../../../shared/grading/student';
import { drawingLines, originLines } from '../../checks/reporting/report-text';
import { messageWithLine } from '../../checks/reporting/message-with-line';
import { syntaxErrorLineIn } from '../../checks/reporting/syntax-error-text';
import { noteText, type Quoted, sumLines, sumSentence } from '../marking/marking-text';

const RULE = '='.repeat(70);
const indented = (lines: string[]): string[] => lines.flatMap((line) => line.split('\n')).map((line) => `    ${line}`);
const headed = (heading: string, lines: string[] = []): string[] =>
  lines.length > 0 ? [heading, ...indented(lines)] : [];

/** What a student is told, as plain lines. It names nobody, so anonymous grading stays anonymous. */
export function feedbackText(
  student: Student,
  report: Report | undefined,
  { title, checks, handMarked }: Course,
  { lines, change }: Quoted,
): string[] {
  const { assessment, marks } = student;
  const notes = notesOn(student).flatMap((note) => [
    noteText(note, student),
    ...(note.line ? [`    | ${lines[note.line - 1]?.trim() ?? ''}`] : []),
  ]);
  const sections = [
    [scoreText(student, outOf([...checks, ...handMarked]))],
    headed('How it adds up:', sumLines(student, { checks, handMarked })),
    headed('From your teacher:', [...(marks.comment ? [marks.comment] : []), ...notes]),
    headed('Your teacher made this change to a copy of your file, and checked it again:', change),
    assessment.kind === 'set-aside' ? [unjudgedText(assessment.reason)] : [],
    assessment.kind === 'checked' ? headed('Before the checks:', report?.concerns) : [],
    assessment.kind === 'checked' && report ? everyCheckLines(checks, report, student) : [],
    assessment.kind === 'checked' ? handMarked.map((line) => `[by hand] ${byHandText(line, marks)}`) : [],
    headed('Notes:', report?.notes),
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
export function remarksOn(student: Student, report: Report | undefined, course: Course): string[] {
  const { assessment, marks } = student;
  const own = [...sumSentence(student, course), ...notesOn(student).map((note) => noteText(note, student))];
  if (assessment.kind !== 'checked')
    return assessment.kind === 'set-aside' ? [...own, unjudgedText(assessment.reason)] : own;
  return [...own, ...course.handMarked.map((line) => byHandText(line, marks)), ...(report?.concerns ?? [])];
}

function pointsText(check: Check, student: Student): string {
  const { assessment } = student;
  if (assessment.kind !== 'checked') return '';
  const { given, own } = pointsFor(check, assessment, student);
  const isFixed = given !== pointsFor(check, { verdicts: assessment.verdicts }, student).given;
  const how = own !== undefined ? ', set by your teacher' : isFixed ? ', after the fix' : '';
  return `${own ?? given} of ${check.points}${check.extra ? ' extra' : ''}${how}`;
}

/** One syntax error may cost many checks, and is explained only where it first comes up. */
function everyCheckLines(checks: readonly Check[], report: Report, student: Student): string[] {
  const explained = new Set(report.concerns.map(syntaxErrorLineIn));
  return checks.flatMap((check) => {
    const result = resultIn(report, check.id);
    const line = syntaxErrorLineIn(result.message);
    const isRepeat = line !== undefined && explained.has(line);
    explained.add(line);
    const message = isRepeat ? `See the syntax error on line ${line}, above.` : result.message;
    return checkLines(check, { ...result, message }, student);
  });
}

function checkLines(
  check: Check,
  { status, message, mistake, drawing, line, origin }: CheckResult,
  student: Student,
): string[] {
  const { assessment } = student;
  // "[fail]" beside full points would read as a slip of the teacher's.
  const isFixed = status !== 'pass' && assessment.kind === 'checked' && assessment.fixed?.[check.id].status === 'pass';
  const heading = `[${isFixed ? 'fixed' : status}] ${check.title}: ${pointsText(check, student)}`;
  if (status === 'pass') return [heading];
  const details = [
    messageWithLine({ message, line }),
    ...(drawing ? drawingLines(drawing) : []),
    ...(origin ? originLines(origin) : []),
    ...(mistake ? [`${MISTAKES[mistake].title}. ${MISTAKES[mistake].advice}`] : []),
  ];
  return [heading, ...indented(details)];
}
