import type { Geometry } from '../../shared/board/puzzle';
import { deal, type DealResult } from '../engine/lights/deal';
import { nullity } from '../engine/lights/lights-system';
import { seededRandom } from '../engine/random';
import { JobWorker } from '../jobs/job-worker';
import type { SolvingJobs } from './solving.worker';

const worker = new JobWorker<SolvingJobs>('solving');

/** Deals a puzzle that needs exactly `fewest` presses. One seed gives one puzzle. */
export async function dealPuzzle(
  geometry: Geometry,
  fewest: number,
  seed: number,
  signal?: AbortSignal,
): Promise<DealResult> {
  // With one solution to each board, the first try always succeeds.
  if (nullity(geometry) === 0) return deal(geometry, fewest, seededRandom(seed));
  return worker.run('deal', { geometry, fewest, seed }, { signal });
}
