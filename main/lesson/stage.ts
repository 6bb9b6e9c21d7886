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
export interface Stage {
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
export function stageAt(step: Step, beat: number): Stage {
  const scene = beatsOf(step)[beat];
  const [rows, scenePresses] = [rowsAfter(step, scene), scene.presses?.length ?? 0];
  return { step, beat, rows, scenePresses, clicks: [], picked: [], deals: { count: 0, deadEnds: 0 } };
}

export function afterClick(stage: Stage, cell: Cell, random: Random): Stage {
  const { rows, remark } = play(stage.step.rule, stage.rows, cell, random);
  const changed = rows.flatMap((row, y) => row.flatMap((value, x) => (value === stage.rows[y][x] ? [] : { x, y })));
  const flipped = changed.toSorted((a, b) => Number(sameCell(b, cell)) - Number(sameCell(a, cell)));
  return { ...stage, rows, remark, flipped, clicks: [...stage.clicks, cell] };
}

/** Chooses a light, or lets it go again. The last reply was about other lights, so it goes. */
export function afterPick(stage: Stage, cell: Cell): Stage {
  const others = stage.picked.filter((other) => !sameCell(other, cell));
  return { ...stage, picked: others.length < stage.picked.length ? others : [...others, cell], answer: undefined };
}

export function afterDeal(stage: Stage, random: Random): Stage {
  if (!stage.step.deal) return stage;
  const rows = dealt(stage.step.deal, sizeOf(stage.rows), random);
  const { count, deadEnds } = stage.deals;
  const deals = { count: count + 1, deadEnds: deadEnds + Number(!isSolvable(labPuzzle(rows))) };
  return { ...stage, rows, deals, clicks: [], flipped: undefined };
}
