import * as v from 'valibot';
import type { Mark } from '../board/mark';
import type { Puzzle } from '../board/puzzle';

export const WORKSHEET_PARTS = [1, 2, 3, 4] as const;
export const MOST_VERSIONS = 8;
export const LARGEST_SET = 9999;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

/** The set's number is printed on each page, and always gives the same boards: a lost key can be made again. */
export const WorksheetOrderSchema = v.object({
  part: v.picklist(WORKSHEET_PARTS),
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
export interface Sheet {
  readonly course?: string;
  readonly title: string;
  readonly version: string;
  readonly set: number;
  readonly isKey: boolean;
  readonly tasks: readonly SheetTask[];
}

export interface SheetTask {
  readonly ask: string;
  readonly board: Puzzle;
  readonly code: string;
  /** These two are empty but on the key. */
  readonly marks: readonly Mark[];
  readonly answer: string;
}
