import {
  blankBoard,
  boardFromRows,
  type Cell,
  cellAt,
  isWon,
  rowsOf,
  type Size,
  toggled,
} from '../../shared/board/board';
import { flippedBy, labPuzzle, pressed, unwrapped } from '../../shared/board/puzzle';
import type { Rule, Step } from '../../shared/lesson/step';
import type { Rows } from '../../shared/lesson/rows';
import type { ReplayedBoard } from '../../shared/lesson/view';
import { counted } from '../../shared/text/plural';
import { type Random, randomBoard } from '../engine/random';
import { cellsText, sizeOf } from '../../shared/lesson/spots';

export interface Played {
  readonly rows: Rows;
  /** For what the board alone does not show. */
  readonly remark?: string;
  readonly error?: string;
  readonly replay?: readonly ReplayedBoard[];
}

const INDEX_ERROR = 'IndexError: list index out of range';

/** A replay starts with single presses and then skips more and more, so that a long game takes only seconds. */
const REPLAY_GROWTH = 1.15;

/** A larger value would not fit on a light. */
const LARGEST_VALUE = 9999;

/** For each light, the counters that it is the button of. Half presses would beat whole ones here. */
const TANGLE = [[0], [0, 1], [0, 2, 3], [1, 2, 3]];

const RULES: Record<Rule, (rows: Rows, click: Cell, random: Random) => Played> = {
  lab: (rows, click) => press(rows, click),

  'add-one': (rows) => evolve(rows, (L, i) => L[i] + 1),
  square: (rows) => evolve(rows, (L, i) => L[i] ** 2),
  'rotate-right': (rows) => evolve(rows, (L, i) => L[(i + L.length - 1) % L.length]),
  'rotate-left': (rows) => evolve(rows, (L, i) => L[(i + 1) % L.length]),
  'past-the-end': (rows) => ({ rows, error: INDEX_ERROR }),
  'rotate-in-place': (rows) => evolve(rows, (L) => L[L.length - 1]),
  scramble: (rows, _click, random) => evolve(rows, () => random.below(2)),

  'one-light': (rows, click) => ({ rows: rowsOf(toggled(boardFromRows(rows), [click])) }),
  'unchecked-ends': (rows, click) =>
    click.x === rows[0].length - 1
      ? { rows, error: INDEX_ERROR }
      : { rows: rowsOf(pressed({ ...boardFromRows(rows), wrap: true }, [click])) },
  swapped: (rows, { x, y }) => press(rows, { x: y, y: x }),
  'shared-rows': (rows, { x }) => ({ rows: rows.map((row) => row.with(x, 1 - row[x])) }),

  'look-up': (rows, { x, y }) => ({ rows, remark: `\`L[${y}][${x}]\` is \`${rows[y][x]}\`.` }),
  'swapped-loops': () => ({ rows: [0, 1, 2].map((x) => [0, 1].map((y) => 10 * y + x)) }),
  'rotate-up': (rows) => ({ rows: [...rows.slice(-1), ...rows.slice(0, -1)] }),

  computer: (rows, _click, random) => {
    const choice = anyCell(sizeOf(rows), random);
    return { ...press(rows, choice), remark: `The computer chose ${cellsText(sizeOf(rows), [choice])}.` };
  },
  'computer-game': (rows, _click, random) => randomGame(sizeOf(rows), random),

  counters: (rows, click) => {
    const reached = flippedBy(unwrapped(sizeOf(rows)), click).map(({ x }) => x);
    return raise(rows, reached);
  },
  'tangled-counters': (rows, click) => raise(rows, TANGLE[click.x]),
};

export function play(rule: Rule | undefined, rows: Rows, click: Cell, random: Random): Played {
  return RULES[rule ?? 'lab'](rows, click, random);
}

/** Whether a board is one that Play and the solver know. */
export function isTheGame(rule: Rule | undefined): boolean {
  return rule === undefined || rule === 'lab' || rule === 'computer';
}

export function dealt(deal: Step['deal'], size: Size, random: Random): Rows {
  const board = randomBoard(size, random);
  return rowsOf(deal === 'fair' ? board : { ...board, lights: board.lights.map(() => board.lights[0]) });
}

function press(rows: Rows, cell: Cell): Played {
  return { rows: rowsOf(pressed(labPuzzle(rows), [cell])) };
}

function anyCell(size: Size, random: Random): Cell {
  return cellAt(size, random.below(size.width * size.height));
}

/** It ends, because a dark board of any size can be won. */
function randomGame(size: Size, random: Random): Played {
  const replay: ReplayedBoard[] = [];
  let board = unwrapped(blankBoard(size));
  let [presses, nextShown] = [0, 0];
  for (; !isWon(board); presses++) {
    if (presses === nextShown) {
      replay.push({ rows: rowsOf(board), caption: counted(presses, 'press') });
      nextShown = Math.floor(presses * REPLAY_GROWTH) + 1;
    }
    board = pressed(board, [anyCell(size, random)]);
  }
  return { rows: rowsOf(board), remark: `This game took **${counted(presses, 'press')}**.`, replay };
}

function raise(rows: Rows, counters: readonly number[]): Played {
  return evolve(rows, (L, i) => L[i] + Number(counters.includes(i)));
}

function evolve([L]: Rows, setNewElement: (L: readonly number[], i: number) => number): Played {
  const next = L.map((_, i) => setNewElement(L, i));
  return Math.max(...next) > LARGEST_VALUE
    ? { rows: [L], remark: 'Too big to draw. Restart the board.' }
    : { rows: [next] };
}
