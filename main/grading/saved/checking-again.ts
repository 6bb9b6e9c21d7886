// A class keeps the scores that it was given until the teacher has seen what a newer checker, or another course, would
// change. Both sets of reports stay on disk, and the record says which come first, so the choice can be undone.
import type { Course } from '../../../shared/course/course';
import type { Student } from '../../../shared/grading/student';
import type { CheckingAgain, ScoreChange } from '../../../shared/grading/view';
import { CHECKER_REVISION } from '../../checks/revision';
import { isChecked } from '../batch';
import type { ClassRecord } from '../class-record';
import { programsToGrade } from '../program';
import { partsOf, stampOf } from '../stamp';
import { type Findings, studentsOf } from '../students';

function changesBetween(before: Student[], after: Student[]): ScoreChange[] {
  // Both are in the same order, which no finding affects.
  return before.flatMap(({ key, score, concerns }, at) => {
    const newConcerns = after[at].concerns.filter((concern) => !concerns.includes(concern));
    const isChanged = score !== after[at].score || newConcerns.length > 0;
    return isChanged ? [{ key, from: score, to: after[at].score, newConcerns }] : [];
  });
}

/** `standing` are the findings that count, and `fresh` those that this checker has made for this course. */
export function checkingAgainOf(
  course: Course,
  record: ClassRecord,
  standing: Findings,
  fresh: Findings,
): CheckingAgain | undefined {
  const stamp = stampOf(course);
  const programs = programsToGrade(record);
  const outdated = programs.flatMap(({ key }) => standing.get(key)?.stamp ?? []).filter((other) => other !== stamp);
  if (outdated.length === 0)
    return record.stamps[0] === stamp && record.stamps.length > 1 ? { kind: 'accepted' } : undefined;
  const because = outdated.some((other) => partsOf(other).revision !== CHECKER_REVISION) ? 'checker' : 'course';
  if (!programs.every(({ key }) => isChecked(fresh.get(key)))) return { kind: 'offered', because };
  const changes = changesBetween(studentsOf(course, record, standing), studentsOf(course, record, fresh));
  return { kind: 'ready', changes };
}

/** The class with this stamp's reports first. Whoever has a new concern is to be looked at again. */
export function withAccepted(record: ClassRecord, stamp: string, changes: ScoreChange[]): ClassRecord {
  const marks = { ...record.marks };
  for (const { key, newConcerns } of changes) {
    if (newConcerns.length > 0 && marks[key]?.seen) marks[key] = { ...marks[key], seen: undefined };
  }
  return { ...record, marks, stamps: [stamp, ...record.stamps.filter((other) => other !== stamp)] };
}

export function withAcceptanceUndone({ stamps: [accepted, ...earlier], ...record }: ClassRecord): ClassRecord {
  return { ...record, stamps: [...earlier, accepted] };
}
