import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** One spelling for names that look the same, with no control characters. */
export function tidyName(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
}

/** A name that someone typed, or why it will not do. */
export function checkedName(typed: string, taken: readonly string[]): string {
  const name = tidyName(typed);
  if (!/[^\p{Cf}\p{M} ]/u.test(name)) throw new InputError('Type a name first.');
  if ([...name].length > LIMITS.profileNameLength) {
    throw new InputError(`A name can have up to ${LIMITS.profileNameLength} characters.`);
  }
  if (taken.some((other) => sameName(other, name))) throw new InputError(`There is already a profile named ${name}.`);
  return name;
}

/** The name itself if it is free, or else "Name (2)", "Name (3)" and so on. */
export function freeName(name: string, taken: readonly string[]): string {
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const stem = copy === 1 ? name : name.replace(/ \(\d+\)$/, '');
    const candidate = [...stem].slice(0, LIMITS.profileNameLength - suffix.length).join('') + suffix;
    if (!taken.some((other) => sameName(other, candidate))) return candidate;
  }
}
