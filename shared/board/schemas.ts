// Boards as a window may send them.
import * as v from 'valibot';
import { LIMITS } from '../limits';

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.windowBoardSide));
const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.windowBoardSide - 1));

const SizeSchema = v.object({ width: side, height: side });
export const GeometrySchema = v.object({ ...SizeSchema.entries, wrap: v.boolean() });
export const CellSchema = v.object({ x: index, y: index });

export const PuzzleSchema = v.pipe(
  v.object({ ...GeometrySchema.entries, lights: v.instance(Uint8Array) as v.GenericSchema<Uint8Array> }),
  v.check(({ width, height, lights }) => lights.length === width * height && lights.every((light) => light <= 1)),
);
