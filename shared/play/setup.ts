import * as v from 'valibot';
import { GeometrySchema } from '../board/schemas';
import { LIMITS } from '../limits';

export const LARGEST_SEED = 2 ** 32 - 1;
export const SeedSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST_SEED));

/** How a part deals its next board. */
export const SetupSchema = v.object({
  ...GeometrySchema.entries,
  lights: v.picklist(['random', 'off', 'difficulty']),
  /** For random lights. */
  solvableOnly: v.boolean(),
  /** For a chosen difficulty: the fewest presses that win. */
  fewest: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.windowBoardSide ** 2)),
});
export type Setup = v.InferOutput<typeof SetupSchema>;
