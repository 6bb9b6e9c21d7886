import type { Puzzle } from '../../shared/board/puzzle';
import type { DeadEndShare, RandomRun, SampleSize, BoardShape } from '../../shared/lights/experiments';
import { seededRandom } from '../engine/random';
import { serveJobs } from '../jobs/serve-jobs';
import { atIntervals } from '../jobs/throttle';
import { deadEndShares } from './dead-end-shares';
import { playFast, race } from './random-runs';

const jobs = {
  playGames: (input: { puzzle: Puzzle; games: number; seed: number }, report: (run: RandomRun) => void) =>
    playFast(input.puzzle, input.games, seededRandom(input.seed), report),

  race: (input: { puzzle: Puzzle; seed: number }, report: (run: RandomRun) => void) =>
    race(input.puzzle, seededRandom(input.seed), report),

  countDeadEnds(
    input: { shape: BoardShape; sample: SampleSize; seed: number },
    report: (shares: DeadEndShare[]) => void,
  ) {
    const shares: DeadEndShare[] = [];
    const show = atIntervals(report);
    for (const share of deadEndShares(input.shape, input.sample, seededRandom(input.seed))) {
      shares.push(share);
      show(shares);
    }
    return shares;
  },
};

export type ExperimentJobs = typeof jobs;

serveJobs(jobs);
