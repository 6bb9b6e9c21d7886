import * as v from 'valibot';
import { LIMITS } from '../../shared/limits';
import { megabytes } from '../../shared/text/megabytes';
import { type Interpreter, InterpreterLost, type PythonRequest } from '../python/interpreter';
import type { Source } from '../python/source/prepare';
import { type Ending, type Loaded, LoadedSchema, type Probe, ProbeReplySchema, type ProbeResult } from './protocol';
import type { Version } from './versions';

/** For work that the meter cannot see, such as one enormous sum. An ordinary request takes a hundredth of it. */
const CPU_SECONDS = 4;
/** The work, in the meter's units, that one check may spend on all its tries. */
const ALLOWANCE = 300_000;
/** What a probe costs at the least, so that the allowance also bounds their number. */
const LEAST_WORK = 20;
/** Enough for a bad helper to take down each function that calls it, and still leave the other checks their turn. */
const MOST_LOSSES = 24;

const NOTHING_LOADED: Loaded = { definitions: [], skipped: [], imports: [], variables: [] };
const raised = (type: string, message: string): Ending => ({ kind: 'raised', type, message });
const ENDINGS: Record<InterpreterLost['cause'], Ending> = {
  time: { kind: 'endless' },
  stack: raised('RecursionError', 'the recursion went so deep that Python itself gave out'),
  memory: raised('MemoryError', `it used more than ${megabytes(LIMITS.pythonMemoryBytes)}`),
  crash: raised('SystemError', 'it brought Python itself to an end'),
  closed: raised('SystemError', 'it was cancelled'),
};
const resultOf = (ending: Ending): ProbeResult => ({
  calls: [{ events: [], ending, argument: null }],
  drew: false,
  work: 0,
  isLost: true,
});

/** A file under test. If a call takes its interpreter down, the file is loaded into another and the checks go on. */
export class StudentProgram {
  loaded = NOTHING_LOADED;
  /** Set if the file's top-level code brought Python down, so that only its definitions were loaded. */
  loadFailure?: Ending;
  private interpreter?: Interpreter;
  private allowance = ALLOWANCE;
  private readonly losses = new Map<string, Ending>();

  constructor(
    private readonly source: Source,
    private readonly freshInterpreter: () => Promise<Interpreter>,
    private readonly signal?: AbortSignal,
  ) {}

  async load(): Promise<void> {
    const definitionsOnly = this.loadFailure !== undefined;
    this.signal?.throwIfAborted();
    this.interpreter = await this.freshInterpreter();
    const reply = await this.ask({ method: 'load', source: this.source, definitionsOnly }, LoadedSchema);
    if (!(reply instanceof InterpreterLost)) this.loaded = reply;
    else if (!definitionsOnly) {
      this.loadFailure = ENDINGS[reply.cause];
      await this.load();
    }
  }

  /** Gives the next check its own allowance, so that one check's hang costs the others nothing. */
  renewAllowance(): void {
    this.allowance = ALLOWANCE;
  }

  /** The results of the probes in order, up to and including the first that never finishes. */
  async probe(version: Version, probes: readonly Probe[]): Promise<ProbeResult[]> {
    const results: ProbeResult[] = [];
    while (results.length < probes.length) {
      const some = await this.probeSome(version, probes.slice(results.length));
      if (!Array.isArray(some)) return [...results, resultOf(some)];
      for (const result of some.slice(0, probes.length - results.length)) {
        results.push(result);
        this.allowance -= result.work + LEAST_WORK;
        if (result.calls.at(-1)?.ending.kind === 'endless') return results;
      }
    }
    return results;
  }

  close(): void {
    this.interpreter?.close();
    this.interpreter = undefined;
  }

  private async probeSome(version: Version, probes: Probe[]): Promise<ProbeResult[] | Ending> {
    const { definition, bindings, setting, sizing } = version;
    // A function that took Python down is not given the same kind of argument again.
    const key = JSON.stringify([definition.id, bindings, /^\[*/.exec(JSON.stringify(probes[0].args))?.[0]]);
    const known = this.losses.get(key);
    if (known) return known;
    if (this.allowance <= 0 || this.losses.size >= MOST_LOSSES) return { kind: 'endless' };
    if (!this.interpreter) await this.load();
    const reply = await this.ask(
      { method: 'probe', function: definition.id, bindings, setting, sizing, probes },
      ProbeReplySchema,
    );
    if (!(reply instanceof InterpreterLost)) return reply;
    this.losses.set(key, ENDINGS[reply.cause]);
    return ENDINGS[reply.cause];
  }

  private async ask<Reply>(
    request: PythonRequest,
    schema: v.GenericSchema<unknown, Reply>,
  ): Promise<Reply | InterpreterLost> {
    this.signal?.throwIfAborted();
    const close = (): void => this.close();
    this.signal?.addEventListener('abort', close);
    try {
      const reply = v.safeParse(schema, await this.interpreter?.call(request, { cpuSeconds: CPU_SECONDS }));
      if (reply.success) return reply.output;
      throw new InterpreterLost('crash');
    } catch (error) {
      this.close();
      this.signal?.throwIfAborted();
      if (error instanceof InterpreterLost) return error;
      throw error;
    } finally {
      this.signal?.removeEventListener('abort', close);
    }
  }
}
