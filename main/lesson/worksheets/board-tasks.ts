import { type Board, type Cell, cellAt, isWon, litCells, rowsOf, type Size } from '../../../shared/board/board';
import { makeBoardCode } from '../../../shared/board/board-code';
import { marksOn } from '../../../shared/board/mark';
import { pressed, type Puzzle, unwrapped } from '../../../shared/board/puzzle';
import { cellsText, listText } from '../../../shared/lesson/spots';
import type { BoardTask, WorksheetOrder } from '../../../shared/lesson/worksheet';
import { counted } from '../../../shared/text/plural';
import { isSolvable, solve } from '../../engine/lights/solve';
import { type Random, randomBoard } from '../../engine/random';
import { until } from './until';

type Task = Omit<BoardTask, 'code'>;
type TaskMaker = (random: Random) => Task;

const row = (width: number): Size => ({ width, height: 1 });
const grid = (width: number, height: number): Size => ({ width, height });

/** Every version of a part has the same kinds of task, at the same sizes, so that none is harder than another. */
const PLANS: Record<WorksheetOrder['part'], (random: Random) => TaskMaker[]> = {
  1: () => [
    predict(row(7), 'inside'),
    predict(row(7), 'edge'),
    win(row(6), 2),
    win(row(7), 2),
    win(row(7), 3),
    win(row(9), 4),
  ],
  2: () => [write(row(6)), write(row(9)), win(row(6), 3), win(row(7), 3), win(row(9), 4), win(row(9), 5)],
  3: () => [
    find(grid(4, 3)),
    write(grid(4, 3)),
    predict(grid(4, 3), 'edge'),
    win(grid(3, 3), 2),
    win(grid(4, 3), 2),
    win(grid(4, 3), 3),
  ],
  // Each pair has one dead end, in either place, so that the position of a task gives nothing away.
  4: (random) => [5, 8, 11].flatMap((width) => shuffledPair(random).map((winnable) => decide(row(width), winnable))),
};

/** The ways to draw each task of one version. */
export function boardTasks(part: WorksheetOrder['part'], random: Random): (() => BoardTask)[] {
  return PLANS[part](random).map((make) => () => {
    const task = make(random);
    return { ...task, code: makeBoardCode(task.board) };
  });
}

function predict(size: Size, where: 'inside' | 'edge'): TaskMaker {
  return (random) => {
    const board = unwrapped(randomBoard(size, random));
    const x = where === 'edge' ? random.below(2) * (size.width - 1) : 1 + random.below(size.width - 2);
    const cell = { x, y: random.below(size.height) };
    const ask = `You press light ${cellsText(size, [cell])}. Write \`L\` as it is afterwards.`;
    return { ask, board, marks: marksOn([cell], 'press'), answer: pythonOf(pressed(board, [cell])) };
  };
}

function write(size: Size): TaskMaker {
  return (random) => {
    const board = unwrapped(randomBoard(size, random));
    if (size.height > 1)
      return { ask: 'Write this board as a Python list.', board, marks: [], answer: pythonOf(board) };
    const ask = `Write this row as a list. What is the chance that \`randBL(${size.width})\` deals it?`;
    return { ask, board, marks: [], answer: `${pythonOf(board)}, 1 in ${2 ** size.width}` };
  };
}

/** Never on the diagonal, where swapping `x` and `y` would go unnoticed. */
function find(size: Size): TaskMaker {
  return (random) => {
    const board = unwrapped(randomBoard(size, random));
    const { x, y } = until(
      () => cellAt(size, random.below(board.lights.length)),
      (cell) => cell.x !== cell.y,
    );
    const ask = `Circle \`L[${y}][${x}]\`. What does \`sqinput2()\` return for a click on it?`;
    return { ask, board, marks: marksOn([{ x, y }], 'press'), answer: `\`(${x}, ${y})\`` };
  };
}

/** The sizes in PLANS have no quiet patterns, so the key's solution is the only one. */
function win(size: Size, presses: number): TaskMaker {
  return (random) => {
    const board = until(
      () => unwrapped(randomBoard(size, random)),
      (board) => fewestPresses(board).length === presses,
    );
    const solution = fewestPresses(board);
    const ask = `Circle the ${counted(presses, 'light')} to press to turn every light on.`;
    return { ask, board, marks: marksOn(solution, 'press'), answer: `Press ${cellsText(size, solution)}.` };
  };
}

function decide(size: Size, winnable: boolean): TaskMaker {
  return (random) => {
    const board = until(
      () => unwrapped(randomBoard(size, random)),
      (board) => !isWon(board) && isSolvable(board) === winnable,
    );
    const ask = 'Can it be won? Give the presses, or say why not.';
    const verdict = solve(board);
    if (verdict.kind === 'solved') {
      const presses = litCells(verdict.presses);
      const answer = `Yes: press ${cellsText(size, presses)}. One other set of presses also wins.`;
      return { ask, board, marks: marksOn(presses, 'press'), answer };
    }
    const witness = litCells(verdict.witness);
    const off = witness.filter(({ x }) => board.lights[x] === 0).length;
    const answer = `No: each press flips 2 of the boxed lights, and the number of them that are off (${off}) is odd.`;
    return { ask, board, marks: marksOn(witness, 'witness'), answer };
  };
}

function fewestPresses(board: Puzzle): Cell[] {
  const verdict = solve(board);
  return verdict.kind === 'solved' ? litCells(verdict.presses) : [];
}

function shuffledPair(random: Random): boolean[] {
  return random.below(2) === 0 ? [true, false] : [false, true];
}

function pythonOf(board: Board): string {
  const rows = rowsOf(board).map(listText);
  return `\`${board.height === 1 ? rows[0] : listText(rows)}\``;
}
