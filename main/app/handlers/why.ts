import { randomInt } from 'node:crypto';
import { whyChannels } from '../../../shared/ipc/why';
import type { DeadEndShare, RandomRun } from '../../../shared/lights/experiments';
import { forecast } from '../../engine/lights/forecast';
import { seededRandom } from '../../engine/random';
import { JobWorker } from '../../jobs/job-worker';
import { OneAtATime } from '../../jobs/one-at-a-time';
import { exampleBoard } from '../../why/examples';
import type { ExperimentJobs } from '../../why/experiments.worker';
import { explain } from '../../why/explain';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  const random = seededRandom(randomInt(2 ** 32));
  const worker = new JobWorker<ExperimentJobs>('experiments');
  const experiments = new OneAtATime();
  const played = (run: RandomRun): void => context.send('why:played', run);
  const counted = (shares: DeadEndShare[]): void => context.send('why:counted', shares);

  return {
    routes: handle(whyChannels, {
      'why:example': ({ size, start }) => exampleBoard(size, start, random),
      'why:explain': ({ topic, puzzle }) => explain(topic, puzzle, random),
      'why:forecast': forecast,
      'why:playGames': (request) =>
        experiments.start((signal) =>
          worker.run('playGames', { ...request, seed: random.word() }, { signal, onProgress: played }),
        ),
      'why:race': (puzzle) =>
        experiments.start((signal) =>
          worker.run('race', { puzzle, seed: random.word() }, { signal, onProgress: played }),
        ),
      'why:countDeadEnds': (request) =>
        experiments.start((signal) =>
          worker.run('countDeadEnds', { ...request, seed: random.word() }, { signal, onProgress: counted }),
        ),
      'why:stop': () => experiments.stop(),
    }),
    dispose: () => experiments.stop(),
  };
}
