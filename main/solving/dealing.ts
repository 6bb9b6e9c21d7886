import type { Size } from '../../shared/board/board';
import { type Deal, deal, type DealOptions } from '../engine/lights/deal';
import { nullity } from '../engine/lights/lights-system';
import { seededRandom } from '../engine/random';
import { JobWorker } from '../jobs/job-worker';
import type { SolvingJobs } from './solving.worker';

const worker = new JobWorker<SolvingJobs>('solving');

/** Deals a board that needs exactly `fewest` presses. One seed gives one board. */
export async function dealBoard(
  { width, height }: Size,
  fewest: number,
  seed: number,
  { signal, ...options }: DealOptions & { signal?: AbortSignal } = {},
): Promise<Deal> {
  const size = { width, height };
  // With one solution to each board, the first try always succeeds.
  if (nullity(size, options.wrap) === 0) return deal(size, fewest, seededRandom(seed), options);
  return worker.run('deal', { size, fewest, seed, ...options }, { signal });
}
