const SHORTEST_REST_MS = 100;
/** However large the class, drawing it takes about a twentieth of the main thread's time. */
const REST_FOR_EACH_MS = 20;

/** Asks for `work` soon. Requests that come while it rests are met by one run afterwards. */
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
