/** Runs one piece of work at a time: starting the next stops the last. */
export class OneAtATime {
  #current: AbortController | undefined;

  get isRunning(): boolean {
    return this.#current !== undefined;
  }

  /** Work that is stopped ends quietly, whatever it throws. */
  async start(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#current = undefined;
    }
  }

  stop(): void {
    this.#current?.abort();
    this.#current = undefined;
  }
}
