import { needsLook, type Student } from '../../../shared/grading/student';

/** One way to choose the students that an assistant gets. */
export type Part =
  | { kind: 'all' | 'look' | 'listed' | 'chosen' }
  | { kind: 'section'; section: string }
  /** `share` is counted from 1. */
  | { kind: 'share'; share: number; of: number };

/** Every student is in exactly one share, and the shares differ in size by one at most. */
export function evenShare<T>(students: readonly T[], share: number, of: number): T[] {
  const edge = (at: number): number => Math.floor((at * students.length) / of);
  return students.slice(edge(share - 1), edge(share));
}

/** `listed` are those that the table shows. */
export function studentsIn(part: Part, students: Student[], listed: Student[]): Student[] {
  if (part.kind === 'section') return students.filter(({ section }) => section === part.section);
  // By alias, so that a share is the same whether or not names are hidden.
  if (part.kind === 'share')
    return evenShare(
      students.toSorted((a, b) => (a.alias < b.alias ? -1 : 1)),
      part.share,
      part.of,
    );
  if (part.kind === 'look') return students.filter(needsLook);
  if (part.kind === 'listed') return students.filter((student) => listed.includes(student));
  return part.kind === 'all' ? students : [];
}
