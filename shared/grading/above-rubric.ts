import { roundPoints } from '../course/scoring';
import { counted } from '../text/plural';
import type { Student } from './student';

/** "the 40 that the rubric can give", with the reason if that is not what scores are out of. */
export function mostText(outOf: number, extra: number): string {
  const reason = extra > 0 ? ` (${outOf}, and ${roundPoints(extra)} of extra credit)` : '';
  return `the ${roundPoints(outOf + extra)} that the rubric can give${reason}`;
}

/** A warning about scores above all that can be earned, since 320 is an easy slip for 32. */
export function aboveRubric(students: readonly Pick<Student, 'score'>[], outOf: number, extra: number): string[] {
  const most = roundPoints(outOf + extra);
  const scores = students.flatMap(({ score = 0 }) => (score > most ? score : []));
  if (scores.length === 0) return [];
  return [
    `${counted(scores.length, 'score is', 'scores are')} more than ${mostText(outOf, extra)}. The highest is ${Math.max(...scores)}. To find it, sort the table by Score.`,
  ];
}
