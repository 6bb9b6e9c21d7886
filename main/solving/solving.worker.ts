import type { Geometry, Puzzle } from '../../shared/board/puzzle';
import type { SearchProgress } from '../../shared/lights/solution';
import { deal } from '../engine/lights/deal';
import { solve, type SolveOptions } from '../engine/lights/solve';
import { seededRandom } from '../engine/random';
import { serveJobs } from '../jobs/serve-jobs';
import { atIntervals } from '../jobs/throttle';

const jobs = {
  solve: (input: { puzzle: Puzzle } & Omit<SolveOptions, 'onProgress'>, report: (progress: SearchProgress) => void) =>
    solve(input.puzzle, { ...input, onProgress: atIntervals(report) }),
  deal: (input: { geometry: Geometry; fewest: number; seed: number }) =>
    deal(input.geometry, input.fewest, seededRandom(input.seed)),
};

export type SolvingJobs = typeof jobs;

serveJobs(jobs);
