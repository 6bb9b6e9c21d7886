import { counted, grouped } from '../text/plural';
import type { MachinePart } from './machine';

/** `share` runs from 0 to 1: through the text while reading, and through the time limit while searching. */
export type FileProgress =
  | { kind: 'reading'; machines: number; share: number }
  | { kind: 'searching'; line: number; part: MachinePart; left: number; share: number };

export function describeProgress(progress: FileProgress): string {
  const percent = `${Math.min(100, Math.floor(progress.share * 100))}%`;
  if (progress.kind === 'reading') return `Read ${counted(progress.machines, 'machine')}, ${percent} of the file`;
  const { line, part, left } = progress;
  const searches = counted(left, 'long search', 'long searches');
  return `Searching line ${grouped(line)}, for the ${part}: ${searches} left, ${percent} of the time used`;
}
