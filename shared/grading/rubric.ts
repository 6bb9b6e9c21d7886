import * as v from 'valibot';
import { byCheck, CHECK_NAMES, type CheckName } from '../checks/names';
import { DEFAULT_POINTS, EXTRA_CHECKS } from '../checks/points';

export const MOST_POINTS = 1000;

/** Canvas keeps two decimals, and sums of tenths are not exact in binary. */
export const roundPoints = (points: number): number => Math.round(points * 100) / 100;

const amountUpTo = (most: number): v.GenericSchema<number> => {
  const message = `must be a number from 0 to ${most}`;
  return v.pipe(v.number(message), v.minValue(0, message), v.maxValue(most, message));
};

export const PointsSchema = amountUpTo(MOST_POINTS);
/** A teacher's own score may be as high as every check's most together. */
export const HIGHEST_SCORE = MOST_POINTS * CHECK_NAMES.length;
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
  points: v.object(byCheck(() => PointsSchema)),
  latePenalty: LatePenaltySchema,
});
export type Rubric = v.InferOutput<typeof RubricSchema>;

export const DEFAULT_RUBRIC: Rubric = { points: DEFAULT_POINTS, latePenalty: { unit: 'percent', amount: 0 } };

export function pointsFor(checks: readonly CheckName[], { points }: Rubric): number {
  return roundPoints(checks.reduce((sum, check) => sum + points[check], 0));
}

const REQUIRED_CHECKS: readonly CheckName[] = CHECK_NAMES.filter((check) => !EXTRA_CHECKS.includes(check));

export const outOf = (rubric: Rubric): number => pointsFor(REQUIRED_CHECKS, rubric);

/** What lateness costs a student who earned `earned`: never more than they have. */
export function latePenaltyOn(earned: number, { latePenalty: { unit, amount } }: Rubric): number {
  return roundPoints(Math.min(earned, unit === 'percent' ? (earned * amount) / 100 : amount));
}
