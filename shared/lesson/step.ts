import type { ExerciseName } from '../checks/exercises';

/*
 * The form that the lesson is written in: plain data, with no functions.
 * Any text may hold `code` in backticks and **emphasis** in double stars.
 */

export interface Chapter {
  readonly id: string;
  /** "Part 1". */
  readonly name: string;
  readonly title: string;
  /** Passing this exercise's checks marks the chapter done. */
  readonly exercise?: ExerciseName;
  readonly steps: readonly Step[];
}

/** One idea, a few sentences and a live board. */
export interface Step {
  /** Profiles and feedback refer to a step by this, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** Paragraphs. */
  readonly text: readonly string[];
  /** The lab's `L`: a row, or rows with row 0 first. */
  readonly board: readonly number[] | readonly (readonly number[])[];
  /** What a click does, if not the game's own rule. */
  readonly rule?: Rule;
  readonly marks?: readonly Mark[];
  /** Offers a button that deals a new board of the same size. */
  readonly deal?: Deal;
  /** A running count under the board. */
  readonly tally?: 'presses' | 'dead-ends' | 'marked-off';
  /** Python, a line each. */
  readonly code?: readonly string[];
  readonly figure?: Figure;
  /** A step has at most one of a question, frames and a trace. */
  readonly question?: Question;
  readonly frames?: readonly Frame[];
  readonly trace?: Trace;
  readonly link?: Link;
  readonly notes: Notes;
}

/** A light: its index in a row, or `[x, y]` in a grid. */
export type Spot = number | readonly [x: number, y: number];

export interface Mark {
  readonly at: readonly Spot[];
  /** `point` says "this one"; `group` picks out a set of lights. */
  readonly as: 'point' | 'group';
  /** A character or two, drawn on each light. */
  readonly label?: string;
}

export type Rule =
  | 'lab'
  // The warm-up's, where any click runs one generation.
  | 'add-one'
  | 'square'
  | 'rotate-right'
  | 'rotate-left'
  | 'scramble'
  // The game on its way to being written, and written wrongly.
  | 'one-light'
  | 'unchecked-ends'
  | 'swapped'
  // Any click makes the computer press a light of its own choice.
  | 'computer'
  // The bonus chapter's, where a click adds one: to its neighbourhood, or along wires that go anywhere.
  | 'counters'
  | 'tangled-counters';

export type Deal = 'fair' | 'one-coin';

export type Figure =
  | { readonly kind: 'table'; readonly head: readonly string[]; readonly rows: readonly (readonly string[])[] }
  | { readonly kind: 'shares'; readonly caption: string; readonly bars: readonly Share[] };

interface Share {
  readonly label: string;
  readonly count: number;
  readonly outOf: number;
}

/** The step's board after some presses, with other marks in place of the step's own. */
export interface Scene {
  readonly presses?: readonly Spot[];
  readonly marks?: readonly Mark[];
}

/** One stage of a demonstration. Each takes one press of the clicker. */
export interface Frame extends Scene {
  readonly say: string;
  /** The line of the step's code that is running, from 0. */
  readonly line?: number;
  /** The calls that have not returned yet, oldest first. */
  readonly calls?: readonly string[];
  /** The list that `evolve` is building. */
  readonly building?: string;
}

/** Frames that are worked out by running the step's program on its board. */
export type Trace =
  | { readonly kind: 'generation'; readonly click?: number }
  | { readonly kind: 'pile-up'; readonly clicks: readonly number[] };

export type Question = ChoiceQuestion | NumberQuestion | PickQuestion | WinQuestion;

interface Asked {
  readonly ask: string;
  /** Shown with the right answer. */
  readonly because: string;
  /** The board to show with the right answer. */
  readonly shows?: Scene;
}

interface ChoiceQuestion extends Asked {
  readonly kind: 'choice';
  /** Exactly one is right, and each of the others has a reply. */
  readonly options: readonly ({ readonly label: string } & ({ readonly right: true } | { readonly reply: string }))[];
}

/** A question with more wrong answers than can be listed: the known ones, and a reply for the rest. */
interface Open<Value> extends Asked {
  readonly answer: Value;
  readonly wrong: readonly { readonly answer: Value; readonly reply: string }[];
  readonly otherwise: string;
}

export interface NumberQuestion extends Open<number> {
  readonly kind: 'number';
}

/** Answered by choosing lights on the board. */
export interface PickQuestion extends Open<readonly Spot[]> {
  readonly kind: 'pick';
}

/** Answered by playing. */
export interface WinQuestion extends Asked {
  readonly kind: 'win';
  /** A shortest way to win. */
  readonly solution: readonly Spot[];
  /** Without this, any win will do. */
  readonly limit?: { readonly presses: number; readonly hint: string };
}

/** A button that leads to another screen. */
export type Link = { readonly label: string } & (
  | { readonly screen: 'code'; readonly exercise: ExerciseName }
  | { readonly screen: 'why' | 'machines'; readonly place?: string }
);

/** For the teacher's window. Anyone can open that, so notes hold no solution to a graded exercise. */
export interface Notes {
  /** What to ask the room. */
  readonly ask: string;
  /** What students get wrong. */
  readonly watch: string;
  readonly minutes: number;
}
