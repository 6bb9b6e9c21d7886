import type { Feedback } from '../../../shared/classroom/feedback';
import { codeOf } from '../../../shared/classroom/names';
import { outOf } from '../../../shared/course/scoring';
import { hasFeedback } from '../../../shared/grading/student';
import { InputError } from '../../../shared/input-error';
import type { Sender } from '../../classroom/folder/messages';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { FEEDBACK } from '../../classroom/topics';
import { pythonFilesOf } from '../class-record';
import { isFileOf, type TakenHandIn } from '../intake/hand-ins';
import { type GradedClass, scoredCourse, workOf } from './export-class';
import { remarksOn, scoreText } from './feedback-text';

/**
 * Seals each grade to the profile that handed the work in, so a pair's two go to one. A name is only a claim, and is
 * never what a grade is addressed by. Gives the number of students. `opened` must not be polling.
 */
export async function returnFeedback(graded: GradedClass, opened: OpenedClass): Promise<number> {
  const { submissions, handIns = [] } = graded.record;
  const course = scoredCourse(graded);
  const byProfile = new Map<string, { to: Sender; grades: Feedback[] }>();
  for await (const { student, file, report, quoted } of workOf(graded)) {
    const submission = submissions.find(({ key }) => key === student.key);
    const [own, marked] = [submission && pythonFilesOf(submission).at(0), file].map(
      (each): TakenHandIn | undefined => each && handIns.find((handIn) => isFileOf(each, handIn)),
    );
    if (!own || !marked || own.classId !== opened.info.id) continue;
    if (!hasFeedback(student)) continue;
    const parcel = byProfile.get(own.from.id) ?? { to: own.from, grades: [] };
    byProfile.set(own.from.id, parcel);
    parcel.grades.push({
      name: submission?.name ?? student.name,
      scoreText: scoreText(student, outOf([...course.checks, ...course.handMarked])),
      receipt: codeOf(marked.receipt),
      comment: student.marks.comment,
      remarks: remarksOn(student, report, course),
      change: quoted.change.length > 0 ? quoted.change : undefined,
      report: student.assessment.kind === 'checked' ? report : undefined,
    });
  }
  for (const { to, grades } of byProfile.values()) opened.post(FEEDBACK, grades, to);
  const state = await opened.exchange.round();
  if (state.kind !== 'present') {
    throw new InputError(`Not all of the feedback is in ${opened.folder}, because ${state.why}. Return it again.`);
  }
  return [...byProfile.values()].reduce((sum, { grades }) => sum + grades.length, 0);
}
