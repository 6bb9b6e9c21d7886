// One interpreter. It is thrown away after one file, so nothing that a file does can reach the next.
import { Meter } from '../../shared/python/meter';
import { makeHost } from './host';
import { lockDown } from './lock-down';
import { restore } from './restore';
import { type Boot, type FromWorker, WorkerLink } from './worker-link';

const LONGEST_REPLY = 4_000_000;

const post: (message: FromWorker) => void = postMessage.bind(globalThis);

function died(error: unknown): void {
  const detail = String(error).slice(-2000);
  const cause = /call stack/i.test(detail)
    ? 'stack'
    : /MemoryError|allocation failed/.test(detail)
      ? 'memory'
      : 'crash';
  post({ kind: 'died', cause, detail });
}

async function start(boot: Boot): Promise<void> {
  const pyodide = await restore(boot);
  const link = new WorkerLink(boot.shared);
  const meter = new Meter(pyodide, () => link.takeInterrupt());
  const host = makeHost(link, meter, post);
  const serve: (...args: unknown[]) => unknown = pyodide.pyimport('lights_on.serve');

  addEventListener('message', ({ data: request }: MessageEvent<string>) => {
    try {
      const reply = serve(host, request);
      if (typeof reply !== 'string' || reply.length > LONGEST_REPLY) throw new Error('The reply cannot be read.');
      post({ kind: 'reply', reply });
    } catch (error) {
      if (meter.hasRunOut) post({ kind: 'died', cause: 'work', detail: 'A built-in ran too long.' });
      else died(error);
    }
  });
  lockDown();
  post({ kind: 'ready' });
}

addEventListener('message', ({ data }: MessageEvent<Boot>) => void start(data).catch(died), { once: true });
