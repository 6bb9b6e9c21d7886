const SIGINT = 2;
/** Python reads the buffer while it handles a signal too, so one that never let up would recurse for ever. */
const UNITS_BETWEEN_SIGNALS = 100;

/**
 * Measures Python's work, and interrupts it. Pyodide reads element 0 of its "interrupt buffer" once in every fifty
 * calls and turns of a loop, so a getter there counts work exactly: the same on any machine, however busy.
 */
export class Meter {
  private used = 0;
  private allowed = Infinity;

  constructor(private readonly takeInterrupt: () => boolean = () => false) {}

  get 0(): number {
    const isDue = ++this.used > this.allowed && (this.used - this.allowed) % UNITS_BETWEEN_SIGNALS === 1;
    return isDue || this.takeInterrupt() ? SIGINT : 0;
  }

  set 0(_cleared: number) {
    // Pyodide clears the signal that it has read, but there is none stored.
  }

  /** Starts a new count, to be interrupted past `allowed` units, and gives the last count. */
  budget(allowed = Infinity): number {
    const { used } = this;
    this.used = 0;
    this.allowed = allowed;
    return used;
  }
}
