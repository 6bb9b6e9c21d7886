import { expect, test } from 'vitest';
import { seededRandom } from '../engine/random';
import { barsOf } from './answers';
import { Following } from './following';
import { Presentation } from './presentation';
import { Scratch } from './scratch';
import { clicks } from './testing/answers';
import { DEFAULT_LESSON, findStep, STEPS } from './testing/default-lesson';
import { cellOf } from '../../shared/lesson/spots';

function followingAt(step: string) {
  const sent = [];
  const following = new Following(DEFAULT_LESSON, seededRandom(1), (answers) => sent.push(answers));
  following.moveTo({ step, beat: 0 });
  return { following, sent };
}

function rightActions({ question }) {
  if (question.kind === 'choice') return [{ kind: 'choose', label: question.options.find(({ right }) => right).label }];
  if (question.kind === 'number') return [{ kind: 'enter', value: question.answer }];
  const lights = (question.answer ?? question.solution).map((spot) => ({ kind: 'click', cell: cellOf(spot) }));
  return [...lights, { kind: 'check' }];
}

test('every question can be answered, is charted as right, and gives nothing away before the reveal', () => {
  const asked = STEPS.filter(({ question }) => question);
  expect(new Set(asked.map(({ question }) => question.kind)).size).toBe(4);
  for (const step of asked) {
    const { following, sent } = followingAt(step.id);
    for (const action of [...rightActions(step), { kind: 'reveal' }, { kind: 'next' }]) following.act(step.id, action);
    expect(following.view.step).toMatchObject({ id: step.id, question: { verdict: { kind: 'open' } } });
    expect(following.view.step.question.options.map(({ state }) => state)).not.toContain('right');
    const bars = barsOf(step, [sent.at(-1)[step.id]]);
    expect(bars.filter(({ count }) => count > 0)).toMatchObject([{ count: 1, isRight: true }]);
    following.moveTo({ step: step.id, beat: 1 });
    expect(following.view.step.question.verdict.kind).toBe('right');
  }
});

test('a wrong answer gets its reply at the reveal, and cannot be changed after it', () => {
  const { following, sent } = followingAt('count-moves');
  following.act('count-moves', { kind: 'enter', value: 99 });
  expect(following.view.given).toEqual({ text: '99' });
  following.moveTo({ step: 'count-moves', beat: 1 });
  following.act('count-moves', { kind: 'enter', value: 98 });
  expect(following.view.given).toEqual({ text: '99', reply: findStep('count-moves').question.otherwise });
  expect(sent).toHaveLength(1);
});

test('a student who chooses other lights is told that they are not sent yet', () => {
  const { following } = followingAt('edge');
  const after = (...actions) => (actions.forEach((action) => following.act('edge', action)), following.view.given);
  expect(after(...clicks([0]), { kind: 'check' })).toEqual({ text: 'Light 0' });
  expect(after(...clicks([1]))).toEqual({ text: 'Light 0', isChanged: true });
  expect(after({ kind: 'check' })).toEqual({ text: 'Lights 0 and 1' });
});

test('a student who is typing may finish, uncounted, until the teacher moves again', () => {
  const { following, sent } = followingAt('count-moves');
  following.setTyping(true);
  following.moveTo({ step: 'count-moves', beat: 1 });
  expect(following.view).toMatchObject({ isBehind: true, step: { place: { beat: 0 } } });
  following.act('count-moves', { kind: 'enter', value: 99 });
  expect(following.view).toMatchObject({ isBehind: false, given: { text: '99' }, step: { place: { beat: 1 } } });

  following.moveTo({ step: 'edge', beat: 0 });
  following.act('edge', clicks([0])[0]);
  following.moveTo({ step: 'edge', beat: 1 });
  expect(following.view.isBehind).toBe(true);
  following.moveTo({ step: 'a-click', beat: 0 });
  expect(following.view).toMatchObject({ isBehind: false, step: { id: 'a-click' } });
  // Meant for the question before.
  following.act('count-moves', { kind: 'enter', value: 1 });
  expect(sent).toEqual([]);

  following.moveTo({ step: 'of-another-course', beat: 0 });
  expect(following.view.step).toBeUndefined();
});

test('the chart joins equal answers, and puts no lone guess on the projector', () => {
  const pick = (...lights) => ({ kind: 'pick', cells: lights.map(cellOf) });
  const answers = [pick(1, 0), pick(0, 1), pick(0), pick(3), pick(4), pick(4), { kind: 'choice', label: 'rude' }];
  expect(barsOf(findStep('edge'), answers)).toEqual([
    { label: 'Lights 0 and 1', count: 2, isRight: true },
    { label: 'Light 4', count: 2, isRight: false },
    { label: 'Light 0', count: 1, isRight: false },
    { label: 'Something else', count: 1, isRight: false },
  ]);
  const many = Array.from({ length: 40 }, (_, n) => ({ kind: 'number', value: 100 + (n >> 1) }));
  expect(barsOf(findStep('count-moves'), many).map(({ count }) => count)).toEqual([0, 2, 2, 2, 2, 32]);
});

test('a reveal shows the chart first, and only if somebody has answered', () => {
  const presentation = new Presentation(DEFAULT_LESSON, findStep('count-moves'), seededRandom(1), new Scratch(''));
  const answers = [];
  presentation.answersTo = () => ({ isShared: true, isAway: false, students: 3, hands: 0, answers });
  const after = (kind) => (presentation.act({ kind }), [presentation.room.step.place.beat, presentation.room.cover]);
  expect([after('next'), after('back')]).toEqual([
    [1, undefined],
    [0, undefined],
  ]);
  answers.push({ kind: 'number', value: 2 });
  presentation.toggleCover('answers');
  expect(presentation.room.cover).toBeUndefined();
  expect([after('next'), after('back'), after('next'), after('next')]).toEqual([
    [1, 'answers'],
    [0, undefined],
    [1, 'answers'],
    [1, undefined],
  ]);
});
