/** How a piece of work that may be stopped came to an end. */
export type Ended<Result> = { kind: 'finished'; result: Result } | { kind: 'stopped' };
