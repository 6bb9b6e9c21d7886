import { availableParallelism } from 'node:os';
import type { Board } from '../../shared/board/board';
import type { SearchProgress, Solved, Verdict } from '../../shared/lights/solution';
import { DEFAULT_TIME_LIMIT_MS, QUICK_NULLITY, solve } from '../engine/lights/solve';
import { JobWorker, type RunOptions } from '../jobs/job-worker';
import type { SolvingJobs } from './solving.worker';

export interface FewestOptions extends RunOptions<SearchProgress> {
  wrap?: boolean;
  /** 10 seconds unless given. 0 takes any solution at once. */
  timeLimitMs?: number;
  /** One for each core unless given. */
  threads?: number;
}

/** Every thread keeps its own tables, of some 20 bytes a light, so the largest boards get fewer threads. */
const MOST_LIGHTS_IN_ALL_THREADS = 4e6;

const workers: JobWorker<SolvingJobs>[] = [];

/** Solves a board in the fewest presses. What would take more than a frame or so is shared out among all cores. */
export async function findFewest(board: Board, options: FewestOptions = {}): Promise<Verdict> {
  const { wrap, timeLimitMs = DEFAULT_TIME_LIMIT_MS, signal } = options;
  signal?.throwIfAborted();
  const first = solve(board, { wrap, timeLimitMs: 0 });
  if (first.kind === 'dead end' || first.fewest || timeLimitMs === 0) return first;
  if (first.nullity <= QUICK_NULLITY) return solve(board, { wrap, timeLimitMs });
  return searchOnThreads(board, first, options);
}

async function searchOnThreads(board: Board, first: Solved, options: FewestOptions): Promise<Solved> {
  const { wrap, timeLimitMs, signal, onProgress } = options;
  const affordable = Math.max(1, Math.floor(MOST_LIGHTS_IN_ALL_THREADS / board.lights.length));
  const threads = options.threads ?? Math.min(availableParallelism(), affordable);
  const record = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)).fill(first.count);
  const done = new Array<number>(threads).fill(0);

  const searchShare = (index: number): Promise<Verdict> => {
    const report = (progress: SearchProgress): void => {
      done[index] = progress.done;
      onProgress?.({ done: done.reduce((sum, part) => sum + part) / threads, best: record[0] });
    };
    const input = { board, wrap, timeLimitMs, share: { index, of: threads, record } };
    return (workers[index] ??= new JobWorker('solving')).run('solve', input, { signal, onProgress: report });
  };
  const shares = (await Promise.all(done.map((_, index) => searchShare(index)))).filter(
    (verdict) => verdict.kind === 'solved',
  );
  const best = shares.reduce((lightest, share) => (share.count < lightest.count ? share : lightest));
  return { ...best, fewest: shares.every((share) => share.fewest) };
}
