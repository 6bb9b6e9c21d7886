import { isWon } from '../../shared/board/board';
import { makeBoardCode } from '../../shared/board/board-code';
import type { Mark } from '../../shared/board/mark';
import { labPuzzle } from '../../shared/board/puzzle';
import type { Question } from '../../shared/lesson/step';
import type { BoardView, QuestionView, StepView, FeedbackView } from '../../shared/lesson/view';
import { counted } from '../../shared/text/plural';
import { isSolvable } from '../engine/lights/solve';
import { type Beat, beatsOf } from './beats';
import { judge } from './judge';
import { isTheGame } from './rules';
import { marksOf, startRows } from '../../shared/lesson/spots';
import type { StepState } from './step-state';
import type { LessonSession } from './session';

export function stepView(session: LessonSession): StepView {
  const { state } = session;
  const { id, title, text, code, figure, link, question, importance } = state.step;
  const { name, steps } = session.lesson.chapterOf(state.step);
  const beats = beatsOf(state.step);
  const beat = beats[state.beat];
  return {
    id,
    title,
    text,
    code,
    figure,
    link,
    chapter: name,
    isOptional: importance === 'optional',
    nextDeals: session.nextDeals,
    place: {
      step: steps.indexOf(state.step),
      steps: steps.length,
      beat: state.beat,
      beats: beats.length,
      first: !session.peek(-1),
      last: !session.nextDeals && !session.peek(1),
    },
    board: { ...boardView(state, beat), picked: session.isPicking ? state.picked : undefined },
    frame: beat.kind === 'frame' ? beat : undefined,
    question: question && questionView(state, question, beat),
  };
}

function boardView(state: StepState, beat: Beat): BoardView {
  const { step, rows, before, replay, error } = state;
  const marks = marksOf(beat.marks ?? step.marks ?? []);
  return {
    rows,
    before,
    built: beat.kind === 'frame' ? beat.built : undefined,
    replay,
    error,
    marks,
    flipped: state.flipped,
    caption: [state.remark, tally(state, marks)].filter(Boolean).join(' '),
    code: step.question?.kind === 'win' ? makeBoardCode(labPuzzle(startRows(step))) : undefined,
    playable: isTheGame(step.rule),
    dealable: step.deal !== undefined,
    touched: state.clicks.length + state.picked.length + state.deals.count > 0,
  };
}

function tally({ step, rows, scenePresses, clicks, deals, dealtOver }: StepState, marks: readonly Mark[]): string {
  switch (step.tally) {
    case 'presses':
      return `${counted(scenePresses + clicks.length, 'press')}${isWon(labPuzzle(rows)) ? ': all on!' : ''}`;
    case 'dead-ends': {
      const verdict = isSolvable(labPuzzle(rows)) ? 'This one can be won.' : 'This one is a dead end.';
      return deals.count === 0 ? verdict : `${verdict} Dead ends so far: **${deals.deadEnds} of ${deals.count}**`;
    }
    case 'marked-off': {
      const dark = marks.filter(({ cell: { x, y }, kind }) => kind === 'witness' && rows[y][x] === 0).length;
      return `Dark marked lights: **${dark}**, which is **${dark % 2 === 1 ? 'odd' : 'even'}**`;
    }
    default:
      // A deal may give the same row again, and would then look like no deal at all.
      return dealtOver > 0 ? `Deal ${deals.count}` : '';
  }
}

function questionView(state: StepState, question: Question, beat: Beat): QuestionView {
  const revealed = beat.kind === 'answer';
  const chosen = state.answer?.kind === 'choice' ? state.answer.label : undefined;
  const options = question.kind === 'choice' ? question.options : [];
  return {
    kind: question.kind,
    ask: question.ask,
    options: options.map((option) => {
      if ('right' in option) return { label: option.label, state: revealed ? 'right' : 'open' };
      return { label: option.label, state: !revealed && option.label === chosen ? 'wrong' : 'open' };
    }),
    several: question.kind === 'pick' && question.answer.length > 1,
    verdict: verdictView(state, question, revealed),
  };
}

function verdictView({ step, answer }: StepState, question: Question, revealed: boolean): FeedbackView {
  const judgement = judge(step, answer);
  if (!revealed) return judgement.kind === 'wrong' ? judgement : { kind: 'open' };
  return {
    kind: judgement.kind === 'right' ? 'right' : 'shown',
    because: question.because,
    answer: question.kind === 'number' ? String(question.answer) : undefined,
  };
}
