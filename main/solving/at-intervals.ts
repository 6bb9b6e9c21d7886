const INTERVAL_MS = 80;

/** Passes on the first report, and then only as many as an eye can follow. */
export function atIntervals<Progress>(report: (progress: Progress) => void): (progress: Progress) => void {
  let nextAt = 0;
  return (progress) => {
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + INTERVAL_MS;
    report(progress);
  };
}
