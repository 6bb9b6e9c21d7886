import type { Place } from '../../shared/input-error';

/** Named pieces of slow work. Each takes one input and may report progress; all three must survive `postMessage`. */
export type Jobs = Record<string, (input: never, report: (progress: unknown) => void) => unknown>;

export interface JobRequest {
  name: string;
  input: unknown;
}

export type JobMessage =
  | { kind: 'progress'; progress: unknown }
  | { kind: 'done'; result: unknown }
  | { kind: 'refused'; reason: string; place?: Place };
