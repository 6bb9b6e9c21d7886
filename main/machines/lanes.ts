import type { Answer } from '../../shared/machines/answer';
import type { Machine, MachinePart } from '../../shared/machines/machine';
import { JobWorker } from '../jobs/job-worker';
import type { MachineJobs } from './jobs';

const TURNS_MS = [100, 1500, Infinity];

/**
 * Long searches, off the main thread. A search moves up a lane each time its turn runs out, so it waits only behind
 * others that have proved as hard as itself, and three threads serve any number of clients.
 */
export class Lanes {
  private readonly lanes = TURNS_MS.map((turnMs) => ({ turnMs, worker: new JobWorker<MachineJobs>('machines') }));

  constructor(readonly limitMs: number) {}

  async solve(machine: Machine, part: MachinePart, signal: AbortSignal): Promise<Answer> {
    for (let lane = 0; ; lane++) {
      const { turnMs, worker } = this.lanes[lane];
      const answer = await worker.run('solve', { machine, part, limitMs: Math.min(turnMs, this.limitMs) }, { signal });
      if (answer.kind !== 'unproved' || turnMs >= this.limitMs) return answer;
    }
  }
}
