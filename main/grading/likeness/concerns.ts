// What the teacher is told. It says what was seen, and never who wrote it first or why.
import type { Student } from '../../../shared/grading/student';
import { counted } from '../../../shared/text/plural';
import type { Likeness } from './compare-class';

const MOST_NAMED = 3;

/** The students with `similarTo`, and a concern for each finding. Their scores are as they were. */
export function withLikeness(students: Student[], { pairs, names, leftOut }: Likeness): Student[] {
  const byKey = new Map(students.map((student) => [student.key, student]));
  const similarTo = new Map<string, string[]>();
  for (const { keys } of pairs.toSorted((a, b) => b.evidence.share - a.evidence.share)) {
    keys.forEach((key, side) => similarTo.set(key, [...(similarTo.get(key) ?? []), keys[1 - side]]));
  }
  const named = new Map<string, string[]>();
  for (const { key, named: other, line, isAddress } of names) {
    const concern = `Line ${line} has the ${isAddress ? 'e-mail address' : 'name'} of another student in this class, ${other}.`;
    named.set(key, [...(named.get(key) ?? []), concern]);
  }

  return students.map((student) => {
    const others = (similarTo.get(student.key) ?? [])
      .flatMap((key) => byKey.get(key) ?? [])
      .map(({ key, name, members }) => ({ key, name, ...(members && { members }) }));
    const concerns = [
      ...(others.length > 0 ? [alike(others)] : []),
      ...(named.get(student.key) ?? []).slice(0, MOST_NAMED),
      ...(leftOut.includes(student.key) ? ['This file could not be compared with the rest of the class.'] : []),
    ];
    if (concerns.length === 0) return student;
    return { ...student, similarTo: others, concerns: [...new Set([...student.concerns, ...concerns])] };
  });
}

function alike(others: { name: string }[]): string {
  const whose =
    others.length === 1 ? `that of ${others[0].name}` : `those of ${counted(others.length, 'other student')}`;
  return `This file is much like ${whose}. There may be a good reason, so Lights On takes no points off for it.`;
}
