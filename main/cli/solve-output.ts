// What `solve` prints, in pieces: a solution can have millions of presses, and is never held as one text.
import { type Board, type Cell, litCells } from '../../shared/board/board';
import type { Puzzle } from '../../shared/board/puzzle';
import type { DeadEnd, Solved, SolveResult } from '../../shared/lights/solution';
import { solutionsText, solvableShareText } from '../../shared/lights/words';
import { counted } from '../../shared/text/plural';
import { wayOut } from '../engine/lights/witness';
import { boardTitle } from './puzzle-input';

export interface SolveOutput {
  puzzle: Puzzle;
  result: SolveResult;
  summary?: boolean;
}

/** More cells than this are easier to read from the picture alone. */
const MOST_LISTED = 40;

export function* resultJson({ puzzle, result, summary }: SolveOutput): Generator<string> {
  const solved = result.kind === 'solved';
  const head = { width: puzzle.width, height: puzzle.height, nullity: result.nullity, solvable: solved };
  yield JSON.stringify(solved ? { ...head, count: result.count, fewest: result.fewest } : head).slice(0, -1);
  if (!summary && solved) yield* cellsField('presses', result.presses);
  if (!summary && !solved) {
    yield* cellsField('witness', result.witness);
    yield `,"wayOut":${JSON.stringify(wayOut(puzzle).map(({ x, y }) => [x, y]))}`;
  }
  yield '}\n';
}

export function resultText(output: SolveOutput): Generator<string> {
  return output.result.kind === 'solved' ? solvedText(output, output.result) : deadEndText(output, output.result);
}

function* solvedText({ puzzle, summary }: SolveOutput, result: Solved): Generator<string> {
  const { count, nullity, presses } = result;
  const proof = result.fewest ? 'the fewest possible' : 'the best so far, not proved to be the fewest';
  const outcome = count === 0 ? 'already won' : `solved in ${counted(count, 'press')}, ${proof}`;
  yield `${boardTitle(puzzle)}: ${outcome}.\nIt has ${solutionsText(nullity)} (nullity ${nullity}).\n`;
  if (!result.fewest) yield 'A longer --time-limit searches further.\n';
  if (summary || count === 0) return;
  yield `\nPress each # once, in any order${orientation(puzzle)}:\n`;
  yield* picture(presses);
  if (count <= MOST_LISTED) yield `\nAs (column, row): ${listed(litCells(presses))}\n`;
}

function* deadEndText({ puzzle, summary }: SolveOutput, { nullity, witness }: DeadEnd): Generator<string> {
  yield `${boardTitle(puzzle)}: a dead end, with no solution.\n`;
  yield `At this size ${solvableShareText(nullity)} can be won (nullity ${nullity}).\n`;
  if (summary) return;
  const off = witness.lights.reduce((sum, marked, index) => sum + (marked & ~puzzle.lights[index]), 0);
  yield `\nWatch the lights marked #${orientation(puzzle)}:\n`;
  yield* picture(witness);
  yield `\nOf these, ${counted(off, 'is', 'are')} off: an odd number. Every press flips an even number of them,\n`;
  yield 'so the number that are off stays odd, and can never be 0.\n';
  yield `\nTo make it solvable, change by hand (column, row): ${listed(wayOut(puzzle))}\n`;
}

const orientation = ({ height }: Board): string => (height > 1 ? ' (row 0 is at the bottom)' : '');
const listed = (cells: Cell[]): string => cells.map(({ x, y }) => `(${x}, ${y})`).join(' ');

function* picture({ width, height, lights }: Board): Generator<string> {
  const [unlit, lit] = Buffer.from('.#');
  for (let y = height - 1; y >= 0; y--) {
    const row = lights.subarray(y * width, (y + 1) * width).map((light) => (light ? lit : unlit));
    yield `${Buffer.from(row).toString('latin1')}\n`;
  }
}

function* cellsField(name: string, { width, height, lights }: Board): Generator<string> {
  yield `,"${name}":[`;
  let comma = '';
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) {
      if (!lights[y * width + x]) continue;
      row += `${comma}[${x},${y}]`;
      comma = ',';
    }
    yield row;
  }
  yield ']';
}
