import { blankBoard, type Board, isWon, litCells, type Size } from '../../../shared/board/board';
import { pressed } from '../../../shared/board/rule';
import { type Random, randomBoard } from '../random';
import { LightsSystem } from './lights-system';
import { cellsHeldBy, shuffled } from './pivots';
import { solve } from './solve';

export type Deal =
  | { kind: 'dealt'; board: Board; solution: Board }
  /** It is proved that no board of this size needs more than `most` presses. */
  | { kind: 'too high'; most: number }
  /** None was found and proved in time. `hardest` is the most that was, and may be 0. */
  | { kind: 'not found'; hardest: number };

export interface DealOptions {
  wrap?: boolean;
  /** 2 seconds unless given. */
  timeLimitMs?: number;
}

/** Ends a hopeless search on a small board long before the time limit would. */
const MOST_TRIES = 3000;

/** The board that these presses win. */
function wonBy(presses: Board, wrap: boolean): Board {
  const allOn = blankBoard(presses);
  allOn.lights.fill(1);
  return pressed(allOn, litCells(presses), wrap);
}

/** Any solvable board but the won one, each as likely as the next: all have equally many solutions. */
export function randomSolvableBoard(size: Size, random: Random, wrap = false): Board {
  for (;;) {
    const board = wonBy(randomBoard(size, random), wrap);
    if (!isWon(board)) return board;
  }
}

/**
 * No board of this size needs more presses than this. A light that lies in some quiet pattern is pressed in just half
 * of a board's solutions, and the shortest solution is no longer than the average.
 */
export function mostPresses(size: Size, wrap = false): number {
  const optional = cellsHeldBy(new LightsSystem(size, wrap).quietPatterns()).length;
  return size.width * size.height - Math.ceil(optional / 2);
}

/** A board whose fewest presses are exactly `fewest`, a whole number from 1. For boards that fit the window. */
export function deal(size: Size, fewest: number, random: Random, options: DealOptions = {}): Deal {
  if (!Number.isInteger(fewest) || fewest < 1) throw new RangeError(`A board cannot be dealt ${fewest} presses.`);
  const { wrap = false, timeLimitMs = 2000 } = options;
  const deadline = performance.now() + timeLimitMs;
  const most = mostPresses(size, wrap);
  if (fewest > most) return { kind: 'too high', most };

  // A climb: add presses to a shortest solution, and keep the outcome unless a quiet pattern makes it shorter than before.
  let best = { presses: blankBoard(size), count: 0 };
  let hardest = 0;
  for (let tries = 0; tries < MOST_TRIES && performance.now() < deadline; tries++) {
    const missing = fewest - best.count;
    const added = tries === 0 ? missing : 1 + random.below(missing);
    const board = wonBy(withMorePresses(best.presses, added, random), wrap);
    const verdict = solve(board, { wrap, timeLimitMs: deadline - performance.now() });
    if (verdict.kind !== 'solved' || !verdict.fewest) break;
    if (verdict.count === fewest) return { kind: 'dealt', board, solution: verdict.presses };
    hardest = Math.max(hardest, verdict.count);
    // The occasional step down leads off a peak that is not the highest.
    if (verdict.count >= best.count || random.below(20) === 0) best = verdict;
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
