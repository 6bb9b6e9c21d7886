import { combined, type MachineAnswer } from '../../../shared/machines/answer';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import { JobWorker } from '../../jobs/job-worker';
import type { MachineJobs } from '../machines.worker';
import type { SearchRequest } from '../time-limit';
import { chooseSearches, LEVELS, MOST_THREADS } from './turn-order';

export interface Client {
  /** False once it has closed its sending side, or perhaps left. Call `SearchQueue.plan` when that happens. */
  readonly isSending: boolean;
  /** Aborted once it has certainly left. */
  readonly gone: AbortSignal;
}

export type TakeTurn = (request: SearchRequest & { stop: Int32Array }, signal: AbortSignal) => Promise<MachineAnswer>;

interface Search {
  readonly request: { machine: Machine; part: MachinePart; endsAt: number };
  readonly client: Client;
  readonly resolve: (answer: MachineAnswer) => void;
  readonly reject: (error: unknown) => void;
  answer: MachineAnswer;
  level: number;
}

/**
 * Long searches, off the main thread, so that a few threads serve any number of clients. Waiting counts against the
 * time limit. That needs no timer: the oldest search always runs, and the end of its turn makes a new plan.
 */
export class SearchQueue {
  /** Oldest first. */
  readonly #searches = new Set<Search>();
  /** The searches that have a thread, each with the flag that asks for it back. */
  readonly #running = new Map<Search, Int32Array>();

  constructor(
    private readonly limitMs: number,
    private readonly takeTurn: TakeTurn = turnsOnThreads(),
  ) {}

  /** Goes on from `soFar`, the unproved answer of a quick try. */
  solve(machine: Machine, part: MachinePart, soFar: MachineAnswer, client: Client): Promise<MachineAnswer> {
    const request = { machine, part, endsAt: Date.now() + this.limitMs };
    return new Promise((resolve, reject) => {
      this.#searches.add({ request, client, resolve, reject, answer: soFar, level: 0 });
      this.plan();
    });
  }

  /** Ends the searches that are over, and gives the threads to those that should have them now. */
  plan(): void {
    for (const search of this.#searches) {
      const { answer, request, client } = search;
      const isOver = answer.kind !== 'unproved' || Date.now() >= request.endsAt || client.gone.aborted;
      if (!isOver || this.#running.has(search)) continue;
      this.#searches.delete(search);
      if (client.gone.aborted) search.reject(client.gone.reason);
      else search.resolve(answer);
    }
    const chosen = chooseSearches([...this.#searches]);
    for (const [search, stop] of this.#running) if (!chosen.has(search)) Atomics.store(stop, 0, 1);
    for (const search of chosen) {
      if (!this.#running.has(search) && this.#running.size < MOST_THREADS) void this.#run(search);
    }
  }

  async #run(search: Search): Promise<void> {
    const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    this.#running.set(search, stop);
    try {
      const limitMs = LEVELS[search.level].turnMs;
      const found = await this.takeTurn({ ...search.request, limitMs, stop }, search.client.gone);
      search.answer = combined(search.answer, found);
      if (Atomics.load(stop, 0) === 0) search.level = Math.min(search.level + 1, LEVELS.length - 1);
    } catch (error) {
      this.#searches.delete(search);
      search.reject(error);
    }
    this.#running.delete(search);
    this.plan();
  }
}

function turnsOnThreads(): TakeTurn {
  const idle: JobWorker<MachineJobs>[] = [];
  return (request, signal) => {
    const worker = idle.pop() ?? new JobWorker('machines');
    return worker.run('solve', request, { signal }).finally(() => idle.push(worker));
  };
}
