import pLimit from 'p-limit';
import { combined, type MachineAnswer } from '../../../shared/machines/answer';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import { JobWorker } from '../../jobs/job-worker';
import type { MachineJobs } from '../machines.worker';

const LEVELS = [
  { turnMs: 100, threads: 1 },
  { turnMs: 1500, threads: 1 },
  { turnMs: Infinity, threads: 4 },
];

/**
 * Long searches, off the main thread. A search moves up a level each time its turn runs out, so it waits only behind
 * others that have proved as hard as itself, and a few threads serve any number of clients. Waiting counts against the
 * time limit, so searches whose clients have quietly left cannot pile up.
 */
export class SearchQueue {
  readonly #levels = LEVELS.map(({ turnMs, threads }) => ({ turnMs, inTurn: pLimit(threads) }));
  readonly #idle: JobWorker<MachineJobs>[] = [];

  constructor(private readonly limitMs: number) {}

  /** Goes on from `soFar`, the unproved answer of a quick try. */
  async solve(machine: Machine, part: MachinePart, soFar: MachineAnswer, signal: AbortSignal): Promise<MachineAnswer> {
    const endsAt = Date.now() + this.limitMs;
    let answer = soFar;
    for (const { turnMs, inTurn } of this.#levels) {
      if (answer.kind !== 'unproved' || Date.now() >= endsAt) break;
      const found = await inTurn(() => {
        const worker = this.#idle.pop() ?? new JobWorker('machines');
        return worker
          .run('solve', { machine, part, limitMs: turnMs, endsAt }, { signal })
          .finally(() => this.#idle.push(worker));
      });
      answer = combined(answer, found);
    }
    return answer;
  }
}
