import type { Student } from '../../../shared/grading/student';
import { InputError } from '../../../shared/input-error';
import { type Program, programOf } from '../program';
import type { Scoring } from '../saved/differences';
import { studentsOf } from '../students';

export const studentsIn = ({ course, record, findings }: Scoring): Student[] => studentsOf(course, record, findings);

export function studentIn(scoring: Scoring, key: string): Student {
  const student = studentsIn(scoring).find((each) => each.key === key);
  if (!student) throw new InputError('That student is no longer in this class.');
  return student;
}

export function programIn({ submissions, marks }: Scoring['record'], key: string): Program | undefined {
  const submission = submissions.find((each) => each.key === key);
  return submission && programOf(submission, marks[key]);
}
