import type { Size } from '../../../shared/board/board';
import type { Puzzle } from '../../../shared/board/puzzle';
import type { SearchProgress, SolveResult } from '../../../shared/lights/solution';
import { seededRandom } from '../random';
import { type Bits, boardOf, offLights, weightOf } from './bits';
import { LightsSystem } from './lights-system';
import type { SearchSteps, ThreadShare } from './search';
import { searchAll } from './search-all';
import { searchAtRandom } from './search-at-random';
import { searchQuarters, usefulQuarters } from './search-quarters';
import { smallWitness } from './witness';

export const DEFAULT_TIME_LIMIT_MS = 10_000;
/** Up to this nullity every solution is weighed within a frame or so. */
export const QUICK_NULLITY = 20;
/** Past this, weighing every solution would take days. */
const MOST_PROVABLE_NULLITY = 46;
const OPENING_GUESSES = 30;

export interface SolveOptions {
  /** How long to look for fewer presses: 10 seconds unless given. 0 takes any solution at once. */
  timeLimitMs?: number;
  onProgress?: (progress: SearchProgress) => void;
  /** Searches one thread's part only. `fewest` then says that nothing in that part beats the threads' record. */
  share?: ThreadShare;
}

/** How to turn every light on in the fewest presses, or why it cannot be done. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): SolveResult {
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, onProgress } = options;
  const deadline = performance.now() + timeLimitMs;
  const system = new LightsSystem(puzzle);
  const { nullity } = system;
  const off = offLights(puzzle);
  const answer = system.pressesFor(off);
  if (answer.kind === 'leftover') {
    return { kind: 'dead end', nullity, witness: boardOf(puzzle, smallWitness(system, off, answer.leftover)) };
  }

  let best = answer.presses;
  let count = weightOf(best);
  const solved = (fewest: boolean): SolveResult => ({
    kind: 'solved',
    nullity,
    presses: boardOf(puzzle, best),
    count,
    fewest,
  });
  if (nullity === 0) return solved(true);
  const unbeatable = unbeatableCount(puzzle, weightOf(off));
  if (count <= unbeatable || timeLimitMs <= 0) return solved(count <= unbeatable);

  const share = options.share ?? { index: 0, of: 1, record: Int32Array.of(count) };
  for (const { found, done } of search(best, system, share)) {
    const weight = weightOf(found);
    if (weight < count) [best, count] = [found, weight];
    // Two threads may write at once. The loser's count is still a true one, and the other's comes back next step.
    if (count < share.record[0]) share.record[0] = count;
    onProgress?.({ done, best: share.record[0] });
    if (share.record[0] <= unbeatable) break;
    if (done < 1 && performance.now() > deadline) return solved(false);
  }
  return solved(true);
}

export function isSolvable(puzzle: Puzzle): boolean {
  return new LightsSystem(puzzle).pressesFor(offLights(puzzle)).kind === 'presses';
}

/**
 * A solution this short needs no search to prove it the shortest, for one of two reasons. A press turns on five lights
 * at most. And two solutions differ by a quiet pattern, which cannot skip two neighbouring rows or columns.
 */
function unbeatableCount({ width, height }: Size, lightsOff: number): number {
  const reach = Math.min(width, 3) + Math.min(height, 3) - 1;
  return Math.max(Math.ceil(lightsOff / reach), Math.floor(Math.max(width, height) / 4));
}

function* search(start: Bits, system: LightsSystem, share: ThreadShare): SearchSteps {
  if (system.nullity <= QUICK_NULLITY) return yield* searchAll(start, system.quietPatterns(), share);
  const guesses = searchAtRandom(start, system, seededRandom(share.index));
  if (system.nullity > MOST_PROVABLE_NULLITY) return yield* guesses;

  const patterns = system.quietPatterns();
  const quarters = usefulQuarters(system.geometry, patterns);
  if (quarters) return yield* searchQuarters(start, quarters, share);
  let guessed = 0;
  for (const guess of guesses) {
    yield guess;
    if (++guessed === OPENING_GUESSES) break;
  }
  yield* searchAll(start, patterns, share);
}
