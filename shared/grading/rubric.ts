import * as v from 'valibot';
import type { Check, Course, HandMarked } from '../course/course';
import { amountUpTo, LatePenaltySchema, PointsSchema } from '../course/points';
import { outOf, roundPoints } from '../course/scoring';

/** The most that a teacher's own score may be. */
export const HIGHEST_SCORE = 8000;
export const ScoreSchema = amountUpTo(HIGHEST_SCORE);

export const RubricSchema = v.object({
  /** By the id of the check, or of the line that is marked by hand. */
  points: v.record(v.string(), PointsSchema),
  latePenalty: LatePenaltySchema,
});
export type Rubric = v.InferOutput<typeof RubricSchema>;

type Scored = Pick<Course, 'checks' | 'handMarked'>;

export function defaultRubric({ checks, handMarked, latePenalty }: Scored & Pick<Course, 'latePenalty'>): Rubric {
  return { points: Object.fromEntries([...checks, ...handMarked].map(({ id, points }) => [id, points])), latePenalty };
}

/** The course's checks, each worth what the rubric says. */
export function scoredChecks({ checks }: Pick<Course, 'checks'>, rubric: Rubric): Check[] {
  return checks.map((check) => ({ ...check, points: rubric.points[check.id] ?? check.points }));
}

/** The lines that the teacher marks, each worth what the rubric says. */
export function scoredByHand({ handMarked }: Scored, rubric: Rubric): HandMarked[] {
  return handMarked.map((line) => ({ ...line, points: rubric.points[line.id] ?? line.points }));
}

/** What a class's scores are out of. */
export const fullMarks = (course: Scored, rubric: Rubric): number =>
  outOf([...scoredChecks(course, rubric), ...scoredByHand(course, rubric)]);

/** What lateness costs a student who earned `earned`: never more than they have. */
export function latePenaltyOn(earned: number, { latePenalty: { unit, amount } }: Rubric): number {
  return roundPoints(Math.min(earned, unit === 'percent' ? (earned * amount) / 100 : amount));
}
