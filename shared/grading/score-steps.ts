// How a score adds up. The score, the student's page and the feedback all come from these steps, so they cannot differ.
import type { Check, HandMarked } from '../course/course';
import { earnedPoints, roundPoints } from '../course/scoring';
import { notesOn, standingMarks } from './file-marks';
import { type CheckSummaries, markOn, type Student } from './student';

/** With the points of the class's rubric. */
export interface Scoring {
  checks: readonly Check[];
  handMarked: readonly HandMarked[];
}

export interface Verdicts {
  /** On the file as it was handed in. */
  verdicts: CheckSummaries;
  /** On the teacher's fixed copy, if one counts. */
  fixed?: CheckSummaries;
}

export interface ScoreStep {
  what: string;
  points: number;
}

type Marked = Pick<Student, 'marks' | 'hash'>;

/** What a check gives, and what the teacher gave in its place. It may have been worth more at the time. */
export function pointsFor(
  check: Check,
  { verdicts, fixed }: Verdicts,
  student: Marked,
): { given: number; own?: number } {
  const { checkPoints } = standingMarks(student);
  const own = Object.hasOwn(checkPoints, check.id) ? Math.min(checkPoints[check.id].points, check.points) : undefined;
  return { given: earnedPoints([check], fixed ?? verdicts), own };
}

export const totalOf = (steps: readonly ScoreStep[]): number =>
  roundPoints(steps.reduce((sum, { points }) => sum + points, 0));

/** They add up to what was earned before any late penalty, which is never less than 0. */
export function earningSteps({ checks, handMarked }: Scoring, found: Verdicts, student: Marked): ScoreStep[] {
  const { fix } = standingMarks(student);
  const handedIn = earnedPoints(checks, found.verdicts);
  const steps = [{ what: 'The checks', points: handedIn }];
  if (fix && found.fixed) {
    steps.push({ what: 'The checks again, after the fix', points: earnedPoints(checks, found.fixed) - handedIn });
    if (fix.deduction > 0) steps.push({ what: 'For needing the fix', points: -fix.deduction });
  }
  for (const check of checks) {
    const { given, own = given } = pointsFor(check, found, student);
    if (own !== given) steps.push({ what: `${check.title}: ${own} in place of ${given}`, points: own - given });
  }
  for (const line of handMarked) steps.push({ what: line.title, points: markOn(line, student.marks) ?? 0 });
  for (const { text, line, deduction } of notesOn(student)) {
    if (deduction) steps.push({ what: line ? `Comment on line ${line}` : `“${startOf(text)}”`, points: -deduction });
  }
  if (totalOf(steps) < 0) steps.push({ what: 'No score goes below 0', points: -totalOf(steps) });
  return steps.map(({ what, points }) => ({ what, points: roundPoints(points) }));
}

/** They add up to the rubric's score. A student whose file was not checked has none. */
export function scoreSteps(scoring: Scoring, student: Marked & Pick<Student, 'assessment'>): ScoreStep[] {
  const { assessment } = student;
  if (assessment.kind !== 'checked') return [];
  const late = assessment.penalty > 0 ? [{ what: 'Handed in late', points: -assessment.penalty }] : [];
  return [...earningSteps(scoring, assessment, student), ...late];
}

/** The first step is where the sum starts, and has no sign. */
export const signed = ({ points }: ScoreStep, at: number): string =>
  at > 0 && points >= 0 ? `+${points}` : `${points}`;

/** Enough of a comment to know it by. */
export function startOf(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  return letters.length > 40 ? `${letters.slice(0, 39).join('').trimEnd()}…` : letters.join('');
}
