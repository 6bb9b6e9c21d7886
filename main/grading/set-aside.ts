// Work that the teacher has found to be nobody's, such as a hand-in under a mistyped name. Nothing of it is deleted.
import type { Stray } from '../../shared/grading/submission';
import type { ClassRecord } from './class-record';
import type { Proposed } from './saved/proposal';

const KEPT = 'The files and your marks are kept. They are listed under Not graded, where you can put them back.';

/** The change that takes a submission out of the table and the grades, or puts it back. */
export function settingAside(key: string, isSetAside: boolean): Proposed {
  const setAside = isSetAside || undefined;
  return {
    ...(isSetAside
      ? { what: 'Set work aside', action: 'Set aside', notes: [KEPT] }
      : { what: 'Put work back', action: 'Put back' }),
    change: (record) => ({ ...record, marks: { ...record.marks, [key]: { ...record.marks[key], setAside } } }),
  };
}

/** Every file that belongs to no student. */
export function straysOf({ submissions, marks, strays }: ClassRecord): Stray[] {
  const setAside = submissions
    .filter(({ key }) => marks[key]?.setAside)
    .flatMap(({ key, name: student, files }) =>
      files.map(({ path, name }): Stray => {
        const reason = `It was handed in as “${student}”, and you set it aside.`;
        return { kind: 'other', path, name, reason, key };
      }),
    );
  return [...setAside, ...strays];
}
