import { parentPort } from 'node:worker_threads';
import { InputError } from '../../shared/input-error';
import type { JobMessage, JobRequest, Jobs } from './protocol';

/** The worker's side: a `*.worker.ts` file calls this once. Its other end is a `JobWorker`. */
export function serveJobs(jobs: Jobs): void {
  const send = (message: JobMessage): void => parentPort?.postMessage(message);
  parentPort?.on('message', async ({ name, input }: JobRequest) => {
    try {
      const result = await jobs[name](input as never, (progress) => send({ kind: 'progress', progress }));
      send({ kind: 'done', result });
    } catch (error) {
      // Any other error ends the thread, and reaches the caller with its stack.
      if (!(error instanceof InputError)) throw error;
      send({ kind: 'refused', reason: error.reason, place: error.place });
    }
  });
}
