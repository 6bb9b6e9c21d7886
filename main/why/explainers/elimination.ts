import { cellAt } from '../../../shared/board/board';
import { type Mark, marksOn } from '../../../shared/board/mark';
import { pressed, type Puzzle } from '../../../shared/board/puzzle';
import { InputError } from '../../../shared/input-error';
import { solutionsText } from '../../../shared/lights/words';
import { machineFromBoard } from '../../../shared/machines/from-board';
import { counted } from '../../../shared/text/plural';
import type { WhyScene } from '../../../shared/why/scene';
import {
  type ColumnStep,
  type EliminationTrace,
  type Equation,
  type Roles,
  sideOf,
  tableRows,
  traceElimination,
} from '../../engine/machines/explain/elimination-trace';
import { allCells, witnessScene } from './scene-parts';

/** A larger matrix would not be readable beside the board. */
const MOST_LIGHTS = 16;

interface Emphasis {
  roles?: Roles;
  column?: number;
  /** The presses to ring on the board. */
  ringed?: number[];
}

/** Gauss-Jordan elimination, a column at a time, with the matrix beside the lights. */
export function* explainElimination(puzzle: Puzzle): Generator<WhyScene> {
  if (puzzle.lights.length > MOST_LIGHTS) {
    throw new InputError(`The matrix is shown for boards of up to ${MOST_LIGHTS} lights. Choose a smaller board.`);
  }
  const trace = traceElimination(machineFromBoard(puzzle));
  const [first] = trace.start;
  const need = sideOf(first) ? 'off, so it needs an odd' : 'on, so it needs an even';
  yield {
    heading: 'One equation for each light',
    text: 'Give each press a letter: 1 if we make it, 0 if not. Add as a light does, so that 1 + 1 = 0. Each line of the matrix is the equation of one light, and has a 1 under every press that flips it.',
    ...drawn(puzzle, trace.start, {}),
  };
  yield {
    heading: 'Reading an equation',
    text: `Equation 1 is about light a. The ringed presses flip it. It is ${need} number of them: ${equationText(first)}.`,
    ...drawn(puzzle, trace.start, { roles: { pivot: [0] }, ringed: pressesIn(first) }),
  };
  for (const step of trace.steps) yield* clearColumn(puzzle, step);
  yield* trace.impossible === undefined
    ? readSolution(puzzle, trace)
    : readWitness(puzzle, trace.end, trace.impossible);
}

function* clearColumn(puzzle: Puzzle, { column, pivot, before, after }: ColumnStep): Generator<WhyScene> {
  const name = nameOf(column);
  const scene = (heading: string, text: string, equations: Equation[], roles?: Roles): WhyScene => ({
    heading,
    text,
    ...drawn(puzzle, equations, { roles, column, ringed: [column] }),
  });
  if (!pivot) {
    const text = `No unused equation has ${name} in it, so nothing decides this press. We may make it or not.`;
    return yield scene(`Press ${name} is free`, text, before);
  }
  const { row, foundAt, targets } = pivot;
  const swap =
    foundAt === row
      ? ''
      : `Equation ${row + 1} had no ${name}, so it has changed places with equation ${foundAt + 1}. `;
  const says = `${swap}Equation ${row + 1} says ${equationText(before[row])}.`;
  if (targets.length === 0)
    return yield scene(`Column ${name} is clear`, `${says} No other has ${name}.`, before, { pivot: [row] });
  const others = targets.length === 1 ? 'the other one that has' : `the ${targets.length} others that have`;
  yield scene(`Clear column ${name}`, `${says} Add it to ${others} ${name}.`, before, {
    pivot: [row],
    target: targets,
  });
  const text = `Since ${name} + ${name} = 0, only equation ${row + 1} still has ${name}. Equation ${targets[0] + 1} now says ${equationText(after[targets[0]])}.`;
  yield scene(`Column ${name} is clear`, text, after, { pivot: [row], changed: targets });
}

function* readSolution(puzzle: Puzzle, { end, free }: EliminationTrace): Generator<WhyScene> {
  const changed = [...end.keys()].filter((row) => sideOf(end[row]));
  // An equation's first press is its pivot, and the rest are free.
  const presses = changed.map((row) => pressesIn(end[row])[0]);
  const picture = drawn(puzzle, end, { roles: { changed }, ringed: presses });
  const opening =
    free === 0 ? 'Each equation now names one press.' : `Leave the ${counted(free, 'free press')} unmade.`;
  const answer = presses.map(nameOf).join(', ') || 'nothing';
  yield {
    heading: 'Read off the answer',
    text: `${opening} The equations that end in 1 say what to press: ${answer}.`,
    ...picture,
  };

  const cells = presses.map((press) => cellAt(puzzle, press));
  const count = free === 0 ? 'No press was free' : 'Each free press doubles the choices';
  yield {
    heading: 'All on',
    text: `Those presses win. ${count}, so this board has ${solutionsText(free)}.`,
    figures: [{ label: 'After the presses', board: pressed(puzzle, cells), marks: marksOn(cells, 'press') }],
    table: picture.table,
  };
}

function* readWitness(puzzle: Puzzle, equations: Equation[], row: number): Generator<WhyScene> {
  const picture = drawn(puzzle, equations, { roles: { impossible: [row] } });
  const text = `Equation ${row + 1} has no presses left in it, and yet must add up to 1. Nothing can do that, so this board cannot be won.`;
  yield { heading: '0 = 1', text, ...picture };
  const witness = { ...puzzle, lights: Uint8Array.from(equations[row].sources) };
  const opening = `Equation ${row + 1} is the sum of the marked lights’ own equations.`;
  yield { ...witnessScene(puzzle, witness, opening), table: picture.table };
}

/** The board with its letters, and the equations numbered from the top. */
function drawn(
  board: Puzzle,
  equations: Equation[],
  { roles = {}, column, ringed = [] }: Emphasis,
): Pick<WhyScene, 'figures' | 'table'> {
  const marks = allCells(board).map((cell, index): Mark => ({
    cell,
    kind: ringed.includes(index) ? 'press' : 'plain',
    label: nameOf(index),
  }));
  const rows = tableRows(equations, roles).map((row, index) => ({ ...row, name: index + 1 }));
  const headings = [...marks.map((_, index) => nameOf(index)), '='];
  return { figures: [{ label: 'The board', board, marks }], table: { headings, rows, column } };
}

const pressesIn = ({ entries }: Equation): number[] =>
  entries.slice(0, -1).flatMap((entry, index) => (entry ? [index] : []));

/** Lights and their presses are named a, b, c and so on, from row 0 up. */
const nameOf = (index: number): string => String.fromCharCode('a'.charCodeAt(0) + index);

/** "a + b + d = 1", kept on one line if it is short. */
function equationText(equation: Equation): string {
  const terms = pressesIn(equation).map(nameOf);
  return `${terms.join(terms.length > 5 ? ' + ' : '\u00a0+\u00a0') || 0}\u00a0=\u00a0${sideOf(equation)}`;
}
