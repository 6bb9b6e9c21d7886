import { boardFromRows, type Cell, rowsOf } from '../../shared/board/board';
import { labPuzzle, pressed } from '../../shared/board/puzzle';
import type { Mistake } from '../../shared/checks/mistakes';
import { type Rows, sameRows } from './values';

type Rule = (rows: Rows, click: Cell) => Rows;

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
  (flips: (dx: number, dy: number, width: number, height: number) => boolean): Rule =>
  (rows, click) =>
    rows.map((row, y) =>
      row.map((light, x) => (flips(x - click.x, y - click.y, row.length, rows.length) ? 1 - light : light)),
    );

const distance = (dx: number, dy: number): number => Math.abs(dx) + Math.abs(dy);
const transposed = (rows: Rows): Rows => filled(rows.length, rows[0].length, ({ x, y }) => rows[x][y]);

/** Wrapping as Python's negative indexes do it. On a short row two flips can land on one light, and undo each other. */
const wrappingBack: Rule = (rows, { x, y }) => {
  const next = rightMove(rows, { x, y });
  if (x === 0) next[y][rows[0].length - 1] ^= 1;
  if (y === 0 && rows.length > 1) next[rows.length - 1][x] ^= 1;
  return next;
};

const MISTAKEN_RULES: [Mistake, Rule][] = [
  ['wraps-around', (rows, click) => rowsOf(pressed({ ...boardFromRows(rows), wrap: true }, [click]))],
  ['wraps-around', wrappingBack],
  ['no-neighbours', flipping((dx, dy) => distance(dx, dy) === 0)],
  ['no-neighbours', flipping((dx, dy) => dy === 0 && Math.abs(dx) <= 1)],
  ['only-neighbours', flipping((dx, dy) => distance(dx, dy) === 1)],
  ['all-but-clicked', flipping((dx, dy) => distance(dx, dy) > 0)],
  ['all-but-clicked', flipping((dx, dy) => distance(dx, dy) > 1)],
  [
    'never-turns-off',
    (rows, click) => rightMove(rows, click).map((row, y) => row.map((light, x) => light | rows[y][x])),
  ],
  ['x-y-swapped', (rows, { x, y }) => flipping((dx, dy) => distance(dx, dy) <= 1)(rows, { x: y, y: x })],
  ['x-y-swapped', (rows, click) => transposed(rightMove(rows, click))],
  ['x-y-swapped', (rows, click) => flipping((dx, dy) => distance(dx, dy) <= 1)(transposed(rows), click)],
  ['diagonals', flipping((dx, dy) => Math.abs(dx) <= 1 && Math.abs(dy) <= 1)],
  ['diagonals', flipping((dx, dy) => Math.abs(dx) <= 1 && Math.abs(dx) === Math.abs(dy))],
  ['whole-line', flipping((dx, dy) => dx === 0 || dy === 0)],
  ['whole-line', flipping((dx, dy) => Math.abs(dx) <= 1 || Math.abs(dy) <= 1)],
];

export interface SeenMove {
  before: Rows;
  click: Cell;
  after: Rows;
}

/** The known mistake that explains every one of these moves, right ones included. */
export function mistakeBehind(moves: readonly SeenMove[]): Mistake | undefined {
  // The smallest boards are left out where there are others: on them, the ways of making one mistake differ.
  const roomy = moves.filter(({ before }) => before[0].length > 2);
  const telling = roomy.length > 0 ? roomy : moves;
  const explains = (rule: Rule): boolean =>
    telling.every(({ before, click, after }) => sameRows(rule(before, click), after));
  if (explains(rightMove)) return undefined;
  if (telling.every(({ before, after }) => before.length === 1 && sameRows(after, before))) return undefined;
  return MISTAKEN_RULES.find(([, rule]) => explains(rule))?.[0];
}

/** The known mistake, if any, under which each of these changes is some one press. */
export function mistakeBehindPresses(changes: readonly { before: Rows; after: Rows }[]): Mistake | undefined {
  const isPress = (rule: Rule, before: Rows, after: Rows): boolean =>
    cellsOf(before).some((cell) => sameRows(rule(before, cell), after));
  // Swapping x and y only changes which light was pressed.
  return MISTAKEN_RULES.find(
    ([mistake, rule]) =>
      mistake !== 'x-y-swapped' && changes.every(({ before, after }) => isPress(rule, before, after)),
  )?.[0];
}
