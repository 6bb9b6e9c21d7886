import type { Course } from '../../../shared/course/course';
import { fullMarks } from '../../../shared/grading/rubric';
import type { Student } from '../../../shared/grading/student';
import { counted } from '../../../shared/text/plural';
import type { ClassRecord } from '../class-record';
import { numberIn } from '../gradebook/parse-worksheet';
import { byRow, heldScore } from './moodle-worksheet';

/** What a teacher should know before uploading this class's grades to Moodle, a sentence or two each. */
export function moodleNotices(course: Course, { gradebook, rubric }: ClassRecord, students: Student[]): string[] {
  const worksheet = gradebook?.worksheet;
  if (!worksheet) {
    return [
      'Moodle takes grades back only in its own worksheet, which also says who was late. On the assignment’s Submissions page, choose Download grading worksheet, and add that.',
    ];
  }
  const { maximum, rows, gradeAt, commentAt } = worksheet;
  const total = fullMarks(course, rubric);
  const graded = byRow(students);
  const scores = gradebook.students.flatMap(({ id }, row) => {
    const score = graded.get(id)?.score;
    return score === undefined ? [] : [{ score, existing: numberIn(rows[row][gradeAt]) }];
  });
  const held = scores.filter(({ score }) => score > maximum).length;
  const replaced = scores.filter(
    ({ score, existing }) => existing !== undefined && existing !== heldScore(score, worksheet),
  );
  const strangers = students.filter(({ score, gradebookId }) => score !== undefined && !gradebookId).length;
  return [
    strangers > 0 &&
      `moodle-worksheet.csv leaves out ${counted(strangers, 'submission')} that it has no row for. A worksheet fits only its own assignment, and only the group that Moodle was showing.`,
    maximum !== total &&
      `Moodle has this assignment out of ${maximum}, but the rubric is out of ${total}. The scores are not scaled, so change one of the two.`,
    held > 0 &&
      `Moodle skips a grade above the maximum, so the worksheet holds ${counted(held, 'student')} to ${maximum}. The feedback and the results keep the full score.`,
    replaced.length > 0 &&
      `Moodle already has another grade for ${counted(replaced.length, 'student')}, which this one replaces. If its preview calls them modified more recently, upload again and tick the box that allows that.`,
    commentAt === undefined &&
      'The worksheet has no column for comments, because the assignment has Feedback comments switched off. The feedback is in feedback.zip.',
  ].filter((notice) => notice !== false);
}
