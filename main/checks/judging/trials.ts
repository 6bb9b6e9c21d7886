// The games that the checks play. They are fixed, so a file always gets the same verdicts.
import type { Cell, Size } from '../../../shared/board/board';
import { rowsOf } from '../../../shared/board/board';
import { randomBoard, seededRandom } from '../../engine/random';
import type { Trial } from '../finding/game';
import { cellsOf, filled, rightMove } from '../rules';
import { isAllOn, type Rows } from '../running/values';

export const sizes = (...sides: [number, number][]): Size[] => sides.map(([width, height]) => ({ width, height }));

/** A game may give up on its player after this many moves. */
export const LONG_GAME = 10;

/** Up to this many lights, each is also clicked in a game of its own, so that a failure is drawn at its simplest. */
const SMALL = 9;

/** The clicks that can be made in turn without winning on the way. */
function withoutWins(start: Rows, clicks: Cell[]): Cell[] {
  let rows = start;
  return clicks.filter((click) => {
    const next = rightMove(rows, click);
    if (!isAllOn(next)) rows = next;
    return !isAllOn(next);
  });
}

/** Games that never win, and that between them click every light both when it is off and when it is on. */
function makeMoveTrials(size: Size): Trial[] {
  const dark = filled(size.width, size.height, () => 0);
  const cells = cellsOf(dark);
  const random = seededRandom(size.width * 100 + size.height);
  let mixed = rowsOf(randomBoard(size, random));
  while (isAllOn(mixed)) mixed = rowsOf(randomBoard(size, random));
  const alone = cells.length <= SMALL ? cells.map((cell) => ({ start: dark, clicks: [cell] })) : [];
  const twice = cells.flatMap((cell) => [cell, cell]);
  return [...alone, { start: mixed, clicks: twice }, { start: dark, clicks: cells.toReversed() }]
    .map(({ start, clicks }) => ({ start, clicks: withoutWins(start, clicks) }))
    .filter(({ clicks }) => clicks.length > 0);
}

const made = new WeakMap<Size, Trial[]>();

/** They are the same for every file, so a class's are made once. */
export function moveTrials(size: Size): Trial[] {
  const trials = made.get(size) ?? makeMoveTrials(size);
  made.set(size, trials);
  return trials;
}

/** A game that these clicks win, with the last of them and no sooner. */
export function wonBy({ width, height }: Size, clicks: Cell[]): Trial {
  return {
    start: clicks.reduce(
      rightMove,
      filled(width, height, () => 1),
    ),
    clicks,
  };
}

/** Boards that are one light short of a win, each light in turn. */
export function nearWins({ width, height }: Size): Rows[] {
  const lit = filled(width, height, () => 1);
  return cellsOf(lit).map((dark) => filled(width, height, ({ x, y }) => Number(x !== dark.x || y !== dark.y)));
}
