import { hasFeedback, type Student } from './student';

/** Those who handed in and have nothing to be returned to them, by the reason, which is a sentence. */
export function withoutFeedback(students: Student[]): Map<string, Student[]> {
  const byReason = new Map<string, Student[]>();
  for (const student of students) {
    const { assessment } = student;
    if (assessment.kind === 'absent' || hasFeedback(student)) continue;
    const reason = assessment.kind === 'set-aside' ? assessment.reason : 'The file has not been checked yet.';
    byReason.set(reason, [...(byReason.get(reason) ?? []), student]);
  }
  return byReason;
}
