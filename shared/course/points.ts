import * as v from 'valibot';

export const MOST_POINTS = 1000;

export function amountUpTo(most: number): v.GenericSchema<number> {
  const message = `must be a number from 0 to ${most}`;
  return v.pipe(v.number(message), v.minValue(0, message), v.maxValue(most, message));
}

export const PointsSchema = amountUpTo(MOST_POINTS);

export const LatePenaltySchema = v.variant(
  'unit',
  [
    v.object({ unit: v.literal('percent'), amount: amountUpTo(100) }),
    v.object({ unit: v.literal('points'), amount: PointsSchema }),
  ],
  'must be "percent" or "points"',
);
