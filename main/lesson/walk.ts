import { type Cell, contains } from '../../shared/board/board';
import { type Action, type StudentAnswer, EMPTY_RECORD, type LessonRecord } from '../../shared/lesson/action';
import type { Lesson } from './lesson';
import type { Step } from '../../shared/lesson/step';
import type { Random } from '../engine/random';
import { beatsOf } from './beats';
import { judge } from './judge';
import { sizeOf } from '../../shared/lesson/spots';
import { afterClick, afterDeal, afterPick, type Stage, stageAt } from './stage';

/**
 * For a student, a question waits for its answer: stepping on leaves it open, and stepping back finds it as it was left.
 * In a room, the answer is simply the next beat, and the way back shows just what the way forward did.
 */
export type Setting = 'student' | 'room';

const ASK = 0;
const ANSWER = 1;

/** Someone's way through the lesson. It only keeps a record: whether that is saved is up to its owner. */
export class Walk {
  #record: LessonRecord;
  #stage: Stage;

  constructor(
    readonly lesson: Lesson,
    readonly setting: Setting,
    private readonly random: Random,
    record: LessonRecord = EMPTY_RECORD,
  ) {
    this.#record = record;
    const step = lesson.find(record.place?.step);
    this.#stage = step ? this.#arrival(step, record.place?.beat ?? 0) : this.#arrival(lesson.steps[0], 0);
  }

  get stage(): Stage {
    return this.#stage;
  }

  get record(): LessonRecord {
    return this.#record;
  }

  /** In a room every board plays, and the class points. */
  get isPicking(): boolean {
    return this.setting === 'student' && this.#stage.step.question?.kind === 'pick' && this.#stage.beat === ASK;
  }

  /** The stage that `next` (1) or `back` (-1) leads to, unless the lesson ends there. */
  peek(direction: 1 | -1): Stage | undefined {
    const { step, beat } = this.#stage;
    if (!this.#waitsForAnswer(step) && beatsOf(step)[beat + direction]) return stageAt(step, beat + direction);
    const neighbour = this.lesson.beside(step, direction);
    return neighbour && this.#arrival(neighbour, direction === 1 ? 0 : Infinity);
  }

  act(action: Action): void {
    this.#stage = this.#after(action) ?? this.#stage;
    this.#noteIfDone(this.#stage);
    const place = { step: this.#stage.step.id, beat: this.#stage.beat };
    if (place.step !== this.#record.place?.step || place.beat !== this.#record.place.beat) {
      this.#record = { ...this.#record, place };
    }
  }

  /** Nothing, for an action that does not apply here: a window may be a moment behind. */
  #after(action: Action): Stage | undefined {
    const stage = this.#stage;
    const { step } = stage;
    switch (action.kind) {
      case 'next':
        return this.peek(1);
      case 'back':
        return this.peek(-1);
      case 'go':
      case 'chapter': {
        const target =
          action.kind === 'go' ? this.lesson.find(action.step) : this.lesson.chapters.at(action.index)?.steps[0];
        return target && this.#arrival(target, 0);
      }
      case 'reset':
        return { ...stageAt(step, stage.beat), answer: stage.beat === ANSWER ? stage.answer : undefined };
      case 'deal':
        return afterDeal(stage, this.random);
      case 'reveal':
        return step.question && stageAt(step, ANSWER);
      case 'retry':
        return stageAt(step, ASK);
      case 'click':
        return contains(sizeOf(stage.rows), action.cell) ? this.#clicked(action.cell) : undefined;
      case 'check':
        return stage.picked.length > 0 ? this.#answered(stage, { kind: 'pick', cells: [...stage.picked] }) : undefined;
      case 'choose':
        return this.#answered(stage, { kind: 'choice', label: action.label });
      case 'enter':
        return this.#answered(stage, { kind: 'number', value: action.value });
    }
  }

  #clicked(cell: Cell): Stage {
    const { question } = this.#stage.step;
    if (this.isPicking && question?.kind === 'pick') {
      if (question.answer.length > 1) return afterPick(this.#stage, cell);
      return this.#answered({ ...this.#stage, picked: [cell] }, { kind: 'pick', cells: [cell] });
    }
    const played = afterClick(this.#stage, cell, this.random);
    return question?.kind === 'win' ? this.#answered(played, { kind: 'win', presses: [...played.clicks] }) : played;
  }

  #answered(stage: Stage, answer: StudentAnswer): Stage {
    const { step } = stage;
    const { kind } = judge(step, answer);
    if (kind === 'open' || stage.beat !== ASK) return stage;
    this.#record = { ...this.#record, answers: { ...this.#record.answers, [step.id]: answer } };
    if (kind === 'wrong') return { ...stage, answer };
    // A board that has just been won stays lit.
    return answer.kind === 'win' ? { ...stage, beat: ANSWER, answer } : { ...stageAt(step, ANSWER), answer };
  }

  #arrival(step: Step, beat: number): Stage {
    if (!this.#waitsForAnswer(step)) return stageAt(step, Math.min(beat, beatsOf(step).length - 1));
    const answer: StudentAnswer | undefined = this.#record.answers[step.id];
    if (this.#record.done.includes(step.id)) return { ...stageAt(step, ANSWER), answer };
    // The reply to a lost game is about a board that has since been reset.
    if (answer?.kind === 'win' || judge(step, answer).kind !== 'wrong') return stageAt(step, ASK);
    return { ...stageAt(step, ASK), answer, picked: answer.kind === 'pick' ? answer.cells : [] };
  }

  #waitsForAnswer(step: Step): boolean {
    return this.setting === 'student' && step.question !== undefined;
  }

  #noteIfDone({ step, beat }: Stage): void {
    if (beat < beatsOf(step).length - 1 || this.#record.done.includes(step.id)) return;
    this.#record = { ...this.#record, done: [...this.#record.done, step.id] };
  }
}
