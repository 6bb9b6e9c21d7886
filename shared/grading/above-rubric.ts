import { roundPoints } from '../course/scoring';
import { counted } from '../text/plural';
import type { Student } from './student';

/** A warning about scores above all that can be earned, since 320 is an easy slip for 32. */
export function aboveRubric(students: readonly Pick<Student, 'score'>[], earnable: number): string[] {
  const most = roundPoints(earnable);
  const scores = students.flatMap(({ score = 0 }) => (score > most ? score : []));
  if (scores.length === 0) return [];
  return [
    `${counted(scores.length, 'score is', 'scores are')} more than the ${most} that the rubric can give. The highest is ${Math.max(...scores)}. To find it, sort the table by Score.`,
  ];
}
