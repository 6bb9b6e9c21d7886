import { wordingText } from '../../../shared/grading/file-marks';
import type { Course } from '../../../shared/course/course';
import type { Conflict } from '../../../shared/grading/proposal';
import type { Marks } from '../../../shared/grading/student';
import { markName } from '../saved/mark-words';
import type { Clash, Item } from './merge-marks';

type ValueOf<Field extends keyof Marks> = NonNullable<Marks[Field]>;

/** What each fix changed, by the hash of the copy. Two fixes can be told apart in no other way. */
export type FixChanges = ReadonlyMap<string, string>;

function valueText({ field, value }: Item, fixes: FixChanges): string {
  if (value === undefined) return 'none';
  if (field === 'checkPoints') return String((value as ValueOf<'checkPoints'>[string]).points);
  if (field === 'attempt') return 'an earlier attempt';
  if (field === 'fix') {
    const { deduction, hash } = value as ValueOf<'fix'>;
    return `Less ${deduction}. ${fixes.get(hash) ?? ''}`;
  }
  if (field === 'notes') {
    const note = value as ValueOf<'notes'>[number];
    return `${note.line ? `Line ${note.line}: ` : ''}${wordingText(note)}`;
  }
  return value === true ? 'yes' : String(value) || 'nobody';
}

export function clashWords(
  { ours, theirs }: Clash,
  course: Course,
  fixes: FixChanges,
): Pick<Conflict, 'about' | 'ours' | 'theirs'> {
  const title = [...course.checks, ...course.handMarked].find(({ id }) => id === theirs.id)?.title;
  return { about: title ?? markName(theirs.field), ours: valueText(ours, fixes), theirs: valueText(theirs, fixes) };
}
