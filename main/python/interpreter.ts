import type { Happening } from '../../shared/python/sandbox-messages';

/** `work` is the meter's limit and `time` the watchdog's. `killed` is from outside, and `closed` by the app. */
export type LossCause = 'stack' | 'memory' | 'work' | 'time' | 'crash' | 'killed' | 'closed';

/** The interpreter cannot go on. What the program did may be the cause, so this is an outcome and not a fault. */
export class InterpreterLost extends Error {
  override readonly name = 'InterpreterLost';

  constructor(
    override readonly cause: LossCause,
    detail: string = cause,
  ) {
    super(detail);
  }
}

/** A request to main/python/runtime/lights_on: the name of a method, and its arguments. */
export type PythonRequest = { method: string } & Record<string, unknown>;

export interface CallOptions {
  /** The processor time after which the interpreter is given up. Without it, a call may take for ever. */
  cpuSeconds?: number;
  onHappenings?: (happenings: Happening[]) => void;
}

/** One fresh Python, for one file. */
export interface Interpreter {
  /** One call at a time. The reply is untrusted. Rejects with InterpreterLost. */
  call(request: PythonRequest, options?: CallOptions): Promise<unknown>;
  close(): void;
}

export interface LiveInterpreter extends Interpreter {
  /** Answers the question that the running call has asked. */
  answer(value: unknown): void;
  /** Raises KeyboardInterrupt in the running call, if it gets as far as looking. */
  interrupt(): void;
}
