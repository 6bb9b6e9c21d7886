import { availableParallelism } from 'node:os';
import type { Puzzle } from '../../shared/board/puzzle';
import type { SearchProgress, Solved, SolveResult } from '../../shared/lights/solution';
import { DEFAULT_TIME_LIMIT_MS, QUICK_NULLITY, solve } from '../engine/lights/solve';
import { JobWorker, type RunOptions } from '../jobs/job-worker';
import type { SolvingJobs } from './solving.worker';

export interface FewestOptions extends RunOptions<SearchProgress> {
  /** 10 seconds unless given. 0 takes any solution at once. */
  timeLimitMs?: number;
  /** One for each core unless given. */
  threads?: number;
}

/** Every thread keeps its own tables, of some 20 bytes a light, so the largest boards get fewer threads. */
const MOST_LIGHTS_IN_ALL_THREADS = 4e6;

const workers: JobWorker<SolvingJobs>[] = [];

/** Solves a board in the fewest presses. What would take more than a frame or so is shared out among all cores. */
export async function findFewest(puzzle: Puzzle, options: FewestOptions = {}): Promise<SolveResult> {
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, signal } = options;
  signal?.throwIfAborted();
  const first = solve(puzzle, { timeLimitMs: 0 });
  if (first.kind === 'dead end' || first.fewest || timeLimitMs === 0) return first;
  if (first.nullity <= QUICK_NULLITY) return solve(puzzle, { timeLimitMs });
  return searchOnThreads(puzzle, first, options);
}

async function searchOnThreads(puzzle: Puzzle, first: Solved, options: FewestOptions): Promise<Solved> {
  const { timeLimitMs, signal, onProgress } = options;
  const affordable = Math.max(1, Math.floor(MOST_LIGHTS_IN_ALL_THREADS / puzzle.lights.length));
  const threads = options.threads ?? Math.min(availableParallelism(), affordable);
  const record = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)).fill(first.count);
  const done = new Array<number>(threads).fill(0);

  const searchShare = (index: number): Promise<SolveResult> => {
    const report = (progress: SearchProgress): void => {
      done[index] = progress.done;
      onProgress?.({ done: done.reduce((sum, part) => sum + part) / threads, best: record[0] });
    };
    const input = { puzzle, timeLimitMs, share: { index, of: threads, record } };
    return (workers[index] ??= new JobWorker('solving')).run('solve', input, { signal, onProgress: report });
  };
  const shares = (await Promise.all(done.map((_, index) => searchShare(index)))).filter(
    (result) => result.kind === 'solved',
  );
  const best = shares.reduce((lightest, share) => (share.count < lightest.count ? share : lightest));
  return { ...best, fewest: shares.every((share) => share.fewest) };
}
