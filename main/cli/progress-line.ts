const QUIET_START_MS = 1000;

/** Progress on standard error: rewritten in place on a terminal, a line now and then in a log, silent for quick work. */
export class ProgressLine {
  #nextAt = performance.now() + QUIET_START_MS;
  #onScreen = false;

  show(text: string): void {
    if (performance.now() < this.#nextAt) return;
    this.#onScreen = process.stderr.isTTY;
    this.#nextAt = performance.now() + (this.#onScreen ? 100 : 2000);
    process.stderr.write(this.#onScreen ? `\r${text}\x1b[K` : `${text}\n`);
  }

  clear(): void {
    if (this.#onScreen) process.stderr.write('\r\x1b[K');
    this.#onScreen = false;
  }
}
