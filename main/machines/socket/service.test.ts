import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { parseMachine } from '../../../shared/machines/machine-text';
import { solveMachine } from '../../engine/machines/solve';
import { countOf } from '../../engine/machines/testing/brute-force';
import { setAnswers, setLines } from '../../engine/machines/testing/sets';
import { connectTo } from '../testing/client';
import { HOPELESS, SLOW } from '../testing/hard-machines';
import { RequestSplitter } from './request-splitter';
import { type ServiceOptions, startService } from './service';
import { SocketSwitch } from './socket-switch';

const [FIRST, SECOND] = setLines('example');

async function start(options: Partial<ServiceOptions> = {}) {
  const service = await startService({ port: 0, timeLimitMs: 600_000, ...options });
  onTestFinished(() => service.close());
  return service.port;
}

test('requests are the same however the bytes are cut up', () => {
  const bytes = Buffer.from(`${FIRST}${SECOND}\r\n\nnaïve\nlights ${FIRST}\nrest`);
  fc.assert(
    fc.property(fc.array(fc.nat(bytes.length)), (places) => {
      const cuts = [0, ...places.sort((a, b) => a - b), bytes.length];
      const splitter = new RequestSplitter();
      const requests = cuts.slice(1).flatMap((end, at) => [...splitter.push(bytes.subarray(cuts[at], end))]);
      const texts = [FIRST, SECOND, 'naïve', `lights ${FIRST}`, 'rest'];
      expect([...requests, ...splitter.end()]).toEqual(texts.map((text) => ({ kind: 'text', text })));
    }),
  );
});

test('answers each kind of request, with or without a line end, and goes on after an error', async () => {
  const client = await connectTo(await start());
  expect(await client.ask(FIRST)).toBe('10');
  expect(await client.ask(`lights ${FIRST}\r\n`)).toBe('2');
  expect(await client.ask('[#] {1}')).toBe('none');
  expect(await client.ask('lights [#] (1) {1}\n')).toBe(
    'error: Column 13: There is no such light: they are numbered 0 to 0.',
  );
  // A client waits for one reply to each line that is not blank.
  expect(await client.ask('# my machines\n')).toMatch(/^error: There is no machine here/);
  expect(await client.ask('json\n')).toMatch(/^error: There is no machine here/);
  expect(JSON.parse((await client.ask('json [#.] (0) (0,1) {3,1}'))!)).toEqual({
    line: 1,
    lights: { count: 1, presses: [1, 0] },
    counters: { count: 3, presses: [2, 1] },
  });
});

test('many clients each get a batch answered in order, even after closing their side', async () => {
  const port = await start();
  const expected = [...setAnswers('puzzle').map(({ counters }) => counters), undefined];
  const batch = async () => {
    const client = await connectTo(port);
    client.socket.end(setLines('puzzle').join('\n'));
    return client.replies(expected.length);
  };
  expect(await Promise.all(Array.from({ length: 30 }, batch))).toEqual(Array(30).fill(expected));
});

test('a request of 64 KB is answered; a longer one is refused at once, and only once', async () => {
  const client = await connectTo(await start());
  expect(await client.ask(FIRST.padStart(65_536))).toBe('10');
  expect(await client.ask('['.repeat(65_537))).toBe('error: A request may be at most 64 KB.');
  expect(await client.ask(`${'.'.repeat(3_000_000)}}\n${SECOND}`)).toBe('12');
});

test('a hard machine holds up nobody else, and a slow one keeps its place in the order', async () => {
  const port = await start();
  const [stuck, dropped, other] = await Promise.all([connectTo(port), connectTo(port), connectTo(port)]);
  expect(await stuck.ask(`${FIRST}\n${HOPELESS}\n`)).toBe('10');
  expect(await dropped.ask(`${FIRST}\n${HOPELESS}\n`)).toBe('10');
  dropped.socket.resetAndDestroy();
  other.socket.write(`${FIRST}\n${SLOW}\n${SECOND}\n`);
  expect(await other.replies(3)).toEqual(['10', String(countOf(solveMachine(parseMachine(SLOW), 'counters'))), '12']);
});

test('at the time limit the reply says that it is unproved', async () => {
  const client = await connectTo(await start({ timeLimitMs: 10 }));
  expect(await client.ask(HOPELESS)).toMatch(/^error: Unproved at the time limit/);
  expect(JSON.parse((await client.ask(`json ${HOPELESS}`))!).counters).toMatchObject({ fewest: false });
});

test('a client that does not read is not read from, and the others go on', async () => {
  let answered = 0;
  const port = await start({ onExchange: (client) => (answered += Number(client === 1)) });
  const flood = connect({ port, host: '127.0.0.1' })
    .pause()
    .on('error', () => undefined);
  await once(flood, 'connect');
  // The replies to these would fill 100 MB.
  const requests = 1_000_000;
  flood.write('json [#] {1}'.repeat(requests));
  const other = await connectTo(port);
  for (let before = -1; answered === 0 || answered !== before; await setImmediate()) {
    before = answered;
    for (let turn = 0; turn < 5; turn++) expect(await other.ask(FIRST)).toBe('10');
  }
  expect(answered).toBeLessThan(requests / 2);
  flood.destroy();
});

test('the window’s switch keeps a short log, and frees its port', async () => {
  const socket = new SocketSwitch(() => undefined);
  await socket.on(0);
  const { port } = socket.view;
  await expect(startService({ port: port!, timeLimitMs: 0 })).rejects.toThrow(`Port ${port} is already in use.`);
  const client = await connectTo(port!);
  client.socket.write(`${FIRST}\n`.repeat(150) + SECOND);
  await client.replies(151);
  await socket.off();
  const { log, port: after } = socket.view;
  expect([log.length, log[0], after]).toEqual([
    100,
    { number: 151, client: 1, request: SECOND, reply: '12' },
    undefined,
  ]);
  expect(await client.reply()).toBeUndefined();
  expect(await start({ port })).toBe(port);
});
