import type { Puzzle } from '../../shared/board/puzzle';
import type { WhyScene, Topic } from '../../shared/why/scene';
import { InputError } from '../../shared/input-error';
import type { Random } from '../engine/random';
import { explainChasing } from './explainers/chasing';
import { explainElimination } from './explainers/elimination';
import { explainOrder } from './explainers/order';
import { explainQuiet } from './explainers/quiet';

const EXPLAINERS: Record<Topic, (puzzle: Puzzle, random: Random) => Iterable<WhyScene>> = {
  order: explainOrder,
  chasing: explainChasing,
  elimination: explainElimination,
  quiet: explainQuiet,
};

/** Works a topic through on one board, or has one scene that says why it cannot. */
export function explain(topic: Topic, puzzle: Puzzle, random: Random): WhyScene[] {
  try {
    return [...EXPLAINERS[topic](puzzle, random)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [
      {
        heading: 'Not on this board',
        text: error.message,
        figures: [{ label: 'The board', board: puzzle, marks: [] }],
      },
    ];
  }
}
