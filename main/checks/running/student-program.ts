import * as v from 'valibot';
import { LIMITS } from '../../../shared/limits';
import { megabytes } from '../../../shared/text/megabytes';
import { type Interpreter, InterpreterLost, type LossCause, type PythonRequest } from '../../python/interpreter';
import { linesOf } from '../../python/source/mask';
import type { Prepared } from '../../python/source/prepare';
import { type Call, type Ending, type Loaded, LoadedSchema, type Probe, ProbeReplySchema } from './protocol';

// Work is in the meter's units, of which a core does about 60,000 in a second.
/** What one check, or the search for one function's purpose, may spend on all its tries. */
const ALLOWANCE = 200_000;
const MOST_WORK_FOR_A_FILE = 4_000_000;
/** What a probe costs at the least, so that the allowance also bounds their number. */
const LEAST_WORK = 20;
/** What a lost interpreter is counted as. */
const WORK_OF_A_LOSS = 50_000;

// The meter cannot see a program that waits, or that only fills memory. These clocks are for those alone.
const CPU_SECONDS_FOR_A_REQUEST = 30;
export const MOST_MS_FOR_A_FILE = 180_000;
/** Something outside that ends the sandbox this often will go on doing so. */
const MOST_KILLS = 20;

const NOTHING_LOADED: Loaded = { definitions: [], skipped: [], imports: [], printed: [], variables: [] };
const raised = (type: string, message: string): Ending => ({ kind: 'raised', type, message });

function endingBy(cause: LossCause): Ending {
  if (cause === 'work' || cause === 'time') return { kind: 'endless' };
  if (cause === 'stack') return raised('RecursionError', 'the recursion went so deep that Python itself gave out');
  if (cause === 'memory') return raised('MemoryError', `it used more than ${megabytes(LIMITS.pythonMemoryBytes)}`);
  return raised('SystemError', 'it brought Python itself to an end');
}

