import type { FollowingView } from '../../../shared/lesson/view';
import type { Random } from '../../engine/random';
import { Following } from '../../lesson/following';
import type { Lesson } from '../../lesson/lesson';
import type { AppContext } from '../context';

/** Joins a student's lesson to their class. Once they have chosen to follow, they do whenever their teacher presents. */
export class ClassFollower {
  #isFollowing = false;
  #following: Following | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly lesson: () => Lesson,
    private readonly random: Random,
  ) {
    context.profiles.onSwitch(() => ([this.#isFollowing, this.#following] = [false, undefined]));
  }

  follow(isFollowing: boolean): void {
    this.#isFollowing = isFollowing;
    this.following?.catchUp();
  }

  /** Brought up to where the teacher is. Nothing, unless the student follows and the teacher presents. */
  get following(): Following | undefined {
    const attendance = this.context.loadedClassroom?.attendance;
    const presenting = attendance?.presenting;
    if (!this.#isFollowing || !presenting) return undefined;
    if (this.#following?.lesson !== this.lesson()) {
      this.#following = new Following(this.lesson(), this.random, (answers) => attendance.sendAnswers(answers));
    }
    this.#following.moveTo(presenting.place);
    return this.#following;
  }

  get view(): FollowingView | undefined {
    const view = this.following?.view;
    return view && { ...view, isAway: this.context.loadedClassroom?.member?.exchange.trouble !== undefined };
  }
}
