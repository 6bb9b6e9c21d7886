import type { Question, Scene, Step } from '../../shared/lesson/step';
import type { Rows } from '../../shared/lesson/rows';
import { seededRandom } from '../engine/random';
import { play } from './rules';
import { cellOf, startRows } from '../../shared/lesson/spots';

/** A scene looks the same at every visit, even under a rule of chance. */
const SCENE_SEED = 1;

export function rowsAfter(step: Step, { presses = [] }: Scene): Rows {
  const random = seededRandom(SCENE_SEED);
  return presses.reduce((rows: Rows, spot) => play(step.rule, rows, cellOf(spot), random).rows, startRows(step));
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
