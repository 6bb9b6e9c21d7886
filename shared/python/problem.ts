/** Something wrong with a file that can be seen without running it. */
export interface Problem {
  /** From 1. */
  line: number;
  /** The part of the line to mark, as places in a JavaScript string. */
  start: number;
  end: number;
  message: string;
  /** For a stray character: what was meant in its place, which may be nothing. */
  plain?: string;
}
