import type { Board, Size } from '../../shared/board/board';
import type { SearchProgress } from '../../shared/lights/solution';
import { deal, type DealOptions } from '../engine/lights/deal';
import { solve, type SolveOptions } from '../engine/lights/solve';
import { seededRandom } from '../engine/random';
import { serveJobs } from '../jobs/serve-jobs';
import { atIntervals } from '../jobs/throttle';

const jobs = {
  solve: (input: { board: Board } & Omit<SolveOptions, 'onProgress'>, report: (progress: SearchProgress) => void) =>
    solve(input.board, { ...input, onProgress: atIntervals(report) }),
  deal: (input: { size: Size; fewest: number; seed: number } & DealOptions) =>
    deal(input.size, input.fewest, seededRandom(input.seed), input),
};

export type SolvingJobs = typeof jobs;

serveJobs(jobs);
