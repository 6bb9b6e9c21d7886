import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watch } from './watchdog';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The first breach, if any, of a process that gets this share of a core for this long. */
function breachOf(share: number, seconds: number, { cpuSeconds = 4, megabytes = 200 } = {}) {
  const start = Date.now();
  const usage = () => ({ cpuSeconds: 50 + (share * (Date.now() - start)) / 1000, memoryBytes: megabytes * 2 ** 20 });
  const breaches: string[] = [];
  const end = watch(usage, { cpuSeconds }, (cause) => breaches.push(cause));
  vi.advanceTimersByTime(seconds * 1000);
  end();
  return breaches[0];
}

test('time is counted on the processor, so a busy machine does not end a call', () => {
  expect([breachOf(1, 5), breachOf(0.02, 150)]).toEqual(['time', undefined]);
});

test('a call that is blocked is ended too', () => {
  expect(breachOf(0, 30)).toBe('time');
});

test('a swollen process is ended at once', () => {
  expect(breachOf(1, 0.3, { megabytes: 1100 })).toBe('memory');
});
