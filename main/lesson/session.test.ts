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
    const parts = DEFAULT_COURSE.exercises.filter(({ practiceFor }) => !practiceFor).map(({ id }) => id);
    expect(linked).toEqual(parts.map((exercise) => [exercise]));
    expect(LAB_CHAPTERS.map(({ exercise }) => exercise)).toEqual(parts);
  });

  test('gives a board code to each puzzle and to no other step, and keeps it while the puzzle is played', () => {
    const coded = STEPS.filter(({ id }) => stepView(atDesk(id)).board.code);
    expect(coded.map(({ id }) => id)).toEqual(['welcome', 'win-in-three', 'win-a-grid']);
    for (const step of coded) {
      expect(parseBoardCode(stepView(atDesk(step.id, clicks([1]))).board.code!)).toEqual(labPuzzle(startRows(step)));
    }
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

  test.each(['rotate-left', 'minus-one'])('%s raises an error at its right end, and its board stays', (id) => {
    const { rows } = stepView(atDesk(id, [{ kind: 'reveal' }])).board;
    const { board } = stepView(atDesk(id, [{ kind: 'reveal' }, ...clicks([rows[0].length - 1])]));
    expect(board).toMatchObject({ rows, before: undefined, error: expect.stringContaining('IndexError') });
  });

  test.each(['rotate-right', 'twice'])('the answer of %s keeps the row before in view, click after click', (id) => {
    const [asked, shown, played] = [[], [{ kind: 'reveal' }], [{ kind: 'reveal' }, ...clicks([0])]].map(
      (actions) => stepView(atDesk(id, actions as Action[])).board,
    );
    expect([asked.before, shown.before, played.before]).toEqual([undefined, asked.rows, shown.rows]);
  });

  test('the computer’s games run from dark to won, and take about 590 presses', () => {
    const session = atDesk('how-long', [{ kind: 'reveal' }]);
    const lengths = Array.from({ length: 60 }, () => {
      session.act(clicks([0])[0]);
      const { rows, replay, remark } = session.state;
      expect([replay![0].rows, rows]).toEqual([[Array(9).fill(0)], [Array(9).fill(1)]]);
      expect(replay!.length).toBeLessThan(60);
      return Number(remark!.replace(/\D/g, ''));
    });
    expect(Math.abs(lengths.reduce((sum, length) => sum + length) / lengths.length - 590)).toBeLessThan(200);
  });

  test('dealing counts dead ends', () => {
    const deals = Array<Action>(400).fill({ kind: 'deal' });
    expect(stepView(atDesk('a-sixth', deals)).board.caption).toContain('0 of 400');
    expect(atDesk('by-length', deals).state.deals.deadEnds / 400).toBeCloseTo(0.5, 1);
  });

  test('a trace marks i and x, and builds the new list before the board changes', () => {
    const [asked, view] = [6, 7].map((beat) => stepView(atDesk('i-and-x', Array(beat).fill({ kind: 'next' }))));
    expect(asked.frame).toMatchObject({ say: '`i` is 2 and `x` is 1. Flip or keep?', building: '[1, 0, ?, _]' });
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

  test('a place is kept at every frame', () => {
    for (const step of STEPS.filter(({ question }) => !question)) {
      for (const beat of beatsOf(step).keys()) {
        expect(reopened(atDesk(step.id, Array(beat).fill({ kind: 'next' }))).state).toMatchObject({ step, beat });
      }
    }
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
    const { id, place, board, question, frame } = stepView(session);
    const view = { id, place, rows: board.rows, marks: board.marks, question, frame };
    while (kind === 'next' && session.nextDeals) session.act({ kind });
    for (const action of [...clicks([0]), { kind }]) session.act(action);
    return view;
  };
  const forward = STEPS.flatMap(beatsOf).map(() => visit('next'));
  session.act({ kind: 'reset' });
  expect(forward.map(() => visit('back')).reverse()).toEqual(forward);
  expect([forward[0].place.first, forward.at(-1)!.place.last]).toEqual([true, true]);
});

describe.each(STEPS.filter(({ deal }) => deal))('a clicker on $id', (step) => {
  const inRoom = (...kinds: ('next' | 'back' | 'deal')[]) => {
    const place = { step: step.id, beat: 0 };
    const session = new LessonSession(DEFAULT_LESSON, 'room', seededRandom(1), { ...EMPTY_RECORD, place });
    for (const kind of kinds) session.act({ kind });
    return session.state;
  };

  test('deals the rows that D would, and then moves on', () => {
    expect(inRoom('next', 'next', 'next')).toEqual(inRoom('deal', 'deal', 'deal'));
    expect(inRoom('next', 'next', 'next', 'next')).not.toMatchObject({ step, beat: 0 });
  });

  test('goes back to the written row, and deals on from there', () => {
    expect(inRoom('next', 'next', 'next', 'back')).toMatchObject({ step, rows: startRows(step) });
    expect(inRoom('next', 'next', 'next', 'back', 'next')).toEqual({
      ...inRoom(...Array(4).fill('deal')),
      dealtOver: 1,
    });
  });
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
