import type { Puzzle } from '../../shared/board/puzzle';
import type { Scene, Topic } from '../../shared/lights/scene';
import type { Random } from '../engine/random';
import { explainChasing } from './explainers/chasing';
import { explainElimination } from './explainers/elimination';
import { explainOrder } from './explainers/order';
import { explainQuiet } from './explainers/quiet';

const EXPLAINERS: Record<Topic, (puzzle: Puzzle, random: Random) => Iterable<Scene>> = {
  order: explainOrder,
  chasing: explainChasing,
  elimination: explainElimination,
  quiet: explainQuiet,
};

/** Works a topic through on one board. */
export function explain(topic: Topic, puzzle: Puzzle, random: Random): Scene[] {
  return [...EXPLAINERS[topic](puzzle, random)];
}
