import { MISTAKES } from '../../shared/checks/mistakes';
import type { Course } from '../../shared/course/course';
import { eachMember } from '../../shared/grading/members';
import { fullMarks } from '../../shared/grading/rubric';
import type { Student } from '../../shared/grading/student';
import { summarise } from '../../shared/grading/summary';
import { counted, grouped } from '../../shared/text/plural';
import type { ClassRecord } from './class-record';
import { allOutputsOf } from './export/destination';
import { printable } from './intake/entry';
import { noticesFor } from './notices';

const MISTAKES_SHOWN = 5;

/** What `lights-on grade` prints when it is done. */
export function classReportText(course: Course, record: ClassRecord, students: Student[], out: string): string {
  const everybody = students.flatMap(eachMember);
  const { scores, average, mistakes } = summarise(everybody);
  const figures = average
    ? ` Mean ${average.mean}, median ${average.median}, out of ${fullMarks(course, record.rubric)}.`
    : '';
  const unusedFiles = [
    ...students.flatMap(({ files }) => files.filter(({ use }) => use !== 'graded')),
    ...record.strays,
  ];
  const absent = students.filter(({ assessment }) => assessment.kind === 'absent');
  return [
    [`Graded ${grouped(scores.length)} of ${counted(everybody.length, 'student')}.${figures}`],
    listed(
      'To look at',
      students.flatMap(({ name, concerns }) => concerns.map((concern) => `${name}: ${concern}`)),
    ),
    listed(
      'Files not graded',
      unusedFiles.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    listed(
      'Not handed in',
      absent.map(({ name }) => name),
    ),
    listed(
      'Commonest mistakes',
      mistakes
        .slice(0, MISTAKES_SHOWN)
        .map(({ mistake, students }) => `${MISTAKES[mistake].title}: ${counted(students.length, 'student')}`),
    ),
    listed('Before you import', noticesFor(course, record, students)),
    [`Wrote ${allOutputsOf(record).join(', ')} to ${out}`],
  ]
    .filter((section) => section.length > 0)
    .map((section) => section.map(printable).join('\n'))
    .join('\n\n');
}

function listed(heading: string, items: string[]): string[] {
  return items.length > 0 ? [`${heading}:`, ...items.map((item) => `  ${item}`)] : [];
}
