import { isDeepStrictEqual } from 'node:util';
import type { Action, StudentAnswer } from '../../shared/lesson/action';
import type { FollowingView } from '../../shared/lesson/view';
import type { Random } from '../engine/random';
import { givenText } from './answers';
import { judge } from './judge';
import type { Lesson } from './lesson';
import { LessonSession } from './session';
import { stepView } from './step-view';

interface Place {
  step: string;
  beat: number;
}

/** Moving and revealing are the teacher's. */
const OWN_ACTIONS: readonly Action['kind'][] = ['click', 'check', 'choose', 'enter', 'reset', 'deal'];

/** A student's way through the lesson behind their teacher. It is given no profile, so their own place stays as it is. */
export class Following {
  readonly #session: LessonSession;
  #teacher: Place | undefined;
  #shown: Place | undefined;
  #isTyping = false;
  #counted: Record<string, StudentAnswer> = {};

  constructor(
    readonly lesson: Lesson,
    random: Random,
    private readonly send: (answers: Record<string, StudentAnswer>) => void,
  ) {
    this.#session = new LessonSession(lesson, 'follower', random);
  }

  get view(): Omit<FollowingView, 'isAway'> {
    if (!this.#shown) return { isBehind: false };
    const { step, beat } = this.#session.state;
    const view = stepView(this.#session);
    const answer = this.#answer;
    const judgement = judge(step, answer);
    const reply = beat > 0 && judgement.kind === 'wrong' ? judgement.reply : undefined;
    const question = view.question && {
      ...view.question,
      options: view.question.options.map((option) =>
        option.state === 'open' && answer?.kind === 'choice' && answer.label === option.label
          ? { ...option, state: beat > 0 ? ('wrong' as const) : ('chosen' as const) }
          : option,
      ),
    };
    const isChanged = (this.#hasUnsentLights && !this.#isBehind) || undefined;
    const given = answer && { text: givenText(step, answer), reply, isChanged };
    return { step: { ...view, question }, given, isBehind: this.#isBehind };
  }

  /** A student who is half-way through an answer is left to finish it, until the teacher moves a second time. */
  moveTo(place: Place | undefined): void {
    if (isDeepStrictEqual(place, this.#teacher)) return;
    const waits = this.#isAnswering && !this.#isBehind;
    this.#teacher = place;
    if (!waits) this.catchUp();
  }

  catchUp(): void {
    const place = this.#teacher;
    const step = this.lesson.find(place?.step);
    this.#shown = step && place;
    this.#isTyping = false;
    if (step && place) this.#session.goTo(step, place.beat);
  }

  setTyping(isTyping: boolean): void {
    this.#isTyping = isTyping;
  }

  /** An answer that is finished after the teacher has moved on gets its reply, and is not counted. */
  act(step: string, action: Action): void {
    if (step !== this.#shown?.step || !OWN_ACTIONS.includes(action.kind)) return;
    const before = this.#answer;
    this.#session.act(action);
    const answer = this.#answer;
    if (!answer || answer === before) return;
    this.#isTyping = false;
    if (this.#isBehind) this.catchUp();
    else this.send((this.#counted = { ...this.#counted, [step]: answer }));
  }

  get #answer(): StudentAnswer | undefined {
    return this.#session.record.answers[this.#session.state.step.id];
  }

  get #isBehind(): boolean {
    return this.#shown !== undefined && !isDeepStrictEqual(this.#shown, this.#teacher);
  }

  get #isAnswering(): boolean {
    const { step, beat, clicks } = this.#session.state;
    if (!this.#shown || !step.question || beat > 0) return false;
    if (step.question.kind === 'win') return clicks.length > 0 && !this.#answer;
    return this.#isTyping || this.#hasUnsentLights;
  }

  get #hasUnsentLights(): boolean {
    const { picked } = this.#session.state;
    return picked.length > 0 && !isDeepStrictEqual(this.#answer, { kind: 'pick', cells: picked });
  }
}
