import { folded } from '../../../shared/grading/fold';
import type { Marks } from '../../../shared/grading/student';
import type { Submission } from '../../../shared/grading/submission';
import type { Enrolled } from './gradebook';

const squashed = (name: string): string => folded(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** `Doe, Jane` as a folder might be named: `doe_jane`, `Jane Doe`, or the login. */
function spellingsOf({ name, login }: Enrolled): Set<string> {
  const spellings = [name, name.split(',').reverse().join(''), login.split('@')[0]];
  return new Set(spellings.map(squashed).filter(Boolean));
}

/**
 * Each submission's student in the gradebook, by its key. Canvas's go by id. Others go by name, and only where one
 * name fits one student: a grade given to the wrong person is worse than one left for the teacher, whose
 * `marks` then go ahead of any name.
 */
export function matchStudents(
  submissions: Submission[],
  enrolled: Enrolled[],
  marks: Record<string, Marks> = {},
): Map<string, Enrolled> {
  const byId = new Map(enrolled.map((student) => [student.id, student]));
  const bySpelling = new Map<string, Enrolled[]>();
  for (const student of enrolled) {
    for (const spelling of spellingsOf(student))
      bySpelling.set(spelling, [...(bySpelling.get(spelling) ?? []), student]);
  }

  const settled = new Set(submissions.map(({ key }) => marks[key]?.enrolledId));
  const claims = submissions.flatMap(({ key, origin, userId, name }) => {
    const id = origin === 'canvas' ? userId : marks[key]?.enrolledId;
    const named = origin === 'anonymous' ? [] : (bySpelling.get(squashed(name)) ?? []);
    const isFree = !named.some((student) => settled.has(student.id));
    const fits = id !== undefined ? [byId.get(id)] : isFree ? named : [];
    return fits.length === 1 && fits[0] ? [{ key, origin, student: fits[0] }] : [];
  });
  const claimCounts = new Map<Enrolled, number>();
  for (const { student } of claims) claimCounts.set(student, (claimCounts.get(student) ?? 0) + 1);
  const sure = claims.filter(({ origin, student }) => origin === 'canvas' || claimCounts.get(student) === 1);
  return new Map(sure.map(({ key, student }) => [key, student]));
}
