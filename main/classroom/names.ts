import * as v from 'valibot';
import type { Names } from '../../shared/classroom/names';
import { folded } from '../../shared/grading/fold';
import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { tidyName } from '../profiles/profile-name';

const NameSchema = v.pipe(v.string(), v.transform(tidyName), v.nonEmpty(), v.maxLength(LIMITS.studentNameLength));
export const NamesSchema = v.object({ name: NameSchema, partner: v.optional(NameSchema) });

const wordsOf = (name: string): string[] =>
  folded(name)
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);

/** The same for `Lovelace, Ada` and `ada lovelace`. */
export const nameKey = (name: string): string => wordsOf(name).sort().join(' ');

/** In a shorter name, one letter too often makes another person: `Ben` and `Ken`, or `Li Na` and `Li Ya`. */
const SHORTEST_WITH_A_SLIP = 9;

/** Whether `later` is `earlier` with more words, or with one slip of the keyboard put right. */
export function isCorrection(earlier: string, later: string): boolean {
  const [before, after] = [wordsOf(earlier), wordsOf(later)];
  if (before.length < after.length && before.every((word) => after.includes(word))) return true;
  let [a, b] = [before.join(' '), after.join(' ')];
  if (b.length < SHORTEST_WITH_A_SLIP) return false;
  while (a && a[0] === b[0]) [a, b] = [a.slice(1), b.slice(1)];
  while (a && a.at(-1) === b.at(-1)) [a, b] = [a.slice(0, -1), b.slice(0, -1)];
  const isSwap = a.length === 2 && b === a[1] + a[0];
  return !/\p{N}/u.test(a + b) && (isSwap || Math.max(a.length, b.length) === 1);
}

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
