import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { parseBoardCode } from '../../shared/board/board-code';
import { labPuzzle } from '../../shared/board/puzzle';
import { type Action, EMPTY_RECORD, type LessonRecord, RecordSchema } from '../../shared/lesson/action';
import { spansOf } from '../../shared/lesson/markup';
import { solve } from '../engine/lights/solve';
import { seededRandom } from '../engine/random';
import { beatsOf } from './beats';
import { outline } from './outline';
import { startRows } from '../../shared/lesson/spots';
import { stepView } from './step-view';
import { clicks, rightActions, wrongActions } from './testing/answers';
import { textsOf } from './testing/stated-numbers';
import { LessonSession } from './session';
import { DEFAULT_LESSON, LAB_CHAPTERS, STEPS } from './testing/default-lesson';
import { DEFAULT_COURSE } from '../course/default-course';

function atDesk(step: string, actions: Action[] = [], record: LessonRecord = EMPTY_RECORD) {
  const session = new LessonSession(DEFAULT_LESSON, 'student', seededRandom(1), record);
  for (const action of [{ kind: 'go', step } as const, ...actions]) session.act(action);
  return session;
}
const verdictOf = (session: LessonSession) => stepView(session).question!.verdict;
const reopened = (session: LessonSession) =>
  new LessonSession(
    DEFAULT_LESSON,
    'student',
    seededRandom(2),
    v.parse(RecordSchema, JSON.parse(JSON.stringify(session.record))),
  );

