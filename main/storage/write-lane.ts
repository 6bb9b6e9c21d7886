/** Runs `write` whenever asked, never two at once. However many requests come during a write, one more follows it. */
export class WriteLane {
  #running: Promise<void> | undefined;
  #wanted = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly write: () => Promise<void>) {}

  get isWriting(): boolean {
    return this.#running !== undefined;
  }

  get isWaiting(): boolean {
    return this.#timer !== undefined;
  }

  request(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#wanted = true;
    this.#running ??= this.#drain();
  }

  requestWithin(milliseconds: number): void {
    this.#timer ??= setTimeout(() => this.request(), milliseconds).unref();
  }

  /** Resolves once all that was requested so far has been tried. */
  async flush(): Promise<void> {
    if (this.#timer) this.request();
    await this.#running;
  }

  async #drain(): Promise<void> {
    // The reply to the window goes first.
    await new Promise(setImmediate);
    while (this.#wanted) {
      this.#wanted = false;
      await this.write();
    }
    this.#running = undefined;
  }
}
