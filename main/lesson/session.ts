import { type Cell, contains } from '../../shared/board/board';
import { type Action, type StudentAnswer, EMPTY_RECORD, type LessonRecord } from '../../shared/lesson/action';
import type { Lesson } from './lesson';
import type { Step } from '../../shared/lesson/step';
import type { Random } from '../engine/random';
import { beatsAsSaved, beatsOf } from './beats';
import { judge } from './judge';
import { sizeOf } from '../../shared/lesson/spots';
import { afterClick, afterDeal, afterPick, type StepState, stateAt } from './step-state';

/**
 * For a student, a question waits for its answer: stepping on leaves it open, and stepping back finds it as it was left.
 * In a room, the answer is simply the next beat, and the way back shows each beat as it is written.
 * A follower's answer is only recorded: it is the teacher who reveals.
 */
export type Audience = 'student' | 'room' | 'follower';

const ASK = 0;
const ANSWER = 1;

/** A clicker has no key for dealing, so Next deals this many rows. Back then offers as many again. */
const CLICKER_DEALS = 3;

/** Someone's way through the lesson. It only keeps a record: whether that is saved is up to its owner. */
export class LessonSession {
  #record: LessonRecord;
  #state: StepState;

  constructor(
    readonly lesson: Lesson,
    readonly audience: Audience,
    private readonly random: Random,
    record: LessonRecord = EMPTY_RECORD,
  ) {
    this.#record = record;
    const step = lesson.find(record.place?.step);
    this.#state = step
      ? this.#arrival(step, beatsAsSaved(step).at(record.place?.beat ?? 0) ?? Infinity)
      : this.#arrival(lesson.steps[0], 0);
  }

  get state(): StepState {
    return this.#state;
  }

  get record(): LessonRecord {
    return this.#record;
  }

  /** In a room every board plays, and the class points. */
  get isPicking(): boolean {
    return this.audience !== 'room' && this.#state.step.question?.kind === 'pick' && this.#state.beat === ASK;
  }

  get nextDeals(): boolean {
    const { step, beat, dealtOver } = this.#state;
    return this.audience === 'room' && step.deal !== undefined && beat === 0 && dealtOver < CLICKER_DEALS;
  }

  /** The state that `next` (1) or `back` (-1) moves to, unless the lesson ends there. */
  peek(direction: 1 | -1): StepState | undefined {
    const { step, beat, deals, dealtOver } = this.#state;
    if (this.audience === 'room' && direction === -1 && dealtOver > 0) return { ...stateAt(step, beat), deals };
    if (!this.#waitsForAnswer(step) && beatsOf(step)[beat + direction]) {
      return { ...stateAt(step, beat + direction), deals };
    }
    const neighbour = this.lesson.beside(step, direction);
    return neighbour && this.#arrival(neighbour, direction === 1 ? 0 : Infinity);
  }

  act(action: Action): void {
    this.#state = this.#after(action) ?? this.#state;
    this.#noteIfDone(this.#state);
    const place = { step: this.#state.step.id, beat: beatsAsSaved(this.#state.step).indexOf(this.#state.beat) };
    if (place.step !== this.#record.place?.step || place.beat !== this.#record.place.beat) {
      this.#record = { ...this.#record, place };
    }
  }

  /** For a follower: goes to a beat, with the answer that they have given. */
  goTo(step: Step, wanted: number): void {
    const beat = Math.min(wanted, beatsOf(step).length - 1);
    const answer: StudentAnswer | undefined = this.#record.answers[step.id];
    const picked = answer?.kind === 'pick' ? answer.cells : [];
    this.#state = { ...stateAt(step, beat), ...(beat === ASK ? { picked } : { answer }) };
  }

  /** Nothing, for an action that does not apply here: a window may be a moment behind. */
  #after(action: Action): StepState | undefined {
    const state = this.#state;
    const { step } = state;
    switch (action.kind) {
      case 'next':
        return this.nextDeals ? afterDeal(state, this.random) : this.peek(1);
      case 'back':
        return this.peek(-1);
      case 'go':
      case 'chapter': {
        const target =
          action.kind === 'go' ? this.lesson.find(action.step) : this.lesson.chapters.at(action.index)?.steps[0];
        return target && this.#arrival(target, 0);
      }
      case 'reset':
        return { ...stateAt(step, state.beat), answer: state.beat === ANSWER ? state.answer : undefined };
      case 'deal':
        return afterDeal(state, this.random);
      case 'reveal':
        return step.question && stateAt(step, ANSWER);
      case 'retry':
        return stateAt(step, ASK);
      case 'click':
        return contains(sizeOf(state.rows), action.cell) ? this.#clicked(action.cell) : undefined;
      case 'check':
        return state.picked.length > 0 ? this.#answered(state, { kind: 'pick', cells: [...state.picked] }) : undefined;
      case 'choose':
        return this.#answered(state, { kind: 'choice', label: action.label });
      case 'enter':
        return this.#answered(state, { kind: 'number', value: action.value });
    }
  }

  #clicked(cell: Cell): StepState {
    const { question } = this.#state.step;
    if (this.isPicking && question?.kind === 'pick') {
      if (question.answer.length > 1) return afterPick(this.#state, cell);
      return this.#answered({ ...this.#state, picked: [cell] }, { kind: 'pick', cells: [cell] });
    }
    const played = afterClick(this.#state, cell, this.random);
    return question?.kind === 'win' ? this.#answered(played, { kind: 'win', presses: [...played.clicks] }) : played;
  }

  #answered(state: StepState, answer: StudentAnswer): StepState {
    const { step } = state;
    const { kind } = judge(step, answer);
    if (kind === 'open' || state.beat !== ASK) return state;
    this.#record = { ...this.#record, answers: { ...this.#record.answers, [step.id]: answer } };
    if (this.audience === 'follower') return state;
    if (kind === 'wrong') return { ...state, answer };
    // A board that has just been won stays lit.
    return answer.kind === 'win' ? { ...state, beat: ANSWER, answer } : { ...stateAt(step, ANSWER), answer };
  }

  #arrival(step: Step, beat: number): StepState {
    if (!this.#waitsForAnswer(step)) return stateAt(step, Math.min(beat, beatsOf(step).length - 1));
    const answer: StudentAnswer | undefined = this.#record.answers[step.id];
    if (this.#record.done.includes(step.id)) return { ...stateAt(step, ANSWER), answer };
    // The reply to a lost game is about a board that has since been reset.
    if (answer?.kind === 'win' || judge(step, answer).kind !== 'wrong') return stateAt(step, ASK);
    return { ...stateAt(step, ASK), answer, picked: answer.kind === 'pick' ? answer.cells : [] };
  }

  #waitsForAnswer(step: Step): boolean {
    return this.audience === 'student' && step.question !== undefined;
  }

  #noteIfDone({ step, beat }: StepState): void {
    if (beat < beatsOf(step).length - 1 || this.#record.done.includes(step.id)) return;
    this.#record = { ...this.#record, done: [...this.#record.done, step.id] };
  }
}