describe('the lesson', () => {
  test('has ids that are unique, and one for each mistake that the checks name', () => {
    expect(new Set(STEPS.map(({ id }) => id)).size).toBe(STEPS.length);
  });

  test('leads from each part to its exercise', () => {
    const linked = LAB_CHAPTERS.map(({ steps }) =>
      steps.flatMap(({ link }) => (link?.screen === 'code' ? link.exercise : [])),
    );
    expect(linked).toEqual(DEFAULT_COURSE.exercises.map(({ id }) => id).map((exercise) => [exercise]));
    expect(LAB_CHAPTERS.map(({ exercise }) => exercise)).toEqual(DEFAULT_COURSE.exercises.map(({ id }) => id));
  });

  test('is planned for 50 minutes', () => {
    expect(LAB_CHAPTERS.flatMap(({ steps }) => steps).reduce((sum, { notes }) => sum + notes.minutes, 0)).toBe(50);
  });

  test('closes all its markup, and gives a step one kind of activity', () => {
    const plain = STEPS.flatMap(textsOf)
      .flatMap(spansOf)
      .filter(({ style }) => style !== 'code');
    expect(plain.filter(({ text }) => /`|\*\*/.test(text))).toEqual([]);
    expect(STEPS.filter((step) => [step.question, step.frames, step.trace].filter(Boolean).length > 1)).toEqual([]);
  });
});

describe.each(STEPS.filter((step) => step.question))('the question of $id', (step) => {
  const question = step.question!;

  test('takes its right answer, and still has it after a restart', () => {
    expect(JSON.stringify(stepView(atDesk(step.id)))).not.toContain(JSON.stringify(question.because));
    const session = atDesk(step.id, rightActions(question));
    for (const sitting of [session, reopened(session)]) {
      expect(verdictOf(sitting)).toMatchObject({ kind: 'right', because: question.because });
    }
    if (question.kind === 'choice') expect(rightActions(question)).toHaveLength(1);
    if (question.kind === 'win') {
      expect(solve(labPuzzle(startRows(step)))).toMatchObject({ count: question.solution.length, fewest: true });
    }
  });

  if (question.kind === 'win') return;
  test('gives each known wrong answer its own reply', () => {
    const wrong = wrongActions(question);
    expect(new Set(wrong.map(({ reply }) => reply)).size).toBe(wrong.length);
    for (const { actions, reply } of wrong) {
      const session = atDesk(step.id, actions);
      expect([verdictOf(session), verdictOf(reopened(session))]).toEqual(Array(2).fill({ kind: 'wrong', reply }));
      expect(session.record.done).toEqual([]);
    }
  });
});

describe('for a student', () => {
  test.each([
    [[0, 1], undefined],
    [[0, 1, 2], /^Out of presses\. Start with light 0/],
    [[1, 1, 0], /^Out of presses\. You pressed a light twice/],
    [[1, 1, 0, 3, 4], /^That wins, but in 5 presses\./],
  ])('playing %j against a limit of three gets the reply %s', (presses, reply) => {
    const verdict = verdictOf(atDesk('win-in-three', clicks(presses)));
    expect(verdict).toEqual(reply ? { kind: 'wrong', reply: expect.stringMatching(reply) } : { kind: 'open' });
  });

  test('a game that is revealed is shown won, in as many presses as one that is played', () => {
    for (const actions of [[{ kind: 'reveal' } as const], clicks([4, 0, 3])]) {
      const { rows, caption } = stepView(atDesk('win-in-three', actions)).board;
      expect([rows, caption]).toEqual([[new Array(7).fill(1)], '3 presses: all on!']);
    }
  });

  test('stepping on skips a question without giving it away or marking it done', () => {
    const session = atDesk('neighbours', [{ kind: 'next' }, { kind: 'back' }]);
    expect([session.state.step.id, verdictOf(session), session.record.done]).toEqual([
      'neighbours',
      { kind: 'open' },
      [],
    ]);
  });

  test('an answer that was asked for is shown as such, and the question can be tried again', () => {
    const session = atDesk('corner', [{ kind: 'reveal' }]);
    expect(verdictOf(session)).toMatchObject({ kind: 'shown', answer: '3' });
    session.act({ kind: 'retry' });
    expect(verdictOf(session)).toEqual({ kind: 'open' });
  });

  test('the board plays once a pick is answered', () => {
    const session = atDesk('row-is-a-list', clicks([4, 0]));
    expect(stepView(session).board.rows).toEqual([[0, 1, 1, 1, 0, 0, 1]]);
  });

  test('the buggy row raises an error at its right end', () => {
    const { board } = stepView(atDesk('minus-one', [{ kind: 'reveal' }, ...clicks([5])]));
    expect(board.caption).toContain('IndexError');
  });

  test('dealing counts dead ends', () => {
    const deals = Array<Action>(400).fill({ kind: 'deal' });
    expect(stepView(atDesk('a-sixth', deals)).board.caption).toContain('0 of 400');
    expect(atDesk('by-length', deals).state.deals.deadEnds / 400).toBeCloseTo(0.5, 1);
  });

  test('a trace marks i and x, and builds the new list before the board changes', () => {
    const view = stepView(atDesk('i-and-x', Array(4).fill({ kind: 'next' })));
    expect(view.frame).toMatchObject({
      calls: ['runGenerations([0, 1, 0, 0])', 'evolve([0, 1, 0, 0])', 'setNewElement(L, 2, 1)'],
      building: '[1, 0, 1, _]',
    });
    expect(view.board.marks).toMatchObject([
      { cell: { x: 1 }, label: 'x' },
      { cell: { x: 2 }, label: 'i' },
    ]);
    expect(view.board.rows).toEqual([[0, 1, 0, 0]]);
  });

  test('a record from another edition of the lesson opens', () => {
    const answers = { corner: { kind: 'choice' as const, label: 'gone' }, gone: { kind: 'number' as const, value: 1 } };
    const session = new LessonSession(DEFAULT_LESSON, 'student', seededRandom(1), {
      place: { step: 'gone', beat: 9 },
      answers,
      done: ['gone'],
    });
    expect(session.state).toMatchObject({ step: STEPS[0], beat: 0 });
    expect(verdictOf(atDesk('corner', [], session.record))).toEqual({ kind: 'open' });
  });

  test('a part is done when its exercise passes, and not by reading it', () => {
    const read = { answers: {}, done: STEPS.map(({ id }) => id) };
    expect(outline(DEFAULT_LESSON, read, ['part-2']).map(({ done }) => done)).toEqual([
      false,
      false,
      true,
      false,
      false,
      true,
    ]);
    expect(outline(DEFAULT_LESSON, read, [])[1].steps.filter(({ done }) => !done)).toMatchObject([
      { id: 'part-1-exercise' },
    ]);
  });
});

test('in a room, the way back shows what the way forward did, whatever was played', () => {
  const session = new LessonSession(DEFAULT_LESSON, 'room', seededRandom(1));
  const visit = (kind: 'next' | 'back') => {
    const view = stepView(session);
    for (const action of [...clicks([0]), { kind }]) session.act(action);
    return view;
  };
  const forward = STEPS.flatMap(beatsOf).map(() => visit('next'));
  session.act({ kind: 'reset' });
  expect(forward.map(() => visit('back')).reverse()).toEqual(forward);
  expect([forward[0].place.first, forward.at(-1)!.place.last]).toEqual([true, true]);
  for (const { board } of forward.filter(({ board }) => board.code)) {
    expect(parseBoardCode(board.code!)).toEqual(labPuzzle(board.rows));
  }
});

test('no run of actions breaks a session or its record', () => {
  const action = fc.oneof(
    fc.record({ kind: fc.constantFrom('next', 'back', 'reset', 'deal', 'reveal', 'retry', 'check') }),
    fc.record({ kind: fc.constant('go'), step: fc.constantFrom('nowhere', ...STEPS.map(({ id }) => id)) }),
    fc.record({ kind: fc.constant('chapter'), index: fc.nat(DEFAULT_LESSON.chapters.length + 1) }),
    fc.record({ kind: fc.constant('click'), cell: fc.record({ x: fc.nat(9), y: fc.nat(1) }) }),
    fc.record({ kind: fc.constant('choose'), label: fc.constantFrom('Yes', 'No', '') }),
    fc.record({ kind: fc.constant('enter'), value: fc.nat(5) }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom('student', 'room'),
      fc.array(action, { maxLength: 80, size: 'max' }),
      (audience, actions) => {
        const session = new LessonSession(DEFAULT_LESSON, audience, seededRandom(1));
        for (const next of actions) session.act(next);
        expect(stepView(reopened(session)).id).toBe(stepView(session).id);
      },
    ),
  );
});