/** A function that took Python down is not given the same kind of argument again. */
const kindOf = ({ call, bindings, argument }: Probe): string =>
  JSON.stringify([call, bindings, /^\[*/.exec(JSON.stringify(argument ?? null))?.[0]]);

export interface Interpreters {
  freshInterpreter: () => Promise<Interpreter>;
  signal?: AbortSignal;
}

/**
 * A file in the sandbox: `load` it, make calls with `probe`, and `close` it. If a call takes its interpreter down,
 * the file is loaded into another. Only what happens again there is taken to be the file's doing.
 */
export class StudentProgram {
  loaded = NOTHING_LOADED;
  /** Set if the file's top-level code brought Python down, so that only its definitions were loaded. */
  loadFailure?: Ending;
  /** The work done so far. */
  work = 0;
  /** Some of the calls asked for since `renewAllowance` were left out or left unfinished. */
  ranOut = false;

  private interpreter?: Interpreter;
  private allowedUpTo = ALLOWANCE;
  private kills = 0;
  private readonly losses = new Map<string, Ending>();

  constructor(
    readonly prepared: Prepared,
    private readonly interpreters: Interpreters,
    /** By `performance.now`. No call is begun after it. */
    private readonly deadline = performance.now() + MOST_MS_FOR_A_FILE,
  ) {}

  async load(): Promise<void> {
    const definitionsOnly = this.loadFailure !== undefined;
    const reply = await this.confirmed(async () => {
      this.interpreter = await this.interpreters.freshInterpreter();
      return this.ask({ method: 'load', source: this.prepared.source, definitionsOnly }, LoadedSchema);
    });
    if (reply instanceof InterpreterLost) {
      this.loadFailure ??= endingBy(reply.cause);
      if (!definitionsOnly) await this.load();
    } else if (this.loaded === NOTHING_LOADED) {
      const lines = linesOf(this.prepared.mask);
      const definitions = reply.definitions.map((definition) => ({
        ...definition,
        code: lines.slice(definition.line - 1, definition.lastLine).join(''),
      }));
      this.loaded = { ...reply, definitions };
    }
  }

  /** Gives the next check its own allowance, so that one check's hang costs the others nothing. */
  renewAllowance(): void {
    this.allowedUpTo = this.work + ALLOWANCE;
    this.ranOut = false;
  }

  /** The calls that the probes make, in order, until one never finishes or the allowance runs out. */
  async probe(probes: readonly Probe[]): Promise<Call[]> {
    const calls: Call[][] = [];
    let isCareful = false;
    while (calls.length < probes.length && calls.at(-1)?.at(-1)?.ending.kind !== 'endless') {
      this.ranOut ||=
        this.work >= Math.min(this.allowedUpTo, MOST_WORK_FOR_A_FILE) || performance.now() > this.deadline;
      if (this.ranOut) break;
      const left = probes.slice(calls.length);
      // A loss does not say which probe caused it, so from then on they go one at a time.
      const some = isCareful || this.losses.has(kindOf(left[0])) ? [await this.one(left[0])] : await this.some(left);
      if (some instanceof InterpreterLost) isCareful = true;
      else calls.push(...some);
      this.ranOut = calls.some((made) => made.at(-1)?.ending.kind === 'unfinished');
    }
    return calls.flat();
  }

  /** Lends the interpreter, with the file loaded, for work that no probe will follow. */
  async lend<Result>(work: (interpreter: Interpreter) => Promise<Result>): Promise<Result | undefined> {
    if (performance.now() > this.deadline) return undefined;
    const { signal } = this.interpreters;
    const close = (): void => this.close();
    signal?.addEventListener('abort', close);
    try {
      if (!this.interpreter) await this.load();
      return this.interpreter && (await work(this.interpreter));
    } finally {
      signal?.removeEventListener('abort', close);
      signal?.throwIfAborted();
    }
  }

  close(): void {
    this.interpreter?.close();
    this.interpreter = undefined;
  }

  private async one(probe: Probe): Promise<Call[]> {
    let ending = this.losses.get(kindOf(probe));
    if (!ending) {
      const reply = await this.confirmed(() => this.some([probe]));
      if (!(reply instanceof InterpreterLost)) return reply[0];
      this.losses.set(kindOf(probe), (ending = endingBy(reply.cause)));
      this.work += WORK_OF_A_LOSS;
    }
    return [{ probe, repeat: 1, drew: false, events: [], ending, argument: null }];
  }

  /** The calls of as many of the probes as Python answers in one request. */
  private async some(probes: Probe[]): Promise<Call[][] | InterpreterLost> {
    if (!this.interpreter) await this.load();
    const reply = await this.ask({ method: 'probe', probes }, ProbeReplySchema);
    if (reply instanceof InterpreterLost) return reply;
    return reply.slice(0, probes.length).map(({ calls, drew, work }, index) => {
      this.work += work + LEAST_WORK;
      return calls.map((call, before) => ({ ...call, probe: probes[index], repeat: before + 1, drew }));
    });
  }

  /** Tries until there is an answer, or the same loss twice running. Being killed is never the file's doing. */
  private async confirmed<Reply>(attempt: () => Promise<Reply | InterpreterLost>): Promise<Reply | InterpreterLost> {
    const causes = new Set<LossCause>();
    for (;;) {
      const reply = await attempt();
      if (!(reply instanceof InterpreterLost) || causes.has(reply.cause)) return reply;
      if (reply.cause !== 'killed') causes.add(reply.cause);
    }
  }

  private async ask<Reply>(
    request: PythonRequest,
    schema: v.GenericSchema<unknown, Reply>,
  ): Promise<Reply | InterpreterLost> {
    const { signal } = this.interpreters;
    const close = (): void => this.close();
    signal?.addEventListener('abort', close);
    try {
      signal?.throwIfAborted();
      const answer = await this.interpreter?.call(request, { cpuSeconds: CPU_SECONDS_FOR_A_REQUEST });
      const reply = v.safeParse(schema, answer);
      if (reply.success) return reply.output;
      throw new InterpreterLost('crash');
    } catch (error) {
      this.close();
      signal?.throwIfAborted();
      if (!(error instanceof InterpreterLost)) throw error;
      if (error.cause !== 'killed' || ++this.kills < MOST_KILLS) return error;
      throw new Error('Python keeps being ended from outside. The computer may be short of memory.', { cause: error });
    } finally {
      signal?.removeEventListener('abort', close);
    }
  }
}
