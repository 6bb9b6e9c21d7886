import * as v from 'valibot';
import type { Puzzle } from '../board/puzzle';
import { PuzzleSchema, SizeSchema } from '../board/schemas';
import type { Ended } from '../ended';
import { type DeadEndShare, type RandomRun, SHAPES } from '../lights/experiments';
import type { Forecast } from '../lights/forecast';
import { type WhyScene, STARTS, TOPICS } from '../why/scene';
import { channel } from './channel';

const puzzle = PuzzleSchema;
const countUpTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

/** One experiment runs at a time, and starting another stops it. */
export const whyChannels = {
  'why:example': channel(v.object({ size: SizeSchema, start: v.picklist(STARTS) })).replies<Puzzle>(),
  'why:explain': channel(v.object({ topic: v.picklist(TOPICS), puzzle })).replies<WhyScene[]>(),
  'why:forecast': channel(puzzle).replies<Forecast>(),
  'why:playGames': channel(v.object({ puzzle, games: countUpTo(1e6) })).replies<Ended<RandomRun>>(),
  'why:race': channel(puzzle).replies<Ended<RandomRun>>(),
  'why:countDeadEnds': channel(
    v.object({ shape: v.picklist(SHAPES), sample: v.union([v.literal('all'), countUpTo(10_000)]) }),
  ).replies<Ended<DeadEndShare[]>>(),
  'why:stop': channel(v.undefined()).replies(),
};

export interface WhyEvents {
  'why:played': RandomRun;
  'why:counted': DeadEndShare[];
}
