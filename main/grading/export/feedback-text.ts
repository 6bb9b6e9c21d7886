import { MISTAKES } from '../../../shared/checks/mistakes';
import { CHECK_NAMES, CHECK_TITLES, type CheckName } from '../../../shared/checks/names';
import { EXTRA_CHECKS } from '../../../shared/checks/points';
import type { CheckResult, Report } from '../../../shared/checks/report';
import { outOf, type Rubric } from '../../../shared/grading/rubric';
import type { Student } from '../../../shared/grading/student';
import { drawingLines } from '../../checks/report-text';
import { messageWithLine } from '../../checks/message-with-line';

const RULE = '='.repeat(70);
const indented = (lines: string[]): string[] => lines.flatMap((line) => line.split('\n')).map((line) => `    ${line}`);

/** What a student is told, as plain lines. It names nobody, so anonymous grading stays anonymous. */
export function feedbackText(student: Student, report: Report | undefined, rubric: Rubric): string[] {
  const { assessment, marks } = student;
  const sections = [
    scoreLines(student, rubric),
    marks.comment ? ['From your teacher:', ...indented([marks.comment])] : [],
    assessment.kind === 'set-aside' ? [`The automatic checks did not judge this file. ${assessment.reason}`] : [],
    assessment.kind === 'checked' && report
      ? CHECK_NAMES.flatMap((name) => checkLines(name, report.checks[name], rubric))
      : [],
    report?.notes.length ? ['Notes:', ...indented(report.notes)] : [],
  ].filter((section) => section.length > 0);
  return [RULE, 'Feedback on Lights On', RULE, ...sections.flatMap((section) => ['', ...section]).slice(1)];
}

function scoreLines({ score, assessment, marks }: Student, rubric: Rubric): string[] {
  if (score === undefined) return ['No score has been given yet.'];
  const total = `Score: ${score} out of ${outOf(rubric)}`;
  if (marks.score !== undefined) return [`${total}, set by your teacher`];
  if (assessment.kind !== 'checked' || assessment.penalty === 0) return [total];
  return [`${total} (${assessment.earned} earned, less ${assessment.penalty} for handing in late)`];
}

function checkLines(
  name: CheckName,
  { status, message, mistake, drawing, line }: CheckResult,
  rubric: Rubric,
): string[] {
  const worth = rubric.points[name];
  const points = `${status === 'pass' ? worth : 0} of ${worth}${EXTRA_CHECKS.includes(name) ? ' extra' : ''}`;
  const heading = `[${status}] ${CHECK_TITLES[name]}: ${points}`;
  if (status === 'pass') return [heading];
  const details = [
    messageWithLine({ message, line }),
    ...(drawing ? drawingLines(drawing) : []),
    ...(mistake ? [`${MISTAKES[mistake].title}. ${MISTAKES[mistake].advice}`] : []),
  ];
  return [heading, ...indented(details)];
}
