import * as v from 'valibot';
import type { Names } from '../../shared/classroom/names';
import { folded } from '../../shared/grading/fold';
import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { tidyName } from '../profiles/profile-name';

const NameSchema = v.pipe(v.string(), v.transform(tidyName), v.nonEmpty(), v.maxLength(LIMITS.studentNameLength));
export const NamesSchema = v.object({ name: NameSchema, partner: v.optional(NameSchema) });

/** The same for `Lovelace, Ada` and `ada lovelace`. */
export const nameKey = (name: string): string =>
  folded(name)
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .sort()
    .join(' ');

/** What people type for no partner. Each would be graded as a student. */
const NO_PARTNER = ['none', 'no', 'n/a', 'na', 'nobody', 'no one', 'no partner', 'alone', 'me', 'myself'].map(nameKey);

/** The names that someone typed, or why they will not do. A blank partner is none. */
export function checkedNames(typed: Names): Names {
  const [name, partner] = [tidyName(typed.name), tidyName(typed.partner ?? '')];
  if (!nameKey(name)) throw new InputError('Type your name first.');
  if (Math.max(name.length, partner.length) > LIMITS.studentNameLength) {
    throw new InputError(`A name can have up to ${LIMITS.studentNameLength} characters.`);
  }
  if (nameKey(partner) === nameKey(name)) throw new InputError('Your partner’s name is the same as yours.');
  if (NO_PARTNER.includes(nameKey(partner))) {
    throw new InputError('If you work alone, leave your partner’s name empty. If not, give their full name.');
  }
  return nameKey(partner) ? { name, partner } : { name };
}
