import { type Action, EMPTY_RECORD } from '../../shared/lesson/action';
import type { Lesson } from './lesson';
import type { Step } from '../../shared/lesson/step';
import type { ClassAnswers, ClassView, Cover, NotesView, RoomView, Timer } from '../../shared/lesson/view';
import type { Random } from '../engine/random';
import { barsOf } from './answers';
import { notesOn } from './notes';
import type { Scratch } from './scratch';
import { stepView } from './step-view';
import { LessonSession } from './session';

/** A teacher's run through the lesson. It is given no profile, so it cannot change one. */
export class Presentation {
  readonly #session: LessonSession;
  #cover: Cover | undefined;
  #timer: Timer;
  /** The plan counts from the step where the timer started, for a lesson that is spread over two classes. */
  #timedFrom: Step;
  /** What a class has said to a step, if one is open. */
  answersTo: (step: Step) => ClassAnswers | undefined = () => undefined;

  constructor(
    private readonly lesson: Lesson,
    start: Step,
    random: Random,
    private readonly scratch: Scratch,
    private readonly now: () => number = Date.now,
  ) {
    this.#session = new LessonSession(lesson, 'room', random, { ...EMPTY_RECORD, place: { step: start.id, beat: 0 } });
    this.#timer = { kind: 'running', startedAt: now() };
    this.#timedFrom = start;
  }

  get room(): RoomView {
    const step = stepView(this.#session);
    const scratch = this.#cover === 'live' ? this.scratch.viewAt(this.#session.state.step, step.board.rows) : undefined;
    return { step, cover: this.#cover, scratch };
  }

  get place(): { step: Step; beat: number } {
    return this.#session.state;
  }

  get #isRevealed(): boolean {
    const { step, beat } = this.#session.state;
    return step.question !== undefined && beat > 0;
  }

  get classView(): ClassView | undefined {
    const { step } = this.#session.state;
    const heard = this.answersTo(step);
    if (!heard) return undefined;
    const { answers, ...rest } = heard;
    const bars = barsOf(step, answers);
    return { ...rest, bars, answered: bars.reduce((sum, { count }) => sum + count, 0) };
  }

  get #hasChart(): boolean {
    return this.#isRevealed && Boolean(this.classView?.answered);
  }

  get notes(): NotesView {
    const { state } = this.#session;
    const { minutes } = state.step.notes;
    const to = this.lesson.minutesBefore(state.step) + minutes - this.lesson.minutesBefore(this.#timedFrom);
    const notes = notesOn(state, this.lesson);
    const instead =
      (this.#cover === 'answers' && 'The answer, with its reason') || (this.#session.nextDeals && 'Another random row');
    const next = instead ? { ...notes.next, beat: instead } : notes.next;
    return { ...this.room, ...notes, next, plan: { minutes, to }, timer: this.#timer };
  }

  /**
   * Stepping while the screen is covered only uncovers it, so that the room never misses a beat. The chart covers an
   * explanation that is still to come, so Back leads from it to the question.
   */
  act(action: Action): void {
    const onlyUncovers =
      this.#cover && (action.kind === 'next' || (action.kind === 'back' && this.#cover !== 'answers'));
    if (onlyUncovers || this.#cover !== 'blank') this.uncover();
    if (onlyUncovers) return;
    const asked = this.#isRevealed ? undefined : this.place.step;
    this.#session.act(action);
    if (asked === this.place.step && this.#hasChart) this.#cover ??= 'answers';
    if (this.lesson.minutesBefore(this.#session.state.step) < this.lesson.minutesBefore(this.#timedFrom))
      this.#timedFrom = this.#session.state.step;
  }

  toggleCover(cover: Cover): void {
    const drawable =
      cover === 'answers'
        ? this.#hasChart || this.#cover === cover
        : cover !== 'code' || this.room.step.board.code !== undefined;
    if (drawable) this.#cover = this.#cover === cover ? undefined : cover;
  }

  editScratch(text: string): void {
    if (this.#cover === 'live') this.scratch.edit(this.#session.state.step, text);
  }

  uncover(): void {
    this.#cover = undefined;
  }

  toggleTimer(): void {
    const timer = this.#timer;
    this.#timer =
      timer.kind === 'running'
        ? { kind: 'paused', elapsedMs: this.now() - timer.startedAt }
        : { kind: 'running', startedAt: this.now() - timer.elapsedMs };
  }

  restartTimer(): void {
    this.#timedFrom = this.#session.state.step;
    this.#timer = { kind: 'running', startedAt: this.now() };
  }
}
