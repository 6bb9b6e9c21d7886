import type { SandboxMessage } from '../../shared/python/sandbox-messages';
import {
  type CallOptions,
  InterpreterLost,
  type LiveInterpreter,
  type LossCause,
  type PythonRequest,
} from './interpreter';
import type { Sandbox } from './sandbox';
import { watch } from './watchdog';

const START_CPU_SECONDS = 60;
const BETWEEN_CALLS_MS = 1000;

interface Pending extends CallOptions {
  awaits: 'ready' | 'reply';
  resolve(reply: unknown): void;
  reject(loss: InterpreterLost): void;
}

/** An interpreter in a sandbox of its own. One that is lost or closed while busy takes its process with it. */
export class SandboxedInterpreter implements LiveInterpreter {
  /** Settles when it has started. */
  readonly ready: Promise<unknown>;
  private pending?: Pending;
  private loss?: InterpreterLost;
  private endWatch?: () => void;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly onClosed: () => void,
  ) {
    sandbox.listener = (message) => this.receive(message);
    this.ready = this.expect('ready', { cpuSeconds: START_CPU_SECONDS });
    sandbox.send({ kind: 'start' });
  }

  get isLost(): boolean {
    return this.loss !== undefined;
  }

  call(request: PythonRequest, options: CallOptions = {}): Promise<unknown> {
    if (this.loss) return Promise.reject(this.loss);
    this.sandbox.send({ kind: 'call', request: JSON.stringify(request) });
    return this.expect('reply', options);
  }

  answer(value: unknown): void {
    if (!this.loss) this.sandbox.send({ kind: 'answer', answer: JSON.stringify(value) });
  }

  interrupt(): void {
    if (!this.loss) this.sandbox.send({ kind: 'interrupt' });
  }

  close(): void {
    this.lose(new InterpreterLost('closed'));
  }

  private expect(awaits: Pending['awaits'], options: CallOptions): Promise<unknown> {
    this.watchFor(options.cpuSeconds);
    return new Promise((resolve, reject) => (this.pending = { ...options, awaits, resolve, reject }));
  }

  private watchFor(cpuSeconds: number | undefined, intervalMs?: number): void {
    this.endWatch?.();
    const onBreach = (cause: LossCause): void => this.lose(new InterpreterLost(cause));
    this.endWatch = watch(() => this.sandbox.usage(), { cpuSeconds, intervalMs }, onBreach);
  }

  private receive(message: SandboxMessage): void {
    const { pending } = this;
    if (message.kind === 'died') return this.lose(new InterpreterLost(message.cause, message.detail));
    if (message.kind === 'happenings') return pending?.onHappenings?.(message.happenings);
    if (message.kind !== pending?.awaits) return;
    try {
      pending.resolve(message.kind === 'reply' ? JSON.parse(message.reply) : undefined);
      this.pending = undefined;
      // Once a file has run, it may have left work behind that goes on between calls.
      if (message.kind === 'reply') this.watchFor(undefined, BETWEEN_CALLS_MS);
      else this.endWatch?.();
    } catch {
      this.lose(new InterpreterLost('crash', 'The reply is not JSON.'));
    }
  }

  private lose(loss: InterpreterLost): void {
    if (this.loss) return;
    this.loss = loss;
    this.endWatch?.();
    this.sandbox.listener = () => undefined;
    if (this.pending || loss.cause !== 'closed') this.sandbox.destroy();
    else this.sandbox.send({ kind: 'end' });
    this.pending?.reject(loss);
    this.pending = undefined;
    this.onClosed();
  }
}
