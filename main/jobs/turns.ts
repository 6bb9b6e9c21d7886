/** Runs pieces of work one after another, in the order given. One that fails does not stop the rest. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Resolves once all that was given so far is over. */
  async over(): Promise<void> {
    await this.#last;
  }
}
