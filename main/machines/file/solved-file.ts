import type { MachineAnswer } from '../../../shared/machines/answer';
import type { FileProgress } from '../../../shared/machines/file-progress';
import type { FileRow, FileSummary } from '../../../shared/machines/file-view';
import { MACHINE_PARTS, type MachinePart } from '../../../shared/machines/machine';
import { makeMachineText } from '../../../shared/machines/machine-text';
import { machineAt, solveFile } from '../solve-file';
import { solveQuickly } from '../time-limit';

/**
 * A solved file, small enough to hand between threads at any length. It keeps where each machine is, and only those
 * answers that took a long search: the rest are found again, in microseconds, when their rows come into view.
 */
export interface SolvedFile {
  summary: FileSummary;
  lines: Uint32Array;
  offsets: Uint32Array;
  /** The places of the machines that have an unreachable or unproved part. */
  unanswered: Uint32Array;
  long: Record<MachinePart, Map<number, MachineAnswer>>;
}

export function solveForWindow(
  text: string,
  timeLimitMs: number,
  onProgress?: (progress: FileProgress) => void,
): SolvedFile {
  const lines: number[] = [];
  const offsets: number[] = [];
  const unanswered = new Set<number>();
  const long: SolvedFile['long'] = { lights: new Map(), counters: new Map() };
  const { machines, totals } = solveFile(text, {
    parts: MACHINE_PARTS,
    timeLimitMs,
    onProgress,
    onAnswer({ index, line, offset }, part, answer, wasLong) {
      lines[index] = line;
      offsets[index] = offset;
      if (answer.kind !== 'fewest') unanswered.add(index);
      if (wasLong) long[part].set(index, answer);
    },
  });
  return {
    summary: { machines, totals, unanswered: unanswered.size },
    lines: Uint32Array.from(lines),
    offsets: Uint32Array.from(offsets),
    unanswered: Uint32Array.from(unanswered).sort(),
    long,
  };
}

export function rowOf(text: string, { lines, offsets, long }: SolvedFile, index: number): FileRow {
  const machine = machineAt(text, offsets[index]);
  const answer = (part: MachinePart): MachineAnswer => long[part].get(index) ?? solveQuickly(machine, part);
  return { line: lines[index], text: makeMachineText(machine), lights: answer('lights'), counters: answer('counters') };
}

export function hasUnproved({ long }: SolvedFile): boolean {
  return MACHINE_PARTS.some((part) => [...long[part].values()].some(({ kind }) => kind === 'unproved'));
}
