// Two ways to keep news from coming faster than it can be drawn.

/**
 * For a loop that never yields, where no timer could fire. It passes on the first report, and then only as many as an
 * eye can follow. The last one may be dropped.
 */
export function atIntervals<Args extends unknown[]>(
  report: (...args: Args) => void,
  intervalMs = 80,
): (...args: Args) => void {
  let nextAt = 0;
  return (...args) => {
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + intervalMs;
    report(...args);
  };
}

const SHORTEST_REST_MS = 100;
/** However long the work takes, it gets about a twentieth of the thread's time. */
const REST_FOR_EACH_MS = 20;

/** For the main thread. It asks for `work` soon, and requests that come while it rests are met by one run afterwards. */
export function throttled(work: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let restedAt = 0;
  const run = (): void => {
    timer = undefined;
    const start = performance.now();
    work();
    restedAt = start + Math.max(SHORTEST_REST_MS, (performance.now() - start) * REST_FOR_EACH_MS);
  };
  return () => void (timer ??= setTimeout(run, Math.max(0, restedAt - performance.now())).unref());
}
