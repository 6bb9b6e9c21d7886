import type { Board } from '../../../shared/board/board';
import type { SearchProgress, Verdict } from '../../../shared/lights/solution';
import { boardOf, offLights, weightOf } from './bits';
import { LightsSystem } from './lights-system';
import { searchAll } from './search-all';
import { lighterOf } from './weigher';
import { smallWitness } from './witness';

export interface SolveOptions {
  wrap?: boolean;
  /** How long to look for fewer presses: 10 seconds unless given. 0 takes any solution at once. */
  timeLimitMs?: number;
  onProgress?: (progress: SearchProgress) => void;
}

/** How to turn every light on in the fewest presses, or why it cannot be done. */
export function solve(board: Board, { wrap = false, timeLimitMs = 10_000, onProgress }: SolveOptions = {}): Verdict {
  const deadline = performance.now() + timeLimitMs;
  const system = new LightsSystem(board, wrap);
  const { nullity } = system;
  const off = offLights(board);
  const answer = system.pressesFor(off);
  if (answer.kind === 'leftover') {
    return { kind: 'dead end', nullity, witness: boardOf(board, smallWitness(system, off, answer.leftover)) };
  }
  let best = answer.presses;
  let fewest = nullity === 0;
  if (!fewest && timeLimitMs > 0) {
    for (const { found, done } of searchAll(best, system.quietPatterns(48), { index: 0, of: 1 })) {
      best = lighterOf(best, found);
      fewest = done === 1;
      onProgress?.({ done, best: weightOf(best) });
      if (performance.now() > deadline) break;
    }
  }
  return { kind: 'solved', nullity, presses: boardOf(board, best), count: weightOf(best), fewest };
}

export function isSolvable(board: Board, wrap = false): boolean {
  return new LightsSystem(board, wrap).pressesFor(offLights(board)).kind === 'presses';
}
