// What the teacher sends to an assistant, and what the assistant sends back.
import { randomUUID } from 'node:crypto';
import { eachMember } from '../../../shared/grading/members';
import { InputError } from '../../../shared/input-error';
import { attemptsOf } from '../attempts';
import { type ClassRecord, pythonFilesOf } from '../class-record';
import type { Gradebook } from '../gradebook/gradebook';
import { studentsIn } from '../marking/student-in';
import { fixedProgram, programOf, programsToGrade } from '../program';
import type { SavedClass } from '../saved/saved-class';
import type { Part, SentMarks } from './marking-files';
import { gradedWork, hashesIn, packWork } from './work';

function gradebookFor({ columns, students, worksheet }: Gradebook, ids: ReadonlySet<string | undefined>): Gradebook {
  const isSent = (_: unknown, at: number): boolean => ids.has(students[at].id);
  return {
    columns,
    students: students.filter(isSent),
    worksheet: worksheet && { ...worksheet, rows: worksheet.rows.filter(isSent) },
  };
}

/** Each field is named, so that nothing about the rest of the class can go along by oversight. */
function recordFor(saved: SavedClass, keys: ReadonlySet<string>): ClassRecord {
  const { title, assignment, course, rubric, stamps, commentBank, gradebook, submissions, marks } = saved.record;
  const students = studentsIn(saved.scoring).filter(({ key }) => keys.has(key));
  const ids = new Set(students.flatMap(eachMember).map(({ gradebookId }) => gradebookId));
  const placed = students.flatMap(({ key, members = [] }) =>
    members.flatMap(({ placedBy }) => (placedBy ? [[placedBy, { group: key }] as const] : [])),
  );
  return {
    ...{ title, assignment, course, rubric, stamps, commentBank },
    gradebook: gradebook && gradebookFor(gradebook, ids),
    submissions: submissions.filter(({ key }) => keys.has(key)),
    marks: Object.fromEntries([...placed, ...Object.entries(marks).filter(([key]) => keys.has(key))]),
    strays: [],
    paused: false,
  };
}

export async function partOf(saved: SavedClass, keys: string[], assistant: string): Promise<Part> {
  const record = recordFor(saved, new Set(keys));
  if (record.submissions.length === 0) throw new InputError('Choose at least one student who has handed in.');
  const owned = record.submissions.map((submission) => {
    const files = attemptsOf(submission).flatMap(pythonFilesOf);
    return {
      name: submission.name,
      hashes: [...files.map(({ hash }) => hash), ...hashesIn(record.marks[submission.key] ?? {})],
    };
  });
  const work = await packWork(saved.store, owned, programsToGrade(record), record.stamps);
  return { partId: randomUUID(), classId: saved.id, title: saved.title, assistant, record, work };
}

/** The class that an assistant works in. */
export function copyOf({ record, work, ...origin }: Part): ClassRecord {
  return { ...record, title: `${origin.title} (${origin.assistant})`, assisting: { ...origin, base: record.marks } };
}

export async function marksOf(saved: SavedClass): Promise<SentMarks> {
  const { assisting, rubric, submissions, marks, stamps } = saved.record;
  if (!assisting) throw new InputError('This class was not sent to you by a teacher.');
  const { classId, title, assistant, base } = assisting;
  const concerns = new Map(saved.view.students.map(({ key, concerns }) => [key, concerns]));
  const students = submissions.map((submission) => {
    const { key } = submission;
    const own = marks[key] ?? {};
    return {
      key,
      graded: gradedWork(submission, own),
      concerns: concerns.get(key) ?? [],
      base: base[key] ?? {},
      marks: own,
    };
  });
  const fixes = submissions.flatMap((each) => fixedProgram(programOf(each, marks[each.key]), marks[each.key]) ?? []);
  const owned = submissions.map(({ key, name }) => ({ name, hashes: hashesIn(marks[key] ?? {}) }));
  const work = await packWork(saved.store, owned, fixes, stamps);
  return { classId, title, assistant, copyId: saved.id, savedAt: Date.now(), rubric, students, work };
}
