// Changes to the marks that are about a file. Each gives a new value, for a step of the class's Undo or for a proposal.
import { isSameNote, type Note } from '../../../shared/grading/file-marks';
import type { Marks } from '../../../shared/grading/student';
import type { WhichMark } from '../../../shared/ipc/marking';
import type { ClassRecord } from '../class-record';

/** The class with `edit` made to the marks of each of these students. */
export function withMarks(
  record: ClassRecord,
  keys: string[],
  edit: (marks: Marks, key: string) => Marks,
): ClassRecord {
  const edited = keys.map((key) => [key, edit(record.marks[key] ?? {}, key)] as const);
  return { ...record, marks: { ...record.marks, ...Object.fromEntries(edited) } };
}

export function withCheckPoints(marks: Marks, id: string, points: number, hash: string): Marks {
  return { ...marks, checkPoints: { ...marks.checkPoints, [id]: { points, hash } } };
}

/** In the place of the note that has its id, or that says the same about the same line. So nothing is deducted twice. */
export function withNote(marks: Marks, note: Note): Marks {
  const others = marks.notes?.filter((other) => other.id !== note.id && !isSameNote(other, note)) ?? [];
  return { ...marks, notes: [...others, note] };
}

export function withoutMark(marks: Marks, which: WhichMark): Marks {
  if (which.kind === 'fix') return { ...marks, fix: undefined };
  if (which.kind === 'note') {
    const notes = marks.notes?.filter(({ id }) => id !== which.id);
    return { ...marks, notes: notes?.length ? notes : undefined };
  }
  const kept = Object.entries(marks.checkPoints ?? {}).filter(([id]) => id !== which.id);
  return { ...marks, checkPoints: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}
