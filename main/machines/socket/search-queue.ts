import { type MachineAnswer, combined } from '../../../shared/machines/answer';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import { JobWorker } from '../../jobs/job-worker';
import type { MachineJobs } from '../jobs';

const LANES = [
  { turnMs: 100, threads: 1 },
  { turnMs: 1500, threads: 1 },
  { turnMs: Infinity, threads: 4 },
];

/**
 * Long searches, off the main thread. A search moves up a lane each time its turn runs out, so it waits only behind
 * others that have proved as hard as itself, and a few threads serve any number of clients. Waiting counts against the
 * time limit, so searches whose clients have quietly left cannot pile up.
 */
export class SearchQueue {
  private readonly lanes = LANES.map(({ turnMs, threads }) => ({
    turnMs,
    threads: Array.from({ length: threads }, () => ({ worker: new JobWorker<MachineJobs>('machines'), searches: 0 })),
  }));

  constructor(private readonly limitMs: number) {}

  /** Goes on from `soFar`, the unproved answer of a quick try. */
  async solve(machine: Machine, part: MachinePart, soFar: MachineAnswer, signal: AbortSignal): Promise<MachineAnswer> {
    const endsAt = Date.now() + this.limitMs;
    let answer = soFar;
    for (const { turnMs, threads } of this.lanes) {
      if (answer.kind !== 'unproved' || Date.now() >= endsAt) break;
      const thread = threads.reduce((idlest, other) => (other.searches < idlest.searches ? other : idlest));
      thread.searches++;
      const search = thread.worker.run('solve', { machine, part, limitMs: turnMs, endsAt }, { signal });
      answer = combined(answer, await search.finally(() => thread.searches--));
    }
    return answer;
  }
}
