// Where a class's grades go, and so which files its export has.
import type { Course } from '../../../shared/course/course';
import { eachMember } from '../../../shared/grading/members';
import { OUTPUT_NAMES, type OutputName, type Site } from '../../../shared/grading/outputs';
import type { Student } from '../../../shared/grading/student';
import type { ClassView } from '../../../shared/grading/view';
import type { ClassRecord } from '../class-record';
import { importableOf } from './canvas-gradebook';
import { byRow } from './moodle-worksheet';

/** By the gradebook, or else by the zip, or else by where the course has students hand in. */
export function siteOf({ handIn }: Course, { gradebook, submissions }: ClassRecord): Site {
  if (gradebook) return gradebook.worksheet ? 'moodle' : 'canvas';
  const origin = submissions.find(({ origin }) => origin !== 'plain')?.origin;
  return (origin ? origin === 'moodle' : /moodle/i.test(handIn.site)) ? 'moodle' : 'canvas';
}

/** What the command writes. Scripts count on the four, whatever the site. */
export function allOutputsOf({ gradebook }: ClassRecord): OutputName[] {
  return gradebook?.worksheet ? ['moodle-worksheet.csv', ...OUTPUT_NAMES] : [...OUTPUT_NAMES];
}

/** What the window writes. */
export function fittingOutputsOf(course: Course, record: ClassRecord): OutputName[] {
  const isMoodle = siteOf(course, record) === 'moodle';
  return allOutputsOf(record).filter((name) => !isMoodle || name !== 'canvas-gradebook.csv');
}

export function destinationOf(course: Course, record: ClassRecord, students: Student[]): ClassView['destination'] {
  const site = siteOf(course, record);
  const { headings = [], gradeAt = 0 } = record.gradebook?.worksheet ?? {};
  const importable =
    site === 'moodle'
      ? [...byRow(students).values()].filter(({ score }) => score !== undefined)
      : importableOf(students);
  return {
    site,
    files: fittingOutputsOf(course, record),
    importable: importable.length,
    students: students.flatMap(eachMember).length,
    column: headings.at(gradeAt),
  };
}
