import { blankBoard, type Board, isWon, litCells } from '../../../shared/board/board';
import { type Geometry, pressed, type Puzzle } from '../../../shared/board/puzzle';
import { type Random, randomBoard } from '../random';
import { LightsSystem } from './lights-system';
import { cellsHeldBy, shuffled } from './pivots';
import { solve } from './solve';

export type DealResult =
  | { kind: 'dealt'; puzzle: Puzzle; solution: Board }
  /** It is proved that no board of this size needs more than `most` presses. */
  | { kind: 'too high'; most: number }
  /** None was found and proved in time. `hardest` is the most that was, and may be 0. */
  | { kind: 'not found'; hardest: number };

/** Ends a hopeless search on a small board long before the time limit would. */
const MOST_TRIES = 3000;

/** The board that these presses win. */
function wonBy({ width, height, wrap }: Geometry, presses: Board): Puzzle {
  return pressed({ width, height, wrap, lights: presses.lights.map(() => 1) }, litCells(presses));
}

/** Any solvable board but the won one, each as likely as the next: all have equally many solutions. */
export function randomSolvablePuzzle(geometry: Geometry, random: Random): Puzzle {
  for (;;) {
    const puzzle = wonBy(geometry, randomBoard(geometry, random));
    if (!isWon(puzzle)) return puzzle;
  }
}

/**
 * No board of this size needs more presses than this. A light that lies in some quiet pattern is pressed in just half
 * of a board's solutions, and the shortest solution is no longer than the average.
 */
export function mostPresses(geometry: Geometry): number {
  const optional = cellsHeldBy(new LightsSystem(geometry).quietPatterns()).length;
  return geometry.width * geometry.height - Math.ceil(optional / 2);
}

/** A board whose fewest presses are exactly `fewest`, a whole number from 1. For boards that fit the window. */
export function deal(geometry: Geometry, fewest: number, random: Random, timeLimitMs = 2000): DealResult {
  if (!Number.isInteger(fewest) || fewest < 1) throw new RangeError(`A board cannot be dealt ${fewest} presses.`);
  const deadline = performance.now() + timeLimitMs;
  const most = mostPresses(geometry);
  if (fewest > most) return { kind: 'too high', most };

  // A climb: add presses to a shortest solution, and keep the outcome unless a quiet pattern makes it shorter than before.
  let best = { presses: blankBoard(geometry), count: 0 };
  let hardest = 0;
  for (let tries = 0; tries < MOST_TRIES && performance.now() < deadline; tries++) {
    const missing = fewest - best.count;
    const added = tries === 0 ? missing : 1 + random.below(missing);
    const puzzle = wonBy(geometry, withMorePresses(best.presses, added, random));
    const result = solve(puzzle, { timeLimitMs: deadline - performance.now() });
    if (result.kind !== 'solved' || !result.fewest) break;
    if (result.count === fewest) return { kind: 'dealt', puzzle, solution: result.presses };
    hardest = Math.max(hardest, result.count);
    // The occasional step down leads off a peak that is not the highest.
    if (result.count >= best.count || random.below(20) === 0) best = result;
  }
  return { kind: 'not found', hardest };
}

function withMorePresses(presses: Board, count: number, random: Random): Board {
  const lights = presses.lights.slice();
  const unpressed = Int32Array.from(lights.keys()).filter((index) => !lights[index]);
  let left = count;
  for (const index of shuffled(unpressed, random)) {
    lights[index] = 1;
    if (--left === 0) break;
  }
  return { ...presses, lights };
}
