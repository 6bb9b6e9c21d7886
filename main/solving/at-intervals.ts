/** Passes on the first report, and then only as many as an eye can follow. */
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
