// The values that two machines both changed, put to the teacher as a choice.
import type { Conflict } from '../../../shared/grading/proposal';
import type { Course } from '../../../shared/course/course';
import { counted } from '../../../shared/text/plural';
import type { ClassRecord } from '../class-record';
import { markName } from './mark-words';
import { valueAt, withValueAt } from './merge';
import { isSame } from './patch';
import type { Proposed } from './proposal';

const SETTINGS = new Map(
  Object.entries({
    title: 'Name of the class',
    assignment: 'Assignment',
    gradebook: 'Gradebook',
    course: 'Course',
    latePenalty: 'Late penalty',
    commentBank: 'Comment in the bank',
  }),
);

/** Those that still differ from what the class has. */
export function overwrittenIn(record: ClassRecord): NonNullable<ClassRecord['overwritten']> {
  return record.overwritten?.filter(({ path, value }) => !isSame(valueAt(record, path), value)) ?? [];
}

function aboutOf(path: string[], { checks, handMarked }: Course): string {
  const line = [...checks, ...handMarked].find(({ id }) => id === path.at(-1));
  if (line && path.length === (path[0] === 'marks' ? 4 : 3)) return line.title;
  return path[0] === 'marks' ? markName(path[2]) : (SETTINGS.get(path[0]) ?? SETTINGS.get(path[1]) ?? 'Setting');
}

function wordsOf(value: unknown): string {
  if (value === undefined || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  const { text, title, points, deduction, amount, unit, students } = value as Record<string, unknown>;
  if (Array.isArray(students)) return counted(students.length, 'student');
  const parts = [text, title, points, amount, unit, deduction ? `less ${wordsOf(deduction)}` : undefined];
  return parts.flatMap((part) => (part === undefined ? [] : wordsOf(part))).join(' ') || 'another';
}

export function choiceOfOverwritten(course: Course, record: ClassRecord): Proposed {
  const shown = overwrittenIn(record);
  const conflicts = shown.map(({ id, path, value }): Conflict => ({
    id,
    key: path[0] === 'marks' ? path[1] : undefined,
    about: aboutOf(path, course),
    ours: wordsOf(valueAt(record, path)),
    theirs: wordsOf(value),
    isComment: path[0] === 'marks' && path[2] === 'comment',
  }));
  return {
    what: 'Choose between two machines’ changes',
    conflicts,
    sides: { ours: 'Counts now', theirs: 'Set aside' },
    change(now, choices) {
      const chosen = shown.filter(({ id }) => choices[id] === 'theirs');
      const overwritten = overwrittenIn(now).filter(({ id }) => !(id in choices));
      return { ...chosen.reduce((sum, { path, value }) => withValueAt(sum, path, value), now), overwritten };
    },
  };
}
