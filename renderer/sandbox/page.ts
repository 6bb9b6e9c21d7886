// The sandbox's page. It runs no Python itself: it starts a worker for each interpreter, and passes messages on.
import type { Happening, SandboxCommand, SandboxMessage } from '../../shared/python/sandbox-messages';
import { snapshotIn } from '../../shared/python/snapshot';
import { type Boot, type FromWorker, WorkerLink } from './worker-link';

/** A flood of output reaches the window as a few large pieces. */
const DELIVERY_INTERVAL_MS = 25;

const bytesOf = async (name: string): Promise<ArrayBuffer> => (await fetch(`/python/${name}`)).arrayBuffer();

/** Compiled and read once. Each worker gets its own copy of the bytes, so none can spoil them for the next. */
const parts = Promise.all([
  WebAssembly.compileStreaming(fetch('/python/pyodide.asm.wasm')),
  bytesOf('snapshot.bin').then(snapshotIn),
  bytesOf('python_stdlib.zip'),
]);

class Interpreter {
  readonly link = new WorkerLink();
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private happenings: Happening[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private hasEnded = false;

  constructor(private readonly port: MessagePort) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    const failed = (detail: string): void => this.receive({ kind: 'died', cause: 'crash', detail });
    this.worker.onerror = (event) => failed(event.message ?? 'The worker did not load.');
    parts.then(
      ([wasm, kept, standardLibrary]) => {
        const stretches = kept.stretches.map(({ at, bytes }) => ({ at, bytes: bytes.slice() }));
        const boot: Boot = { wasm, snapshot: { ...kept, stretches }, standardLibrary, shared: this.link.shared };
        this.worker.postMessage(
          boot,
          stretches.map(({ bytes }) => bytes.buffer),
        );
      },
      (error: unknown) => failed(String(error)),
    );
  }

  call(request: string): void {
    this.link.forgetPending();
    this.worker.postMessage(request);
  }

  end(): void {
    this.hasEnded = true;
    clearTimeout(this.timer);
    this.worker.terminate();
  }

  private receive(message: FromWorker): void {
    if (this.hasEnded) return;
    if ('text' in message) return this.hold(message);
    this.deliver();
    this.port.postMessage(message satisfies SandboxMessage);
  }

  private hold(happening: Happening): void {
    // Nobody would see a board that is replaced before it is delivered.
    if (happening.kind === 'show') this.happenings = this.happenings.filter(({ kind }) => kind !== 'show');
    const last = this.happenings.at(-1);
    if (happening.kind === 'write' && last?.kind === 'write') last.text += happening.text;
    else this.happenings.push(happening);
    this.timer ??= setTimeout(() => this.deliver(), DELIVERY_INTERVAL_MS);
  }

  private deliver(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { happenings } = this;
    this.happenings = [];
    if (happenings.length > 0) this.port.postMessage({ kind: 'happenings', happenings } satisfies SandboxMessage);
    this.link.delivered();
  }
}

function serve(port: MessagePort): void {
  let interpreter: Interpreter | undefined;
  port.onmessage = ({ data: command }: MessageEvent<SandboxCommand>) => {
    if (command.kind === 'call') interpreter?.call(command.request);
    else if (command.kind === 'answer') interpreter?.link.answer(command.answer);
    else if (command.kind === 'interrupt') interpreter?.link.interrupt();
    else {
      interpreter?.end();
      interpreter = command.kind === 'start' ? new Interpreter(port) : undefined;
    }
  };
}

addEventListener('message', ({ ports }) => serve(ports[0]), { once: true });
