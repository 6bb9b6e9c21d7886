import type { RecordedSubmission } from '../attempts';
import type { Gradebook } from './gradebook';
import { latenessOf } from './lateness';
import { matchStudents } from './match-students';

/**
 * Moodle's worksheet has only the time of the last upload. So when a later worksheet moves that time, the student's first
 * attempt remembers if the earlier one had it on time. It may be another attempt that was, which is left to the teacher.
 */
export function withOnTimeKept(
  submissions: RecordedSubmission[],
  [earlier, later]: [Gradebook | undefined, Gradebook],
  due: string | undefined,
): RecordedSubmission[] {
  if (!earlier?.worksheet || !later.worksheet) return submissions;
  const [was, now] = [earlier, later].map(({ students }) => matchStudents(submissions, students));
  return submissions.map((submission) => {
    const [before, after] = [was, now].map((matches) => matches.get(submission.key)?.participation);
    const isMoved = before?.handedIn && after?.handedIn && before.handedIn.text !== after.handedIn.text;
    if (!isMoved || latenessOf(before, due).late) return submission;
    const [first, ...others] = submission.earlier ?? [];
    return submission.earlier
      ? { ...submission, earlier: [{ ...first, wasOnTime: true }, ...others] }
      : { ...submission, wasOnTime: true };
  });
}
