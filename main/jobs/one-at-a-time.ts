import type { Ended } from '../../shared/ended';

/** Runs one piece of work at a time: starting the next stops the last. */
export class OneAtATime {
  #current: AbortController | undefined;

  get isRunning(): boolean {
    return this.#current !== undefined;
  }

  async start<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Ended<Result>> {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    try {
      return { kind: 'finished', result: await work(signal) };
    } catch (error) {
      if (signal.aborted) return { kind: 'stopped' };
      throw error;
    } finally {
      if (!signal.aborted) this.#current = undefined;
    }
  }

  stop(): void {
    this.#current?.abort();
    this.#current = undefined;
  }
}
