import * as v from 'valibot';
import type { Check, Course } from '../course/course';
import { roundPoints } from '../course/scoring';

export const MOST_POINTS = 1000;

const amountUpTo = (most: number): v.GenericSchema<number> => {
  const message = `must be a number from 0 to ${most}`;
  return v.pipe(v.number(message), v.minValue(0, message), v.maxValue(most, message));
};

export const PointsSchema = amountUpTo(MOST_POINTS);
/** The most that a teacher's own score may be. */
export const HIGHEST_SCORE = 8000;
export const ScoreSchema = amountUpTo(HIGHEST_SCORE);

export const LatePenaltySchema = v.variant(
  'unit',
  [
    v.object({ unit: v.literal('percent'), amount: amountUpTo(100) }),
    v.object({ unit: v.literal('points'), amount: PointsSchema }),
  ],
  'must be "percent" or "points"',
);

export const RubricSchema = v.object({
  /** By the id of the check. */
  points: v.record(v.string(), PointsSchema),
  latePenalty: LatePenaltySchema,
});
export type Rubric = v.InferOutput<typeof RubricSchema>;

export function defaultRubric({ checks }: Pick<Course, 'checks'>): Rubric {
  const points = Object.fromEntries(checks.map(({ id, points }) => [id, points]));
  return { points, latePenalty: { unit: 'percent', amount: 0 } };
}

/** The course's checks, each worth what the rubric says. */
export function scoredChecks({ checks }: Pick<Course, 'checks'>, rubric: Rubric): Check[] {
  return checks.map((check) => ({ ...check, points: rubric.points[check.id] ?? check.points }));
}

/** What lateness costs a student who earned `earned`: never more than they have. */
export function latePenaltyOn(earned: number, { latePenalty: { unit, amount } }: Rubric): number {
  return roundPoints(Math.min(earned, unit === 'percent' ? (earned * amount) / 100 : amount));
}
