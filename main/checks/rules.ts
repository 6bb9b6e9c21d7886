// The lab's rule, and the wrong rules that students are known to write.
import { boardFromRows, type Cell, rowsOf } from '../../shared/board/board';
import { labPuzzle, pressed } from '../../shared/board/puzzle';
import type { Mistake } from '../../shared/checks/mistakes';
import { type Rows, sameRows, sameShape } from './running/values';

type Rule = (rows: Rows, click: Cell) => Rows;

export interface Change {
  before: Rows;
  after: Rows;
}

export interface SeenMove extends Change {
  click: Cell;
}

/** The engine's own rule, on the lab's lists. */
export const rightMove: Rule = (rows, click) => rowsOf(pressed(labPuzzle(rows), [click]));

export function cellsOf(rows: Rows): Cell[] {
  return rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
}

export function filled(width: number, height: number, light: (cell: Cell) => number): Rows {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => light({ x, y })));
}

/** A rule that flips the lights for which `flips` holds, given how far right of the click and above it they are. */
const flipping =
  (flips: (dx: number, dy: number) => boolean): Rule =>
  (rows, click) =>
    rows.map((row, y) => row.map((light, x) => (flips(x - click.x, y - click.y) ? 1 - light : light)));

const distance = (dx: number, dy: number): number => Math.abs(dx) + Math.abs(dy);
/** The right rule, for a click that may be off the board. */
const anywhere = flipping((dx, dy) => distance(dx, dy) <= 1);
const oneLight = flipping((dx, dy) => distance(dx, dy) === 0);
const transposed = (rows: Rows): Rows => filled(rows.length, rows[0].length, ({ x, y }) => rows[x][y]);
const CORNER = { x: 0, y: 0 };

/** Wrapping as Python's negative indexes do it. On a short row two flips can land on one light, and undo each other. */
const wrappingBack: Rule = (rows, { x, y }) => {
  const next = rightMove(rows, { x, y });
  if (x === 0) next[y][rows[0].length - 1] ^= 1;
  if (y === 0 && rows.length > 1) next[rows.length - 1][x] ^= 1;
  return next;
};

const ON_ANY_BOARD: [Mistake, Rule][] = [
  ['wraps-around', (rows, click) => rowsOf(pressed({ ...boardFromRows(rows), wrap: true }, [click]))],
  ['wraps-around', wrappingBack],
  ['no-neighbours', oneLight],
  ['only-neighbours', flipping((dx, dy) => distance(dx, dy) === 1)],
  ['flips-everything', flipping(() => true)],
  ['click-ignored', (rows) => rightMove(rows, CORNER)],
  ['click-ignored', (rows) => oneLight(rows, CORNER)],
  ['all-but-clicked', flipping((dx, dy) => distance(dx, dy) > 0)],
  ['all-but-clicked', flipping((dx, dy) => distance(dx, dy) > 1)],
  [
    'never-turns-off',
    (rows, click) => rightMove(rows, click).map((row, y) => row.map((light, x) => light | rows[y][x])),
  ],
];

const ON_A_GRID: [Mistake, Rule][] = [
  ['no-neighbours', flipping((dx, dy) => dy === 0 && Math.abs(dx) <= 1)],
  ['click-ignored', (rows, { x }) => rightMove(rows, { x, y: 0 })],
  ['x-y-swapped', (rows, { x, y }) => anywhere(rows, { x: y, y: x })],
  ['x-y-swapped', (rows, click) => transposed(rightMove(rows, click))],
  ['x-y-swapped', (rows, click) => anywhere(transposed(rows), click)],
  ['diagonals', flipping((dx, dy) => Math.abs(dx) <= 1 && Math.abs(dy) <= 1)],
  ['diagonals', flipping((dx, dy) => Math.abs(dx) <= 1 && Math.abs(dx) === Math.abs(dy))],
  ['whole-line', flipping((dx, dy) => dx === 0 || dy === 0)],
  ['whole-line', flipping((dx, dy) => Math.abs(dx) <= 1 || Math.abs(dy) <= 1)],
];

const mistakenRules = ([first]: readonly Change[]): [Mistake, Rule][] =>
  first?.before.length > 1 ? [...ON_ANY_BOARD, ...ON_A_GRID] : ON_ANY_BOARD;

export const rowsAreAlike = (rows: Rows): boolean => rows.length > 1 && rows.every((row) => sameRows([row], [rows[0]]));

/** The known mistake that explains every one of these moves, right ones included. */
export function mistakeBehind(moves: readonly SeenMove[]): Mistake | undefined {
  // The smallest boards are left out where there are others: on them, the ways of making one mistake differ.
  const roomy = moves.filter(({ before }) => before[0].length > 2);
  const telling = roomy.length > 0 ? roomy : moves;
  const explains = (rule: Rule): boolean =>
    telling.every(({ before, click, after }) => sameRows(rule(before, click), after));
  if (explains(rightMove) || explains((rows) => rows)) return undefined;
  const known = mistakenRules(moves).find(([, rule]) => explains(rule))?.[0];
  return known ?? (telling.every(({ after }) => rowsAreAlike(after)) ? 'shared-rows' : undefined);
}

/** The known mistake, if any, under which each of these changes is some one press. */
export function mistakeBehindPresses(changes: readonly Change[]): Mistake | undefined {
  const isPress = (rule: Rule, { before, after }: Change): boolean =>
    cellsOf(before).some((cell) => sameRows(rule(before, cell), after));
  // These only change which light was pressed.
  const rules = mistakenRules(changes).filter(([mistake]) => mistake !== 'x-y-swapped' && mistake !== 'click-ignored');
  return rules.find(([, rule]) => changes.every((change) => isPress(rule, change)))?.[0];
}

/** Tells which of these cells a change pressed, by its index, or -1 if none. They are the board's own by default. */
export function pressFinder(like: Rows, cells = cellsOf(like)): (change: Change) => number {
  const dark = like.map((row) => row.map(() => 0));
  const places = new Map(cells.map((cell, index) => [anywhere(dark, cell).flat().join(''), index]));
  return ({ before, after }) => {
    if (!sameShape(before, dark) || !sameShape(after, dark)) return -1;
    let flips = '';
    after.forEach((row, y) =>
      row.forEach((light, x) => (flips += light === before[y][x] ? 0 : light === 1 - before[y][x] ? 1 : 2)),
    );
    return places.get(flips) ?? -1;
  };
}
