// What the Why screen draws.
import * as v from 'valibot';
import type { Puzzle } from '../board/puzzle';
import { type DeadEndShare, type RandomRun, SHAPES } from '../lights/experiments';
import type { Forecast } from '../lights/forecast';
import { TOPICS, type WhyScene } from './scene';

export const WHY_TABS = [...TOPICS, 'random', 'dead-ends'] as const;
export type WhyTab = (typeof WHY_TABS)[number];

export const WHY_TITLES: Record<WhyTab, string> = {
  order: 'Order',
  chasing: 'Chasing',
  elimination: 'Elimination',
  quiet: 'Quiet patterns',
  random: 'Random play',
  'dead-ends': 'Dead ends',
};

export const GAME_COUNTS = [10, 100, 1000, 10_000, 100_000] as const;
export const SAMPLE_SIZES = [10, 100, 1000, 'all'] as const;

export const WhyChoicesSchema = v.object({
  /** A place in the list of boards on offer. */
  board: v.pipe(v.number(), v.integer(), v.minValue(0)),
  mode: v.picklist(['one', 'many', 'race']),
  games: v.picklist(GAME_COUNTS),
  shape: v.picklist(SHAPES),
  sample: v.picklist(SAMPLE_SIZES),
});
export type WhyChoices = v.InferOutput<typeof WhyChoicesSchema>;

export interface ExperimentView<Result> {
  status: 'ready' | 'running' | 'finished' | 'stopped';
  /** So far, or in the end. */
  result?: Result;
}

/** A tab draws the parts of this that are its own. */
export interface WhyView {
  tab: WhyTab;
  choices: WhyChoices;
  boards: { name: string; isScrambled: boolean }[];
  explanation?: { scene: WhyScene; step: number; last: number };
  randomPlay?: { puzzle: Puzzle; forecast: Forecast; mayRace: boolean };
  played: ExperimentView<RandomRun>;
  counted: ExperimentView<DeadEndShare[]>;
  /** The place of the answer that was given to the question about dead ends. */
  answer?: number;
}
