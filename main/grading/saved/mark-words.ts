import type { Marks } from '../../../shared/grading/student';

const NAMES = new Map(
  Object.entries({
    score: 'Score',
    byHand: 'Lines marked by hand',
    checkPoints: 'Points of a check',
    comment: 'Comment',
    notes: 'Comments on the code',
    fix: 'Fix',
    latenessExcused: 'Excuse for lateness',
    file: 'File to grade',
    attempt: 'Attempt to grade',
    enrolledId: 'Match in the gradebook',
    group: 'Group',
    setAside: 'Setting aside',
    seen: 'Looked at',
  }),
);

/** What the teacher would call a field of `Marks`. */
export const markName = (field: string): string => NAMES.get(field) ?? 'Marks';

/** The name of the step that sets these marks. */
export function wordsFor(marks: Marks): string {
  if (marks.score !== undefined) return `Score of ${marks.score}`;
  return markName(Object.keys(marks)[0]);
}
