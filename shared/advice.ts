import type { Mark } from './board/mark';

/** What the advice beside any game can ask for. `goOn` leads from a win to the next game. */
export const ADVICE_ACTIONS = ['hint', 'hide', 'goOn'] as const;
export type AdviceAction = (typeof ADVICE_ACTIONS)[number];

/** The one thing most worth saying about a game, and the next step to take. `Action` is what that game adds. */
export interface Advice<Action = never> {
  title: string;
  text: string;
  tone?: 'good' | 'warn';
  /** What the words point at. */
  marks?: Mark[];
  button?: { label: string; action: AdviceAction | Action; primary?: boolean };
  /** A second thing to try. */
  otherButton?: { label: string; action: Action };
  /** If there is something to put away, the name of the button that does so. */
  hideLabel?: string;
}

/** Takes the place of some of the advice. */
export interface Hint extends Partial<Pick<Advice, 'title' | 'marks'>> {
  text: string;
  /** What the hint button offers next. */
  offer?: string;
}

/** The hints that a student has asked for. Each gives more away than the one before. */
export class Hints<H extends Hint = Hint> {
  asked = 0;

  /** `available` gives the hints for the game as it stands. It solves the game, so it is not called until one is wanted. */
  constructor(private readonly available: () => readonly H[]) {}

  get shown(): H | undefined {
    return this.asked > 0 ? this.available().slice(0, this.asked).at(-1) : undefined;
  }

  /** Shows the next hint, and says whether there was one. If not, it is for the game to carry out the last. */
  next(): boolean {
    if (this.asked >= this.available().length) return false;
    this.asked++;
    return true;
  }

  /** The advice on a game that is still to be won, with the hint on show and the button for the next. */
  addedTo(advice: Advice): Advice {
    const { shown } = this;
    const button = { label: shown?.offer ?? 'Hint', action: 'hint' } as const;
    if (!shown) return { ...advice, button };
    const { title = advice.title, text, marks } = shown;
    return { ...advice, title, text, marks, button, hideLabel: 'Hide hints' };
  }
}
