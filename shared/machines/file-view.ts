import type { MachineAnswer, Total } from './answer';
import type { FileProgress } from './file-progress';
import type { MachinePart } from './machine';

export interface FileSummary {
  machines: number;
  /** How many have a part that is unreachable or unproved. */
  unanswered: number;
  totals: Record<MachinePart, Total>;
}

export type FileView =
  | { kind: 'none' }
  | { kind: 'refused'; name: string; reason: string }
  | { kind: 'reading'; name: string; progress?: FileProgress }
  /** `edition` changes whenever the rows may have. While `searching`, long searches are still improving them. */
  | { kind: 'open'; name: string; edition: number; summary: FileSummary; searching: boolean; progress?: FileProgress };

export interface FileRow extends Record<MachinePart, MachineAnswer> {
  line: number;
  text: string;
}
