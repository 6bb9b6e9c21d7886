// What a teacher would notice between a class as it is and as it would be.
import type { Course } from '../../../shared/course/course';
import { isSameWording, notesOn, wordingText } from '../../../shared/grading/file-marks';
import type { SettingChange, StudentChange } from '../../../shared/grading/proposal';
import { scoredByHand, scoredChecks } from '../../../shared/grading/rubric';
import type { Student } from '../../../shared/grading/student';
import { counted } from '../../../shared/text/plural';
import type { ClassRecord } from '../class-record';
import { type Findings, studentsOf } from '../students';
import { markName } from './mark-words';
import { isSame } from './patch';

/** All that a class's scores follow from. */
export interface Scoring {
  course: Course;
  record: ClassRecord;
  findings: Findings;
}

/** Those who would lose the score that they have come first, and those who have none last. */
export function studentChanges(before: Scoring, after: Scoring): StudentChange[] {
  const [was, now] = [before, after].map(
    ({ course, record, findings }) => new Map(studentsOf(course, record, findings).map((one) => [one.key, one])),
  );
  const inGroups = new Set([...now.values()].flatMap(({ members = [] }) => members.map(({ id }) => id)));
  const changes = [...new Map([...was, ...now]).values()].flatMap(({ key, name, gradebookId }): StudentChange[] => {
    const [old, next] = [was.get(key), now.get(key)];
    const joinsGroup = !next && gradebookId !== undefined && inGroups.has(gradebookId);
    const details = joinsGroup ? ['Now gets the score of their group.'] : detailsOf(old, next);
    if (old?.score === next?.score && details.length === 0) return [];
    const isUnchecked = next?.assessment.kind === 'waiting' && next.score === undefined;
    const comment = next?.marks.comment === old?.marks.comment ? undefined : next?.marks.comment;
    return [
      {
        key,
        name,
        from: old?.score,
        to: isUnchecked ? 'unchecked' : next?.score,
        details,
        ...(comment && { comment }),
      },
    ];
  });
  const rank = ({ from, to }: StudentChange): number => (from === undefined ? 2 : from === to ? 1 : 0);
  return changes.sort((a, b) => rank(a) - rank(b));
}

function detailsOf(old: Student | undefined, next: Student | undefined): string[] {
  if (!next) return ['No longer listed.'];
  if (!old) return [next.assessment.kind === 'absent' ? 'Listed as not handed in.' : 'New to this class.'];
  const [marks, nextMarks]: Record<string, unknown>[] = [old.marks, next.marks];
  const remarked = Object.keys({ ...marks, ...nextMarks }).filter(
    (field) =>
      field !== 'seen' && (field !== 'score' || old.score === next.score) && !isSame(marks[field], nextMarks[field]),
  );
  const isOtherFile = old.hash !== next.hash || (old.file === '') !== (next.file === '');
  const newConcerns = next.concerns.filter((concern) => !old.concerns.includes(concern));
  return [
    isOtherFile && (old.file === '' ? 'Has now handed in.' : 'Another file is graded.'),
    isOtherFile && next.marks.score !== undefined && 'The typed score stays.',
    !isOtherFile && (next.attempts ?? 1) > (old.attempts ?? 1) && 'Gains an attempt, which does not count.',
    old.late !== next.late && (next.late ? 'Now late.' : 'No longer late.'),
    old.gradebookId !== next.gradebookId &&
      (next.gradebookId ? 'Matched in the gradebook.' : 'No longer in the gradebook.'),
    remarked.length > 0 && `Changes: ${remarked.map((field) => markName(field).toLowerCase()).join(', ')}.`,
    ...newNotes(old, next),
    ...repeatedDeductions(old, next),
    ...(isOtherFile ? [] : newConcerns),
  ].filter((detail) => detail !== false);
}

function newNotes({ marks: { notes: had = [] } }: Student, { marks: { notes = [] } }: Student): string[] {
  return notes
    .filter((note) => !had.some((each) => each.id === note.id && isSameWording(each, note)))
    .map(
      (note) =>
        `${note.line ? `Comment on line ${note.line}` : 'Comment'}: ${wordingText(note)}${note.deduction ? '.' : ''}`,
    );
}

/** Two markers may each take points off for one slip, in their own words. */
function repeatedDeductions(old: Student, next: Student): string[] {
  const countOn = (student: Student, line: number): number =>
    notesOn(student).filter((note) => note.line === line && note.deduction).length;
  return [...new Set(notesOn(next).flatMap(({ line }) => line ?? []))]
    .filter((line) => countOn(next, line) > Math.max(1, countOn(old, line)))
    .map((line) => `Line ${line} would have ${countOn(next, line)} deductions.`);
}

type Settled = Pick<Scoring, 'course' | 'record'>;

/** A rubric belongs to one class, so a penalty that was set for one section is easily forgotten for the next. */
export function otherRubricNotices(open: Settled, all: ClassRecord[]): string[] {
  for (const record of all) {
    if (record.course.title !== open.record.course.title || record.submissions.length === 0) continue;
    const differences = settingChanges(open, { ...open, record: { ...open.record, rubric: record.rubric } });
    if (differences.length === 0) continue;
    const [{ about, from, to }] = differences;
    const more = differences.length > 1 ? `, and ${differences.length - 1} more` : '';
    return [
      `The class “${record.title}” has the same course but another rubric (${about}: ${to} there, ${from} here${more}). If they should match, save one rubric as a file under Rubric and set-up, and open it in the other class.`,
    ];
  }
  return [];
}

export function settingChanges(before: Settled, after: Settled): SettingChange[] {
  const [was, now] = [settingsOf(before), settingsOf(after)];
  return [...new Map([...was, ...now])]
    .map(([id, { about }]) => ({ about, from: was.get(id)?.value ?? 'none', to: now.get(id)?.value ?? 'none' }))
    .filter(({ from, to }) => from !== to);
}

function settingsOf({ course, record }: Settled): Map<string, { about: string; value: string }> {
  const { rubric, gradebook, assignment } = record;
  const { unit, amount } = rubric.latePenalty;
  const penalty = unit === 'percent' ? `${amount}%` : counted(amount, 'point');
  const settings = {
    Course: course.title,
    'Late penalty': amount === 0 ? 'none' : penalty,
    Gradebook: gradebook ? counted(gradebook.students.length, 'student') : 'none',
    Assignment: assignment,
    'Maximum grade in Moodle': String(gradebook?.worksheet?.maximum ?? 'none'),
  };
  return new Map([
    ...[...scoredChecks(course, rubric), ...scoredByHand(course, rubric)].map(
      ({ id, title, points }) => [`points ${id}`, { about: title, value: counted(points, 'point') }] as const,
    ),
    ...Object.entries(settings).map(([about, value]) => [about, { about, value }] as const),
  ]);
}
