// Threads are stood in for, so that nothing here depends on time: a hard machine's turn lasts until its thread is asked
// back, and a request that waited behind one would never be answered.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { MachineAnswer } from '../../../shared/machines/answer';
import { parseMachine } from '../../../shared/machines/machine-text';
import { connectTo } from '../testing/client';
import { HOPELESS, SLOW } from '../testing/hard-machines';
import { SearchQueue, type TakeTurn } from './search-queue';
import { startService } from './service';
import { LEVELS, MOST_THREADS } from './turn-order';

const UNPROVED: MachineAnswer = { kind: 'unproved', atLeast: 0 };
const [hopeless, slow] = [HOPELESS, SLOW].map(parseMachine);

/** A slow machine needs a turn of the second level. Its answer is how many other turns were under way. */
function standInThreads({ hardTurnsEnd } = { hardTurnsEnd: false }) {
  const stops = new Set<Int32Array>();
  const state = { areHardSolved: false, mostAtOnce: 0 };
  const takeTurn: TakeTurn = async ({ machine, limitMs, stop }, signal) => {
    state.mostAtOnce = Math.max(state.mostAtOnce, stops.add(stop).size);
    const isHard = machine.buttons.length === hopeless.buttons.length;
    const mayEnd = () => !isHard || state.areHardSolved || (hardTurnsEnd && limitMs < Infinity);
    do await setImmediate();
    while (!mayEnd() && stop[0] === 0 && !signal.aborted);
    stops.delete(stop);
    if (stop[0] === 1 || (isHard ? !state.areHardSolved : limitMs === LEVELS[0].turnMs)) return UNPROVED;
    return { kind: 'fewest', count: isHard ? 7 : [...stops].filter((other) => other[0] === 0).length, presses: [] };
  };
  return { takeTurn, state };
}

function queueWith(takeTurn: TakeTurn, limitMs = 600_000) {
  const queue = new SearchQueue(limitMs, takeTurn);
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  return (machine: typeof slow, isSending: boolean) => {
    const answer = queue.solve(machine, 'counters', UNPROVED, { isSending, gone: leaving.signal });
    answer.catch(() => undefined);
    return answer;
  };
}

test('after 100 clients ask hard machines and leave, a request waits for none, and half-closed clients get replies', async () => {
  const { takeTurn, state } = standInThreads();
  const asked = vi.spyOn(SearchQueue.prototype, 'solve');
  const { port, close } = await startService({ port: 0, timeLimitMs: 600_000, takeTurn });
  onTestFinished(close);
  onTestFinished(() => asked.mockRestore());

  const patient = await connectTo(port);
  patient.socket.end(`${HOPELESS}\n[#] (0) {4}`);
  for (let client = 0; client < 100; client++) {
    const { socket } = await connectTo(port);
    // A second request lies unread behind the first, and must not hide that the client has left.
    socket.write(HOPELESS);
    while (asked.mock.calls.length < client + 2) await setImmediate();
    await once(socket.end('[#] (0) {4}'), 'finish');
    socket.destroy();
  }
  while (asked.mock.calls.some(([, , , client]) => client.isSending)) await setImmediate();

  // Only the oldest search runs beside these.
  const [open, halfClosed] = [await connectTo(port), await connectTo(port)];
  expect(await open.ask(SLOW)).toBe('1');
  halfClosed.socket.end(SLOW);
  expect(await halfClosed.replies(2)).toEqual(['1', undefined]);
  state.areHardSolved = true;
  expect(await patient.replies(3)).toEqual(['7', '4', undefined]);
  expect(state.mostAtOnce).toBeLessThanOrEqual(MOST_THREADS);
});

test.each([
  { place: 'before', before: 0, after: 100, isSending: false, hardTurnsEnd: false },
  { place: 'among', before: 50, after: 50, isSending: true, hardTurnsEnd: false },
  { place: 'among', before: 50, after: 50, isSending: false, hardTurnsEnd: true },
])('a search $place those of clients that left is answered (sending: $isSending)', async (order) => {
  const ask = queueWith(standInThreads(order).takeTurn);
  for (let client = 0; client < order.before; client++) void ask(hopeless, false);
  const answer = ask(slow, order.isSending);
  for (let client = 0; client < order.after; client++) void ask(hopeless, false);
  expect(await answer).toMatchObject({ kind: 'fewest' });
});

test('at the time limit, searches that never had a thread end too', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  let turns = 0;
  const ask = queueWith(async ({ endsAt }) => {
    turns++;
    await setImmediate();
    vi.setSystemTime(endsAt!);
    return UNPROVED;
  });
  expect(await Promise.all(Array.from({ length: 100 }, () => ask(hopeless, false)))).toEqual(Array(100).fill(UNPROVED));
  expect(turns).toBeLessThanOrEqual(MOST_THREADS);
});
