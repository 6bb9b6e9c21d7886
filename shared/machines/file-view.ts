import type { MachineAnswer, Total } from './answer';
import type { FileProgress } from './file-progress';
import type { MachinePart } from './machine';

export interface FileSummary {
  machines: number;
  /** How many have a part that is unreachable or unproved. */
  unanswered: number;
  totals: Record<MachinePart, Total>;
}

export type FileState =
  | { kind: 'none' }
  | { kind: 'refused'; name: string; reason: string }
  | { kind: 'reading'; name: string; progress?: FileProgress }
  /** While `searching`, long searches are still improving the rows. */
  | { kind: 'open'; name: string; summary: FileSummary; searching: boolean; progress?: FileProgress };

export interface FileView {
  file: FileState;
  /** Whether the table is to leave out the machines that have both answers. */
  unansweredOnly: boolean;
  /** How many rows the table has, the place of the first in view, and those in view. */
  rowCount: number;
  first: number;
  rows: FileRow[];
}

export interface FileRow extends Record<MachinePart, MachineAnswer> {
  line: number;
  text: string;
}
