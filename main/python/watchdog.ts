import { LIMITS } from '../../shared/limits';
import type { LossCause } from './interpreter';
import type { Usage } from './sandbox';

const INTERVAL_MS = 200;
/** Python's own heap is capped inside. This is for memory taken some other way, such as files, on top of Chromium's. */
const MOST_PROCESS_BYTES = LIMITS.pythonMemoryBytes + 448 * 1024 * 1024;
/** A call that uses no processor at all for this many looks is blocked. A busy machine still gives it some. */
const MOST_IDLE_LOOKS = 100;
const IDLE_CPU_SECONDS = 0.1;

/** Watches one call from outside, for what the meter inside cannot see. Gives a function that ends the watch. */
export function watch(
  usage: () => Usage,
  { cpuSeconds, intervalMs = INTERVAL_MS }: { cpuSeconds?: number; intervalMs?: number },
  onBreach: (cause: LossCause) => void,
): () => void {
  // Nearly every call is over before the first look, so the count starts there and costs those calls nothing.
  let start: number | undefined;
  let active = { at: 0, looksSince: 0 };
  const timer = setInterval(() => {
    const now = usage();
    start ??= now.cpuSeconds;
    if (now.cpuSeconds > active.at + IDLE_CPU_SECONDS) active = { at: now.cpuSeconds, looksSince: 0 };
    if (now.memoryBytes > MOST_PROCESS_BYTES) onBreach('memory');
    else if (cpuSeconds === undefined) return;
    else if (now.cpuSeconds - start > cpuSeconds || ++active.looksSince > MOST_IDLE_LOOKS) onBreach('time');
  }, intervalMs);
  return () => clearInterval(timer);
}
