import type { Question, Scene, Step } from '../../shared/lesson/step';
import type { Rows } from '../../shared/lesson/rows';
import { seededRandom } from '../engine/random';
import { play, type Played } from './rules';
import { cellOf, startRows } from '../../shared/lesson/spots';

/** A scene looks the same at every visit, even under a rule of chance. This seed's random game is of a usual length. */
const SCENE_SEED = 5;

/** What the last of a scene's presses did. */
export function playScene(step: Step, { presses = [] }: Scene): Played {
  const random = seededRandom(SCENE_SEED);
  return presses.reduce(({ rows }: Played, spot) => play(step.rule, rows, cellOf(spot), random), {
    rows: startRows(step),
  });
}

export function rowsAfter(step: Step, scene: Scene): Rows {
  return playScene(step, scene).rows;
}

/** The board that goes with the right answer. */
export function answerScene(step: Step, question: Question): Scene {
  switch (question.kind) {
    case 'pick':
      return { marks: [...(step.marks ?? []), { at: question.answer, as: 'group' }], ...question.shows };
    case 'win':
      return { presses: question.solution, marks: [{ at: question.solution, as: 'point' }], ...question.shows };
    default:
      return question.shows ?? {};
  }
}
