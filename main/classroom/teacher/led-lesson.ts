import { isDeepStrictEqual } from 'node:util';
import type { Chapter, Step } from '../../../shared/lesson/step';
import type { ClassAnswers } from '../../../shared/lesson/view';
import type { StudentAnswer } from '../../../shared/lesson/action';
import { ANSWERS, PRESENTING, type Presenting, REPEAT_MS } from '../topics';
import type { OpenedClass } from './opened-class';
import type { Register } from './register';

/** Tells a class where the teacher is in the lesson, and gathers its answers. */
export class LedLesson {
  /** By the id of the student, and then of the step. */
  readonly #answers = new Map<string, Map<string, StudentAnswer>>();
  #said: { presenting: Presenting; at: number } = { presenting: { isPresenting: false }, at: 0 };
  #isGathering = false;

  constructor(
    private readonly opened: OpenedClass,
    private readonly register: Register,
    /** Of the class's own course. */
    private readonly chapters: readonly Chapter[],
    private readonly changed: () => void,
  ) {
    opened.exchange.everyRound(async () => {
      const { presenting, at } = this.#said;
      if (presenting.isPresenting && register.now() - at >= REPEAT_MS) this.#say(presenting);
    });
  }

  /** What is on the projector, or nothing once the presentation has ended. */
  show(shown: { step: Step; beat: number } | undefined): void {
    const place = shown && this.#isShared(shown.step) ? { step: shown.step.id, beat: shown.beat } : undefined;
    const presenting = { isPresenting: shown !== undefined, ...(place && { place }) };
    if (isDeepStrictEqual(presenting, this.#said.presenting)) return;
    this.#say(presenting);
    if (this.#isGathering) return;
    this.#isGathering = true;
    this.register.startCalling();
    this.opened.follow(ANSWERS, ({ from, data }) => {
      this.#answers.set(from.id, new Map(Object.entries(data)));
      this.changed();
    });
  }

  /** With no names. An answer counts if its student has been here since the class was opened, and so is not last week's. */
  answersTo(step: Step): ClassAnswers {
    const { register } = this;
    const isShared = this.#isShared(step);
    const answerOf = (id: string): StudentAnswer | undefined => this.#answers.get(id)?.get(step.id);
    const asked = register.entries.filter(
      (entry) => register.isHere(entry) || (entry.heardAt !== undefined && answerOf(entry.id)),
    );
    return {
      isShared,
      isAway: this.opened.exchange.trouble !== undefined,
      students: asked.length,
      answers: isShared ? asked.flatMap(({ id }) => answerOf(id) ?? []) : [],
      hands: register.hands.length,
    };
  }

  /** The teacher may have edited their course since they made the class. Other words do no harm. */
  #isShared(step: Step): boolean {
    const theirs = this.chapters.flatMap(({ steps }) => steps).find(({ id }) => id === step.id);
    return theirs !== undefined && isDeepStrictEqual([theirs.board, theirs.question], [step.board, step.question]);
  }

  #say(presenting: Presenting): void {
    this.#said = { presenting, at: this.register.now() };
    this.opened.post(PRESENTING, presenting);
  }
}
