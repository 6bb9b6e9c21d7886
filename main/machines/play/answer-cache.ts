import type { MachineAnswer } from '../../../shared/machines/answer';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import { makeMachineText } from '../../../shared/machines/machine-text';
import { JobWorker } from '../../jobs/job-worker';
import type { MachineJobs } from '../machines.worker';
import { solveQuickly } from '../time-limit';

const LIMIT_MS = 10_000;

/** Answers for the machine in play, and for the positions that hints ask about: at once, or else from a worker. */
export class AnswerCache {
  readonly #worker = new JobWorker<MachineJobs>('machines');
  readonly #known = new Map<string, MachineAnswer | undefined>();
  #wanted = new AbortController();

  constructor(private readonly onFound: () => void) {}

  /** Gives nothing while a long search runs. */
  of(machine: Machine, part: MachinePart): MachineAnswer | undefined {
    const key = `${part} ${makeMachineText(machine)}`;
    if (!this.#known.has(key)) void this.#find(machine, part, key);
    return this.#known.get(key);
  }

  /** Stops every search, for when another machine is taken up. */
  forget(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.#known.clear();
  }

  async #find(machine: Machine, part: MachinePart, key: string): Promise<void> {
    const { signal } = this.#wanted;
    let answer = solveQuickly(machine, part);
    this.#known.set(key, answer.kind === 'unproved' ? undefined : answer);
    if (answer.kind !== 'unproved') return;
    try {
      answer = await this.#worker.run('solve', { machine, part, limitMs: LIMIT_MS }, { signal });
    } catch (error) {
      if (signal.aborted) return;
      // What the quick try showed is still true, and is marked as unproved.
      console.error(error);
    }
    this.#known.set(key, answer);
    this.onFound();
  }
}
