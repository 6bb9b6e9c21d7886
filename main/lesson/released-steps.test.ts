// A profile keeps only a step's id, a beat's number and an answer, so these must go on meaning what they did. A step
// that asks something else needs a new id. The sample is the lesson of release 1.0.0, and is never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMPTY_RECORD, type StudentAnswer } from '../../shared/lesson/action';
import { seededRandom } from '../engine/random';
import { beatsOf, isAsking } from './beats';
import { judge } from './judge';
import { LessonSession } from './session';
import { DEFAULT_LESSON, findStep } from './testing/default-lesson';

type Released = {
  id: string;
  board: unknown;
  beats?: number;
  ask?: string;
  right?: StudentAnswer;
  wrong: StudentAnswer[];
};
const RELEASED: Released[] = JSON.parse(readFileSync(new URL('samples/released-steps.json', import.meta.url), 'utf8'));

test.each(RELEASED.filter(({ ask }) => ask))('$id asks the same, and judges a saved answer as before', (released) => {
  const step = findStep(released.id)!;
  expect(step).toMatchObject({ board: released.board, question: { ask: released.ask } });
  expect([released.right, ...released.wrong].map((answer) => judge(step, answer).kind)).toEqual([
    'right',
    ...released.wrong.map(() => 'wrong'),
  ]);
});

test.each(RELEASED.filter(({ beats }) => beats))('each saved place in $id opens at its own frame', ({ id, beats }) => {
  const opened = Array.from({ length: beats! }, (_, beat) => {
    const record = { ...EMPTY_RECORD, place: { step: id, beat } };
    const { state } = new LessonSession(DEFAULT_LESSON, 'student', seededRandom(1), record);
    return beatsOf(state.step)[state.beat];
  });
  expect(opened).toEqual(beatsOf(findStep(id)!).filter((beat) => !isAsking(beat)));
});
