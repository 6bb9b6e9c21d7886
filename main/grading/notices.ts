import type { Course } from '../../shared/course/course';
import { extraPoints } from '../../shared/course/scoring';
import { aboveRubric } from '../../shared/grading/above-rubric';
import { eachMember } from '../../shared/grading/members';
import { fullMarks, scoredChecks } from '../../shared/grading/rubric';
import type { Student } from '../../shared/grading/student';
import { counted } from '../../shared/text/plural';
import type { ClassRecord } from './class-record';
import { importableOf } from './export/canvas-gradebook';
import { siteOf } from './export/destination';
import { moodleNotices } from './export/moodle-notices';
import { excusedIn } from './gradebook/gradebook';
import { overwrittenIn } from './saved/overwritten';
import { isUnmarked } from './students';

/** What a teacher should know before importing this class's grades, a sentence or two each. */
export function noticesFor(course: Course, record: ClassRecord, students: Student[]): string[] {
  const { strays, handIns, rubric } = record;
  const unmarked = students.filter((student) => isUnmarked(course, student)).length;
  const overwritten = overwrittenIn(record).length;
  return [
    overwritten > 0 &&
      `Two machines have each changed ${counted(overwritten, 'mark or setting', 'marks or settings')}, and you have not chosen between them.`,
    handIns !== undefined &&
      strays.length > 0 &&
      `${counted(strays.length, 'hand-in')} could not be opened, so somebody’s latest work may be missing.`,
    unmarked > 0 &&
      `Lines that are marked by hand count as 0 for ${counted(unmarked, 'student')}, until you mark them in Grade.`,
    ...aboveRubric(students, fullMarks(course, rubric), extraPoints(scoredChecks(course, rubric))),
    ...(siteOf(course, record) === 'moodle' ? moodleNotices : canvasNotices)(course, record, students),
  ].filter((notice) => notice !== false);
}

function canvasNotices(course: Course, { gradebook, assignment, rubric }: ClassRecord, students: Student[]): string[] {
  const graded = students.flatMap(eachMember).filter(({ score }) => score !== undefined);
  const importable = importableOf(students);
  const anonymous = graded.filter((student) => student.anonymous).length;
  const withoutId = graded.length - importable.length - anonymous;
  const column = gradebook?.columns.find(({ heading }) => heading === assignment);
  const total = fullMarks(course, rubric);
  const possible = column?.pointsPossible ?? total;
  const unplaced = students.filter(({ mayBeInGroup, marks }) => mayBeInGroup && marks.group !== '').length;
  const excusedIds = excusedIn(gradebook, assignment);
  const excused = importable.filter(({ canvasId }) => excusedIds.has(canvasId)).length;
  return [
    excused > 0 &&
      `Canvas has excused ${counted(excused, 'student')} whose score is in canvas-gradebook.csv, and the import would undo that. To keep an excuse, delete that row first.`,
    column?.graded !== undefined &&
      `Canvas already has ${counted(column.graded, 'grade')} for “${assignment}”. The import replaces the grade of everybody in canvas-gradebook.csv.`,
    unplaced > 0 &&
      `This is group work, and the group of ${counted(unplaced, 'student')} is not known. canvas-gradebook.csv leaves them out, and Canvas gives them their group’s grade unless it grades each member apart. To list them, add the CSV file from the group set’s page in Canvas.`,
    anonymous > 0 &&
      `canvas-gradebook.csv leaves out ${counted(anonymous, 'anonymous submission')}, for want of user ids. Enter those scores from results.csv.`,
    withoutId > 0 && `canvas-gradebook.csv leaves out ${counted(withoutId, 'student')} whose Canvas id is not known.`,
    importable.some(({ canvasId }) => canvasId === '') &&
      'These files carry no Canvas ids, so Canvas will have to match students by name. The course’s gradebook would supply them.',
    !!gradebook?.columns.length &&
      !column &&
      `The gradebook has no assignment “${assignment}”, so Canvas would add one.`,
    possible !== total && `Canvas has this assignment out of ${possible}, but the rubric is out of ${total}.`,
  ].filter((notice) => notice !== false);
}
