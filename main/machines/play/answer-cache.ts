import type { MachineAnswer } from '../../../shared/machines/answer';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import { makeMachineText } from '../../../shared/machines/machine-text';
import { JobWorker } from '../../jobs/job-worker';
import type { MachineJobs } from '../jobs';
import { solveQuickly } from '../time-limit';

const LIMIT_MS = 10_000;

/** Answers for the machine in play, and for the positions that hints ask about: at once, or else from a worker. */
export class AnswerCache {
  readonly #worker = new JobWorker<MachineJobs>('machines');
  readonly #known = new Map<string, MachineAnswer | Promise<MachineAnswer>>();
  #wanted = new AbortController();

  /** A promise is rejected if its search is stopped. */
  of(machine: Machine, part: MachinePart): MachineAnswer | Promise<MachineAnswer> {
    const key = `${part} ${makeMachineText(machine)}`;
    const answer = this.#known.get(key) ?? this.#find(machine, part, key);
    this.#known.set(key, answer);
    return answer;
  }

  /** Stops every search, for when another machine is taken up. */
  forget(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.#known.clear();
  }

  #find(machine: Machine, part: MachinePart, key: string): MachineAnswer | Promise<MachineAnswer> {
    const quick = solveQuickly(machine, part);
    if (quick.kind !== 'unproved') return quick;
    const search = this.#worker.run('solve', { machine, part, limitMs: LIMIT_MS }, { signal: this.#wanted.signal });
    return search.then((answer) => {
      this.#known.set(key, answer);
      return answer;
    });
  }
}
