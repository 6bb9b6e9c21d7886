import { type Cell, cellAt } from '../../../shared/board/board';
import { type Mark, marksOn } from '../../../shared/board/mark';
import { pressed, type Puzzle } from '../../../shared/board/puzzle';
import { InputError } from '../../../shared/input-error';
import type { MatrixRow, WhyScene } from '../../../shared/why/scene';
import { solutionsText } from '../../../shared/lights/words';
import { counted } from '../../../shared/text/plural';
import { added, type Equation, equationsOf, equationText, nameOf, sideOf } from './equations';
import { witnessScene } from './scene-parts';

/** A larger matrix would not be readable beside the board. */
const MOST_LIGHTS = 16;

interface View {
  roleOf?: (row: number) => MatrixRow['role'] | false;
  column?: number;
  /** The presses to ring on the board. */
  ringed?: number[];
}

/** Gauss-Jordan elimination, a column at a time, with the matrix beside the lights. */
export function explainElimination(puzzle: Puzzle): Generator<WhyScene> {
  if (puzzle.lights.length > MOST_LIGHTS) {
    throw new InputError(`The matrix is shown for boards of up to ${MOST_LIGHTS} lights. Choose a smaller board.`);
  }
  return new Elimination(puzzle).scenes();
}

class Elimination {
  #equations: Equation[];
  /** The column of each finished row. */
  readonly #pivotColumns: number[] = [];

  constructor(private readonly puzzle: Puzzle) {
    this.#equations = equationsOf(puzzle);
  }

  *scenes(): Generator<WhyScene> {
    yield* this.#introduce();
    for (const column of this.puzzle.lights.keys()) yield* this.#clear(column);
    const impossible = this.#equations.findIndex((row, index) => index >= this.#pivotColumns.length && sideOf(row));
    yield* impossible < 0 ? this.#readSolution() : this.#readWitness(impossible);
  }

  *#introduce(): Generator<WhyScene> {
    yield this.#scene(
      'One equation for each light',
      'Give each press a letter: 1 if we make it, 0 if not. Add as a light does, so that 1 + 1 = 0. Each line of the matrix is the equation of one light, and has a 1 under every press that flips it.',
    );
    const [first] = this.#equations;
    const need = sideOf(first) ? 'off, so it needs an odd' : 'on, so it needs an even';
    yield this.#scene(
      'Reading an equation',
      `Equation 1 is about light a. The ringed presses flip it. It is ${need} number of them: ${equationText(first)}.`,
      { roleOf: (row) => row === 0 && 'pivot', ringed: onesIn(first.entries.slice(0, -1)) },
    );
  }

  *#clear(column: number): Generator<WhyScene> {
    const name = nameOf(column);
    const top = this.#pivotColumns.length;
    const found = this.#equations.findIndex((row, index) => index >= top && row.entries[column]);
    const view = { column, ringed: [column] };
    if (found < 0) {
      const text = `No unused equation has ${name} in it, so nothing decides this press. We may make it or not.`;
      return yield this.#scene(`Press ${name} is free`, text, view);
    }
    const pivot = this.#equations[found];
    this.#equations = this.#equations.with(found, this.#equations[top]).with(top, pivot);
    this.#pivotColumns.push(column);
    const targets = onesIn(this.#equations.map((row, index) => Number(index !== top && row.entries[column])));
    const roles = (others: MatrixRow['role']): View => ({
      ...view,
      roleOf: (row) => (row === top ? 'pivot' : targets.includes(row) && others),
    });

    const swap =
      found === top ? '' : `Equation ${top + 1} had no ${name}, so it has changed places with equation ${found + 1}. `;
    const says = `${swap}Equation ${top + 1} says ${equationText(pivot)}.`;
    if (targets.length === 0)
      return yield this.#scene(`Column ${name} is clear`, `${says} No other has ${name}.`, roles('target'));
    const others = targets.length === 1 ? 'the other one that has' : `the ${targets.length} others that have`;
    yield this.#scene(`Clear column ${name}`, `${says} Add it to ${others} ${name}.`, roles('target'));
    this.#equations = this.#equations.map((row, index) => (targets.includes(index) ? added(row, pivot) : row));
    const text = `Since ${name} + ${name} = 0, only equation ${top + 1} still has ${name}. Equation ${targets[0] + 1} now says ${equationText(this.#equations[targets[0]])}.`;
    yield this.#scene(`Column ${name} is clear`, text, roles('changed'));
  }

  *#readSolution(): Generator<WhyScene> {
    const board = this.puzzle;
    const presses = this.#pivotColumns.filter((_, row) => sideOf(this.#equations[row]));
    const free = board.lights.length - this.#pivotColumns.length;
    const opening =
      free === 0 ? 'Each equation now names one press.' : `Leave the ${counted(free, 'free press')} unmade.`;
    const answer = presses.length === 0 ? 'nothing' : presses.map(nameOf).join(', ');
    const roleOf = (row: number): 'changed' | false => sideOf(this.#equations[row]) === 1 && 'changed';
    yield this.#scene('Read off the answer', `${opening} The equations that end in 1 say what to press: ${answer}.`, {
      roleOf,
      ringed: presses,
    });

    const cells = this.#cellsOf(presses);
    const count = free === 0 ? 'No press was free' : 'Each free press doubles the choices';
    yield {
      ...this.#scene('All on', `Those presses win. ${count}, so this board has ${solutionsText(free)}.`, { roleOf }),
      figures: [{ label: 'After the presses', board: pressed(board, cells), marks: marksOn(cells, 'press') }],
    };
  }

  *#readWitness(impossible: number): Generator<WhyScene> {
    const board = this.puzzle;
    const scene = this.#scene(
      '0 = 1',
      `Equation ${impossible + 1} has no presses left in it, and yet must add up to 1. Nothing can do that, so this board cannot be won.`,
      { roleOf: (row) => row === impossible && 'impossible' },
    );
    yield scene;
    const witness = { ...board, lights: Uint8Array.from(this.#equations[impossible].lights) };
    const opening = `Equation ${impossible + 1} is the sum of the marked lights’ own equations.`;
    yield { ...witnessScene(board, witness, opening), matrix: scene.matrix };
  }

  #scene(heading: string, text: string, { roleOf, column, ringed = [] }: View = {}): WhyScene {
    const board = this.puzzle;
    const indexes = [...board.lights.keys()];
    const marks = this.#cellsOf(indexes).map((cell, index): Mark => ({
      cell,
      kind: ringed.includes(index) ? 'press' : 'plain',
      label: nameOf(index),
    }));
    const rows = this.#equations.map(({ entries }, row) => ({ entries, role: roleOf?.(row) || undefined }));
    const matrix = { columns: indexes.map(nameOf), rows, column };
    return { heading, text, figures: [{ label: 'The board', board, marks }], matrix };
  }

  #cellsOf(indexes: number[]): Cell[] {
    return indexes.map((index) => cellAt(this.puzzle, index));
  }
}

const onesIn = (entries: number[]): number[] => entries.flatMap((entry, index) => (entry ? [index] : []));
