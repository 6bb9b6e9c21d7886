// What the window shows of each method. These follow the textbook, step by step; the solver takes short cuts.
import type { EquationTable } from '../lights/equation-table';
import type { Fraction } from './fraction';

export const SEARCH_METHODS = ['breadth-first', 'dijkstra'] as const;
export type SearchMethod = (typeof SEARCH_METHODS)[number];

/** A pattern of lights that a search met. It is on the frontier from step `found` until step `visited`. */
export interface SearchState {
  /** Such as `.##.`. */
  pattern: string;
  presses: number;
  /** The state that it was reached from, by its place in the list, and the button that led here. */
  from?: { state: number; button: number };
  found: number;
  visited?: number;
}

export interface SearchTrace {
  /** In the order found, all lights off first. */
  states: SearchState[];
  steps: number;
  end: { kind: 'found'; state: number } | { kind: 'exhausted' } | { kind: 'too many' };
}

/** The equations of part 1 at one stage of elimination. */
export interface EliminationStep {
  table: EquationTable;
  say: string;
}

export interface LightsExplanation {
  searches: Record<SearchMethod, SearchTrace>;
  elimination: EliminationStep[];
}

export type PatternKind = 'visited' | 'current' | 'frontier' | 'path';

export interface SearchStepView {
  say: string;
  visited: number;
  frontier: number;
  /** The patterns met so far, in a band for each number of presses. */
  bands: { count: number; shown: { pattern: string; kind: PatternKind; isNew: boolean; button?: number }[] }[];
}

/** ": buttons 1, 3", or nothing for none. */
export function pressList(buttons: readonly number[]): string {
  return buttons.length === 0 ? '' : `: ${buttons.length === 1 ? 'button' : 'buttons'} ${buttons.join(', ')}`;
}

/** A search and elimination, side by side and a step each at a time. The one that ends first waits at its last. */
export interface SearchView {
  step: number;
  last: number;
  method: SearchMethod;
  search: SearchStepView;
  elimination: EliminationStep;
  eliminationSteps: number;
}

/** Each is missing until it has been asked for and worked out. */
export interface ExplanationsView {
  lights?: SearchView;
  counters?: CountersExplanation;
}

/** Part 2's equations, solved: a button's presses are (constant + the sum of coefficient × free) / denominator. */
export interface SolvedForm {
  free: number[];
  denominator: bigint;
  /** One for each button, and one for the total. */
  buttons: Formula[];
  total: Formula;
}

export interface Formula {
  constant: bigint;
  coefficients: bigint[];
}

export type CountersExplanation =
  | { kind: 'contradiction' }
  /** `fractional` is the best solution if fractions were allowed. There is none if all need negative presses. */
  | { kind: 'solved'; form: SolvedForm; fractional?: { presses: Fraction[]; total: Fraction } };
