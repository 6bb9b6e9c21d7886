import type { Mistake } from '../../shared/checks/mistakes';
import { folded } from '../../shared/grading/fold';
import { needsLook, type Student } from '../../shared/grading/student';

export type SortKey = 'name' | 'section' | 'notes' | 'score' | `check:${string}`;
export interface Sort {
  by: SortKey;
  descending: boolean;
}

export type Group = 'all' | 'look' | 'alike' | 'late' | 'absent';
export const GROUPS: Record<Group, { label: string; holds(student: Student): boolean }> = {
  all: { label: 'All', holds: () => true },
  look: { label: 'To look at', holds: needsLook },
  alike: { label: 'Much alike', holds: ({ similarTo = [] }) => similarTo.length > 0 },
  late: { label: 'Late', holds: ({ late }) => late },
  absent: { label: 'Not handed in', holds: ({ assessment }) => assessment.kind === 'absent' },
};

export interface Filter {
  group: Group;
  search: string;
  mistake?: Mistake;
}

export const shownName = ({ name, alias }: Student, hidden: boolean): string => (hidden ? alias : name);

/** By key, for those who share a name: the first of their ID, section and file in which they all differ. */
export function namesakeDetails(students: Student[], hidden: boolean): Map<string, string> {
  if (hidden) return new Map();
  const ways: ((student: Student) => string)[] = [
    ({ userId }) => userId && `ID ${userId}`,
    ({ section }) => section,
    ({ file }) => file,
  ];
  const byName = new Map<string, Student[]>();
  for (const student of students) {
    const name = folded(student.name);
    byName.set(name, [...(byName.get(name) ?? []), student]);
  }
  const namesakes = [...byName.values()].filter(({ length }) => length > 1);
  return new Map(
    namesakes.flatMap((same) => {
      const detailOf = ways.find((way) => new Set(same.map(way)).size === same.length);
      return same.map((student) => [student.key, detailOf?.(student) ?? student.key]);
    }),
  );
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** The table's rows. With names hidden, neither searching nor the order gives one away. */
export function rowsOf(students: Student[], filter: Filter, sort: Sort, hidden: boolean): Student[] {
  const words = folded(filter.search).split(/[\s,]+/);
  const isFound = (student: Student): boolean => {
    const names = [student, ...(student.members ?? [])].map(({ name }) => name).join(' ');
    const text = folded(hidden ? student.alias : `${names} ${student.userId} ${student.section}`);
    return words.every((word) => text.includes(word));
  };
  const madeMistake = ({ assessment }: Student): boolean =>
    !filter.mistake ||
    (assessment.kind === 'checked' &&
      Object.values(assessment.verdicts).some(({ mistake }) => mistake === filter.mistake));

  const byName = (a: Student, b: Student): number => compare(shownName(a, hidden), shownName(b, hidden));
  const byColumn = (a: Student, b: Student): number => {
    if (sort.by === 'name') return byName(a, b);
    return sort.by === 'section' ? compare(a.section, b.section) : rankOf(a, sort.by) - rankOf(b, sort.by);
  };
  return students
    .filter((student) => GROUPS[filter.group].holds(student) && madeMistake(student) && isFound(student))
    .sort((a, b) => byColumn(a, b) * (sort.descending ? -1 : 1) || byName(a, b));
}

/** Low is what a teacher wants to see first. */
function rankOf(student: Student, by: Exclude<SortKey, 'name' | 'section'>): number {
  const { assessment, score, fileChanged, late } = student;
  if (by === 'score') return score ?? -1;
  if (by === 'notes') return [needsLook(student), fileChanged, assessment.kind !== 'checked', late, true].indexOf(true);
  return assessment.kind === 'checked'
    ? ['fail', 'missing', 'pass'].indexOf(assessment.verdicts[by.slice('check:'.length)].status)
    : 3;
}

/** Canvas starts every section's name with the course's, so a narrow column shows only the words that tell them apart. */
export function shortSections(sections: readonly string[]): Map<string, string> {
  const names = [...new Set(sections)].filter(Boolean);
  const words = names.map((name) => name.split(/(?<=[\s_-])/));
  let shared = 0;
  while (names.length > 0 && words.every((own) => shared + 1 < own.length && own[shared] === words[0][shared]))
    shared++;
  return new Map(names.map((name, index) => [name, words[index].slice(shared).join('')]));
}
