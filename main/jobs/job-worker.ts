import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { InputError } from '../../shared/input-error';
import { bundled } from '../system/bundle';
import type { JobMessage, JobRequest, Jobs } from './protocol';

type ProgressOf<Job extends Jobs[string]> = Parameters<Job>[1] extends (progress: infer P) => void ? P : never;

export interface RunOptions<Progress> {
  /** Aborting ends the thread, so even a job that never looks up stops at once. `run` rejects with the reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const IDLE_MS = 30_000;

/** One thread that runs the jobs of `NAME.worker.ts` in turn. It starts when needed and ends when left idle. */
export class JobWorker<J extends Jobs> {
  readonly #inTurn = pLimit(1);
  #thread: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly workerName: string) {}

  run<Name extends keyof J & string>(
    name: Name,
    input: Parameters<J[Name]>[0],
    options: RunOptions<ProgressOf<J[Name]>> = {},
  ): Promise<Awaited<ReturnType<J[Name]>>> {
    const { signal } = options;
    const result = new Promise((resolve, reject) => {
      // A job that is still waiting has no thread to end, and its caller should not wait for those ahead of it.
      const giveUp = (): void => reject(signal?.reason);
      signal?.throwIfAborted();
      signal?.addEventListener('abort', giveUp);
      const turn = this.#inTurn(async () => {
        signal?.removeEventListener('abort', giveUp);
        try {
          return await this.#start({ name, input }, options as RunOptions<unknown>);
        } finally {
          this.#rest();
        }
      });
      turn.then(resolve, reject);
    });
    return result as Promise<Awaited<ReturnType<J[Name]>>>;
  }

  #start(request: JobRequest, { signal, onProgress }: RunOptions<unknown>): Promise<unknown> {
    signal?.throwIfAborted();
    clearTimeout(this.#idleTimer);
    const thread = (this.#thread ??= new Worker(bundled(`${this.workerName}.worker.cjs`)));
    thread.ref();
    return new Promise((resolve, reject) => {
      const detach = (): void => {
        thread.off('message', receive).off('error', fail);
        signal?.removeEventListener('abort', abort);
      };
      const fail = (error: unknown): void => {
        detach();
        this.#end();
        reject(error);
      };
      const abort = (): void => fail(signal?.reason);
      const receive = (message: JobMessage): void => {
        if (message.kind === 'progress') return onProgress?.(message.progress);
        detach();
        if (message.kind === 'done') resolve(message.result);
        else reject(new InputError(message.reason, message.place));
      };
      signal?.addEventListener('abort', abort);
      thread.on('message', receive).on('error', fail).postMessage(request);
    });
  }

  /** An idle thread must not keep a command from exiting, nor hold its memory for a whole lesson. */
  #rest(): void {
    this.#thread?.unref();
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#end(), IDLE_MS).unref();
  }

  #end(): void {
    // An error raised while the thread is being ended has nobody left to hear it.
    void this.#thread?.on('error', () => undefined).terminate();
    this.#thread = undefined;
  }
}
