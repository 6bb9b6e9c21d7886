import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { MachineAnswer } from '../../shared/machines/answer';
import type { JobRequest } from '../jobs/protocol';
import { bundled } from '../system/bundle';
import { type SearchRequest, solveWithin } from './time-limit';

/** A byte for each branch. A search that has more shares only the first of them. */
const TABLE_BYTES = 2 ** 20;

/**
 * As `solveWithin`, and with the same answer. If the search turns out to be one that can be shared, the other cores run
 * it too, and this thread skips what they have proved empty.
 */
export function solveOnEveryCore(
  request: SearchRequest,
  onSearching?: () => void,
  threads = availableParallelism(),
): MachineAnswer {
  const others: Worker[] = [];
  const share = (): Int8Array => {
    const table = new Int8Array(new SharedArrayBuffer(TABLE_BYTES));
    const job: JobRequest = { name: 'share', input: { request, table } };
    while (others.length < threads - 1) {
      // Not a `JobWorker`, which would start only once this thread was idle. If one fails, this thread does its part.
      const thread = new Worker(bundled('machines.worker.cjs')).on('error', () => undefined);
      others.push(thread);
      thread.postMessage(job);
    }
    return table;
  };
  try {
    return solveWithin(request, onSearching, share);
  } finally {
    for (const thread of others) void thread.terminate();
  }
}
