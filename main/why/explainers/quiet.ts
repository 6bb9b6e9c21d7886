import { blankBoard, type Board, isOn, litCells, toggled } from '../../../shared/board/board';
import { type MarkKind, marksOn } from '../../../shared/board/mark';
import { type Geometry, pressed, type Puzzle } from '../../../shared/board/puzzle';
import type { BoardFigure, WhyScene } from '../../../shared/why/scene';
import type { Solved } from '../../../shared/lights/solution';
import { solutionsText, solvableShareText } from '../../../shared/lights/words';
import { counted } from '../../../shared/text/plural';
import { boardOf, sumOf, weightOf } from '../../engine/lights/bits';
import { LightsSystem } from '../../engine/lights/lights-system';
import { solve } from '../../engine/lights/solve';
import { linesOf, witnessScene } from './scene-parts';

/** The patterns on show are the smallest among the sums of this many. */
const PATTERNS_SUMMED = 8;
const MOST_SHOWN = 6;

/** The same size has other quiet patterns when its edges wrap around. */
const thisSize = ({ wrap }: Geometry): string => (wrap ? 'this size with wrap-around' : 'this size');

/** Presses one quiet pattern, shows its fellows, and then what they mean for this board. */
export function* explainQuiet(puzzle: Puzzle): Generator<WhyScene> {
  const system = new LightsSystem(puzzle);
  if (system.nullity === 0) {
    return yield {
      heading: 'No quiet pattern here',
      text: `At ${thisSize(puzzle)}, every set of presses changes something. So no two sets do the same thing, and every board has exactly one solution. Try ${puzzle.wrap ? '3×3' : '4×4'} or 5×5.`,
      figures: [{ label: 'The board', board: puzzle, marks: [] }],
    };
  }
  const patterns = smallestPatterns(system);
  yield* pressPattern(puzzle, patterns[0]);
  yield gallery(patterns, system);
  const result = solve(puzzle, { timeLimitMs: 0 });
  yield result.kind === 'solved'
    ? secondSolution(puzzle, result, patterns[0])
    : witnessScene(
        puzzle,
        result.witness,
        'If pressing A flips B, pressing B flips A. So a quiet pattern works both ways.',
      );
}

function smallestPatterns(system: LightsSystem): Board[] {
  const basis = system.quietPatterns(PATTERNS_SUMMED);
  const nothing = new Int32Array(basis[0].length);
  return Array.from({ length: 2 ** basis.length - 1 }, (_, choice) => sumOf(nothing, basis, choice + 1))
    .sort((a, b) => weightOf(a) - weightOf(b))
    .slice(0, MOST_SHOWN)
    .map((pattern) => boardOf(system.geometry, pattern));
}

function* pressPattern(board: Puzzle, pattern: Board): Generator<WhyScene> {
  const all = litCells(pattern);
  const sideBySide = (done: typeof all, label: string): BoardFigure[] => [
    { label: 'The start', board, marks: [] },
    {
      label,
      board: pressed(board, done),
      marks: marksOn(litCells(toggled(pattern, done)), 'press'),
    },
  ];
  yield {
    heading: 'Presses that change nothing',
    text: `We will press each of the ${all.length} ringed lights once. What will the board look like afterwards?`,
    figures: sideBySide([], 'No presses yet'),
  };

  const { unit, lines } = linesOf(board);
  const done: typeof all = [];
  for (const [line, cells] of lines.entries()) {
    const presses = cells.filter((cell) => isOn(pattern, cell));
    if (presses.length === 0) continue;
    const left = all.length - done.push(...presses);
    const figures = sideBySide(done, `After ${counted(done.length, 'press')}`);
    const differences = figures[1].board.lights.filter((light, index) => light !== board.lights[index]).length;
    yield left > 0
      ? {
          heading: `Pressed as far as ${unit} ${line}`,
          text: `${counted(differences, 'light differs', 'lights differ')} from the start, with ${counted(left, 'press')} to go.`,
          figures,
        }
      : {
          heading: 'Back where we began',
          text: `Every light was flipped an even number of times. A set of presses like this is called a quiet pattern. It is quiet on every board of ${thisSize(board)}.`,
          figures,
        };
  }
}

function gallery(patterns: Board[], { geometry, nullity }: LightsSystem): WhyScene {
  const total = nullity <= 30 ? counted(2 ** nullity - 1, 'quiet pattern') : `2^${nullity} − 1 quiet patterns`;
  const family =
    nullity === 1
      ? `There is no other, so the nullity of ${thisSize(geometry)} is 1.`
      : `Press two of them, cancel the doubles, and you have another. All can be built from just ${nullity}, and that number is the nullity of ${thisSize(geometry)}.`;
  return {
    heading: `${geometry.wrap ? 'With wrap-around, this' : 'This'} size has ${total}`,
    text: `${family} It tells how many boards can be won: ${solvableShareText(nullity)}.`,
    figures: patterns.map((pattern) => ({
      label: counted(litCells(pattern).length, 'press'),
      board: blankBoard(pattern),
      marks: marksOn(litCells(pattern), 'filled'),
    })),
  };
}

function secondSolution(board: Board, { presses, nullity }: Solved, pattern: Board): WhyScene {
  const figure = (name: string, set: Board, on: Board, kind: MarkKind): BoardFigure => {
    const cells = litCells(set);
    return { label: `${name}: ${cells.length}`, board: on, marks: marksOn(cells, kind) };
  };
  return {
    heading: 'One solution makes another',
    text: `Press a solution and then a quiet pattern, and the board is still won. Cancel the doubles, and that is a new solution. This board has ${solutionsText(nullity)}, and the solver compares them to find the shortest.`,
    figures: [
      figure('A solution', presses, board, 'press'),
      figure('+ a quiet pattern', pattern, blankBoard(board), 'filled'),
      figure('= another', toggled(presses, litCells(pattern)), board, 'press'),
    ],
  };
}
