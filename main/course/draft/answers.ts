// The engine's answers to the questions about a teacher's own boards.
import { type Cell, isWon, litCells } from '../../../shared/board/board';
import { flippedBy, labPuzzle, pressed, type Puzzle } from '../../../shared/board/puzzle';
import type { BoardQuestion, DraftStep } from '../../../shared/course/draft';
import { cellOf, spotOf, startRows } from '../../../shared/lesson/spots';
import type { Question, Spot } from '../../../shared/lesson/step';
import { solve } from '../../engine/lights/solve';

/** `why` follows "The board". */
type WorkedOut = { kind: 'answered'; question: Question } | { kind: 'unanswerable'; why: string };

/** `presses` lead to the board that goes with the answer. */
type Answer = { value: Cell[] | number | boolean; presses: Cell[] } | { why: string };

function fewestPresses(board: Puzzle): Answer {
  if (isWon(board)) return { why: 'is already won' };
  const result = solve(board);
  if (result.kind === 'dead end') return { why: 'is a dead end: no presses can win it' };
  return { value: litCells(result.presses), presses: litCells(result.presses) };
}

function afterPress(marked: Cell[], value: (cell: Cell) => Cell[] | number): Answer {
  return marked.length === 1
    ? { value: value(marked[0]), presses: marked }
    : { why: 'needs one marked light, to press' };
}

const ANSWERS: Record<BoardQuestion, (board: Puzzle, marked: Cell[]) => Answer> = {
  'lights-flipped': (board, marked) => afterPress(marked, (cell) => flippedBy(board, cell)),
  'number-flipped': (board, marked) => afterPress(marked, (cell) => flippedBy(board, cell).length),
  'number-on-after': (board, marked) => afterPress(marked, (cell) => litCells(pressed(board, [cell])).length),
  'lights-to-press'(board) {
    const answer = fewestPresses(board);
    const isOnlyWay = 'why' in answer || solve(board).nullity === 0;
    return isOnlyWay
      ? answer
      : { why: 'can be won in more than one way at this size, so ask students to win it instead' };
  },
  'fewest-presses'(board) {
    const answer = fewestPresses(board);
    return 'why' in answer ? answer : { ...answer, value: answer.presses.length };
  },
  'can-be-won'(board) {
    const result = solve(board);
    return { value: result.kind === 'solved', presses: result.kind === 'solved' ? litCells(result.presses) : [] };
  },
};

/** Yes and No, with the teacher's reply on whichever is wrong. */
function yesOrNo(question: Question & { kind: 'choice' }, isYes: boolean): Question {
  const [reply = ''] = question.options.flatMap((option) => ('reply' in option ? option.reply : []));
  const option = (label: string, right: boolean): (typeof question.options)[number] =>
    right ? { label, right } : { label, reply };
  return { ...question, options: [option('Yes', isYes), option('No', !isYes)] };
}

/** The step's question with the engine's answer in it. Nothing, where only the teacher knows the answer. */
export function workOut(step: DraftStep): WorkedOut | undefined {
  const { question, answerFrom, marks = [] } = step;
  const board = labPuzzle(startRows(step));
  const marked = marks.flatMap(({ at, as }) => (as === 'point' ? at.map(cellOf) : []));
  const answer = question?.kind === 'win' ? fewestPresses(board) : answerFrom && ANSWERS[answerFrom](board, marked);
  if (!question || !answer) return undefined;
  if ('why' in answer) return { kind: 'unanswerable', why: answer.why };

  const spots = (cells: Cell[]): Spot[] => cells.map((cell) => spotOf(board, cell));
  const { value } = answer;
  const shows = { presses: spots(answer.presses) };
  const answered = (question: Question): WorkedOut => ({ kind: 'answered', question });
  switch (question.kind) {
    case 'win':
      return answered({ ...question, solution: shows.presses });
    case 'pick':
      return answered({ ...question, answer: Array.isArray(value) ? spots(value) : [], shows });
    case 'number':
      return answered({ ...question, answer: Number(value), shows });
    case 'choice':
      return answered({ ...yesOrNo(question, value === true), shows });
  }
}
