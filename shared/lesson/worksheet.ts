import * as v from 'valibot';
import type { Mark } from '../board/mark';
import type { Puzzle } from '../board/puzzle';

export const WORKSHEET_PARTS = [1, 2, 3, 4] as const;
export const MOST_VERSIONS = 8;
export const LARGEST_SET = 9999;
/** Every tracing task has this many lines for its calls, so that the lines do not give away how many there are. */
export const LINES_FOR_CALLS = 7;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

/** The set's number is printed on each page, and always gives the same tasks: a lost key can be made again. */
export const WorksheetOrderSchema = v.object({
  part: v.picklist(WORKSHEET_PARTS),
  kind: v.optional(v.picklist(['boards', 'tracing']), 'boards'),
  versions: upTo(MOST_VERSIONS),
  set: upTo(LARGEST_SET),
  copy: v.picklist(['worksheet', 'key']),
});
export type WorksheetOrder = v.InferOutput<typeof WorksheetOrderSchema>;

/** A part that the course shows, under the name of its chapter. */
export interface WorksheetPart {
  value: WorksheetOrder['part'];
  label: string;
}

/** One printed page: a version of the worksheet, or its key. */
export type Sheet = SheetTasks & {
  readonly course?: string;
  readonly title: string;
  readonly version: string;
  readonly set: number;
  readonly isKey: boolean;
};

export type SheetTasks =
  | { readonly kind: 'boards'; readonly tasks: readonly BoardTask[] }
  | { readonly kind: 'tracing'; readonly tasks: readonly TracingTask[] };

/** A program to run by hand, writing down each call of its one function. */
export interface TracingTask {
  /** The function, an empty line, and the lines that use it. */
  readonly program: readonly string[];
  /** In the order in which they start. Only the key has more than the first call, or what any returns. */
  readonly calls: readonly { readonly call: string; readonly returns: string }[];
  /** Empty but on the key. */
  readonly prints: string;
}

export interface BoardTask {
  readonly ask: string;
  readonly board: Puzzle;
  readonly code: string;
  /** These two are empty but on the key. */
  readonly marks: readonly Mark[];
  readonly answer: string;
}
