// Two words of the interpreter's memory, below anything that it uses itself. build/count-loops.ts has every loop take
// one from the first, and stop the interpreter at zero if the second is set.
export const TURNS_LEFT_ADDRESS = 120;
export const ARMED_ADDRESS = 124;

const SIGINT = 2;
/** Work is in thousands of turns of the interpreter's own loops. A core does about 60,000 of those in a second. */
const TURNS_IN_A_UNIT = 1000;
/** What one built-in may do at a stretch, with no chance to interrupt it. */
const MOST_TURNS_UNPOLLED = 100_000 * TURNS_IN_A_UNIT;
/** Python reads the buffer while it handles a signal too, so one that never let up would recurse for ever. */
const POLLS_BETWEEN_SIGNALS = 100;

/** Emscripten's module, which replaces its view of the memory whenever that grows. */
interface Memory {
  HEAP32: Int32Array;
}

interface Pyodide {
  setInterruptBuffer(buffer: never): void;
}

/**
 * Counts Python's work, and interrupts it. Nothing is timed, so the count is the same on any machine, however busy.
 * Pyodide polls its "interrupt buffer" once in every fifty calls and turns of a loop, and this is that buffer.
 */
export class Meter {
  private turns = 0;
  private allowed = Infinity;
  private pollsOverdue = 0;
  private readonly memory: Memory;

  constructor(
    pyodide: Pyodide,
    private readonly takeInterrupt: () => boolean = () => false,
  ) {
    this.memory = (pyodide as Pyodide & { _module: Memory })._module;
    this.budget();
    pyodide.setInterruptBuffer(this as never);
  }

  /** The signal that is due, or 0. build/quicken-script.ts has the interpreter call this in place of reading element 0. */
  poll(): number {
    const isDue = this.read() > this.allowed && this.pollsOverdue++ % POLLS_BETWEEN_SIGNALS === 0;
    return isDue || this.takeInterrupt() ? SIGINT : 0;
  }

  /** Pyodide's own streams read this while they wait. */
  get 0(): number {
    return this.poll();
  }

  /** Whether it was the meter that stopped the interpreter, in the middle of a built-in. */
  get hasRunOut(): boolean {
    const { HEAP32 } = this.memory;
    return HEAP32[ARMED_ADDRESS / 4] === 1 && HEAP32[TURNS_LEFT_ADDRESS / 4] <= 0;
  }

  /** Starts a new count, to be interrupted past `allowed` units, and gives the last count. */
  budget(allowed = Infinity): number {
    const used = this.read();
    this.turns = this.pollsOverdue = 0;
    this.allowed = allowed;
    this.memory.HEAP32[ARMED_ADDRESS / 4] = Number(allowed < Infinity);
    return used;
  }

  private read(): number {
    const { HEAP32 } = this.memory;
    this.turns += MOST_TURNS_UNPOLLED - HEAP32[TURNS_LEFT_ADDRESS / 4];
    HEAP32[TURNS_LEFT_ADDRESS / 4] = MOST_TURNS_UNPOLLED;
    return Math.ceil(this.turns / TURNS_IN_A_UNIT);
  }
}
