import { type Cell, sameCell } from '../../shared/board/board';
import { labPuzzle } from '../../shared/board/puzzle';
import type { StudentAnswer } from '../../shared/lesson/action';
import type { Step } from '../../shared/lesson/step';
import type { Rows } from '../../shared/lesson/rows';
import { isSolvable } from '../engine/lights/solve';
import type { Random } from '../engine/random';
import { beatsOf } from './beats';
import { dealt, play, type Played } from './rules';
import { playScene } from './scenes';
import { sizeOf, startRows } from '../../shared/lesson/spots';

/** One beat of one step, and what has been done to its board since. */
export interface StepState extends Played {
  readonly step: Step;
  readonly beat: number;
  /** The row before its last change, where the two are shown together. */
  readonly before?: Rows;
  /** How many presses the beat was written with. The clicks come after those. */
  readonly scenePresses: number;
  readonly clicks: readonly Cell[];
  readonly picked: readonly Cell[];
  readonly deals: { readonly count: number; readonly deadEnds: number };
  /** How many rows have been dealt in place of the written one, since that was last on show. */
  readonly dealtOver: number;
  readonly flipped?: readonly Cell[];
  /** The answer whose reply is on show. */
  readonly answer?: StudentAnswer;
}

/** A beat as it is written. */
export function stateAt(step: Step, beat: number): StepState {
  const scene = beatsOf(step)[beat];
  const played = playScene(step, scene);
  return {
    ...played,
    step,
    beat,
    before: scene.kind === 'answer' ? rowToCompare(step, played.rows) : undefined,
    scenePresses: scene.presses?.length ?? 0,
    clicks: [],
    picked: [],
    deals: { count: 0, deadEnds: 0 },
    dealtOver: 0,
  };
}

/** A row that an answer changes stays in view. A dark one needs no picture, and a game's is not what is asked about. */
function rowToCompare(step: Step, after: Rows): Rows | undefined {
  const rows = startRows(step);
  const isWorthShowing = rows.length === 1 && rows[0].some((value) => value !== 0) && step.question?.kind !== 'win';
  return isWorthShowing && String(rows) !== String(after) ? rows : undefined;
}

export function afterClick(state: StepState, cell: Cell, random: Random): StepState {
  const { rows, remark, error, replay } = play(state.step.rule, state.rows, cell, random);
  const changed = rows.flatMap((row, y) =>
    row.flatMap((value, x) => (value === state.rows.at(y)?.[x] ? [] : { x, y })),
  );
  const flipped = changed.toSorted((a, b) => Number(sameCell(b, cell)) - Number(sameCell(a, cell)));
  const before = state.before && state.rows;
  return { ...state, rows, before, remark, error, replay, flipped, clicks: [...state.clicks, cell] };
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
  return { ...state, rows, deals, dealtOver: state.dealtOver + 1, clicks: [], flipped: undefined, before: undefined };
}
