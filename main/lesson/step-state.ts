import { type Cell, sameCell } from '../../shared/board/board';
import { labPuzzle } from '../../shared/board/puzzle';
import type { StudentAnswer } from '../../shared/lesson/action';
import type { Step } from '../../shared/lesson/step';
import type { Rows } from '../../shared/lesson/rows';
import { isSolvable } from '../engine/lights/solve';
import type { Random } from '../engine/random';
import { beatsOf } from './beats';
import { dealt, play } from './rules';
import { rowsAfter } from './scenes';
import { sizeOf } from '../../shared/lesson/spots';

/** One beat of one step, and what has been done to its board since. */
export interface StepState {
  readonly step: Step;
  readonly beat: number;
  readonly rows: Rows;
  /** How many presses the beat was written with. The clicks come after those. */
  readonly scenePresses: number;
  readonly clicks: readonly Cell[];
  readonly picked: readonly Cell[];
  readonly deals: { readonly count: number; readonly deadEnds: number };
  readonly flipped?: readonly Cell[];
  readonly remark?: string;
  /** The answer whose reply is on show. */
  readonly answer?: StudentAnswer;
}

/** A beat as it is written. */
export function stateAt(step: Step, beat: number): StepState {
  const scene = beatsOf(step)[beat];
  const [rows, scenePresses] = [rowsAfter(step, scene), scene.presses?.length ?? 0];
  return { step, beat, rows, scenePresses, clicks: [], picked: [], deals: { count: 0, deadEnds: 0 } };
}

export function afterClick(state: StepState, cell: Cell, random: Random): StepState {
  const { rows, remark } = play(state.step.rule, state.rows, cell, random);
  const changed = rows.flatMap((row, y) => row.flatMap((value, x) => (value === state.rows[y][x] ? [] : { x, y })));
  const flipped = changed.toSorted((a, b) => Number(sameCell(b, cell)) - Number(sameCell(a, cell)));
  return { ...state, rows, remark, flipped, clicks: [...state.clicks, cell] };
}

/** Chooses a light, or lets it go again. The last reply was about other lights, so it goes. */
export function afterPick(state: StepState, cell: Cell): StepState {
  const others = state.picked.filter((other) => !sameCell(other, cell));
  return { ...state, picked: others.length < state.picked.length ? others : [...others, cell], answer: undefined };
}

export function afterDeal(state: StepState, random: Random): StepState {
  if (!state.step.deal) return state;
  const rows = dealt(state.step.deal, sizeOf(state.rows), random);
  const { count, deadEnds } = state.deals;
  const deals = { count: count + 1, deadEnds: deadEnds + Number(!isSolvable(labPuzzle(rows))) };
  return { ...state, rows, deals, clicks: [], flipped: undefined };
}
