// What the stepper draws. It quotes a student's names and values, so all of its text is untrusted.
import type { Cell } from '../board/board';
import type { Mark } from '../board/mark';

/** A sentence, in which some pieces are Python. */
export type Words = (string | { code: string })[];

/** An expression that is partly worked out. What Python never needed to look at is `skipped`. */
export type Stage = { kind: 'code' | 'value' | 'skipped'; text: string }[];

/** What one step did. */
export interface Account {
  step: number;
  /** None for the call or the entry that started it all. */
  line?: number;
  words: Words;
  /** From the expression as it is written to its value. */
  stages: Stage[];
  /** What Python does here that a beginner would not expect. */
  notes: Words[];
  isError: boolean;
  /** How a condition came out. */
  outcome?: boolean;
}

/** Row 0 first. What is not a number is Python's text for it. */
export type Lights = (number | string)[][];

export interface VariableView {
  /** More than one if they are names for the same list. */
  names: string[];
  text: string;
  /** For a list of 0 and 1, or a list of such rows. The marks are the items that the step reads or sets. */
  drawn?: { lights: Lights; marks: Mark[] };
  isChanged: boolean;
  isGlobal: boolean;
  note?: Words;
}

export interface LightRow {
  cell: Cell;
  /** Of the table's `names`, when the light got its value. */
  values: string[];
  before?: string;
  gave: string;
  expected?: string;
  isWrong: boolean;
  /** None if no line gave it a value in this move. */
  line?: number;
}

/** One of the boards that the program made, light by light. */
export interface LightTable {
  /** Its place among the recording's boards. */
  board: number;
  caption: string;
  note?: string;
  isGrid: boolean;
  lights: Lights;
  click?: Cell;
  names: string[];
  rows: LightRow[];
  /** How many lights have no row. */
  leftOut: number;
}

/** How a light came to have its value. The step that goes with this is the one that gave it. */
export interface Why {
  /** Set if the light is the table's. */
  cell?: Cell;
  title: Words;
  isWrong: boolean;
  /** The call that was running, or that no line gave it a value. */
  lead: Words;
  note?: string;
  /** The conditions on the way there, and then the step itself. */
  path: Account[];
}

export interface StepView {
  step: number;
  account: Account;
  /** The line of the listing, from 0, and the columns of what was worked out. */
  place: { line: number; from: number; to: number };
  /** The open calls, outermost first, each with the step at which it began. A fold stands for many, and has none. */
  calls: { text: string; step?: number }[];
  /** The lines of the listing at which the outer calls are waiting. */
  waiting: number[];
  /** The list that a comprehension has made so far. */
  building?: string;
  variables: VariableView[];
  /** The end of what has been printed so far. */
  printed: string;
  table?: LightTable;
  why?: Why;
}

/** What stays the same at every step. */
export interface Overview {
  /** The file, and below it the call or the entry. */
  lines: string[];
  fileLines: number;
  /** The lines of the listing that have a step. */
  ranLines: number[];
  steps: number;
  boards: number;
  hasPrinted: boolean;
  /** It opens at a board, and not at a place in the code. */
  leadsWithLights: boolean;
  /** Why it opens where it does. */
  headline?: { words: Words; isProblem: boolean };
  /** What the recording leaves out, or where it differs from the real thing. */
  notices: string[];
  /** The step that it opens at. None if nothing ran. */
  opening?: StepView;
}
