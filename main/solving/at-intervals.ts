const INTERVAL_MS = 80;

/** Passes on the first report, and then only as many as an eye can follow. */
export function atIntervals<Args extends unknown[]>(report: (...args: Args) => void): (...args: Args) => void {
  let nextAt = 0;
  return (...args) => {
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + INTERVAL_MS;
    report(...args);
  };
}
