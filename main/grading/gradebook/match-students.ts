import { folded } from '../../../shared/grading/fold';
import type { Marks } from '../../../shared/grading/student';
import type { Submission } from '../../../shared/grading/submission';
import type { Enrolled } from './gradebook';

export const squashed = (name: string): string => folded(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** `Doe, Jane` as a folder might be named: `doe_jane`, `Jane Doe`, or the login. */
function spellingsOf({ name, login }: Enrolled): Set<string> {
  const spellings = [name, name.split(',').reverse().join(''), login.split('@')[0]];
  return new Set(spellings.map(squashed).filter(Boolean));
}

/** Canvas runs a name together, and Moodle takes out only what a file's name cannot hold. */
function groupKey(name: string, { participation }: Enrolled): string {
  return participation ? name.toLowerCase().replace(/[\s_&<>"`|':\\/]/g, '') : squashed(name);
}

export function isNamedAfterGroup({ origin, name }: Submission, student: Enrolled): boolean {
  const isOfSite = origin === (student.participation ? 'moodle' : 'canvas');
  return isOfSite && student.group !== undefined && groupKey(name, student) === groupKey(student.group, student);
}

/**
 * The rows of Moodle's worksheet that a submission from Moodle may be: one for each group of its name, or else the one
 * with its number. Never one with its name alone, since the worksheet of another assignment has the same names.
 */
function participantsFor(
  submission: Submission,
  firstOfGroups: Enrolled[],
  numbered: Enrolled | undefined,
): Enrolled[] {
  const groups = firstOfGroups.filter((student) => isNamedAfterGroup(submission, student));
  if (groups.length > 0 || !numbered) return groups;
  // A group's number may be a participant's too. Before Moodle 4.1 each member had a copy, under both names.
  const name = squashed(submission.name);
  const isTheirs = numbered.group === undefined || name.includes(squashed(numbered.name.replace(/\d+$/, '')));
  return isTheirs ? [numbered] : [];
}

/**
 * Each submission's student in the gradebook, by its key, and for a group one of its members. The site's own go by id.
 * Others go by name, and only where one name fits one student: a grade given to the wrong person is worse than one left for the teacher, whose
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

  const isWorksheet = enrolled.some(({ participation }) => participation);
  const firstOfGroups = [...new Map(enrolled.toReversed().map((student) => [student.group, student])).values()];
  const settled = new Set(submissions.map(({ key }) => marks[key]?.enrolledId));
  const claims = submissions.flatMap((submission) => {
    const { key, origin, userId, name } = submission;
    if (isWorksheet && origin !== 'plain') {
      const rows = origin === 'moodle' ? participantsFor(submission, firstOfGroups, byId.get(userId)) : [];
      return rows.length === 1 ? [{ key, origin, student: rows[0] }] : [];
    }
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
