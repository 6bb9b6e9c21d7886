// Whose a loose file is, when its own name does not say: thirty files from one stick are all called alike.
import { nameIn } from '../../../shared/classroom/name-line';
import { folded } from '../../../shared/grading/fold';
import { LIMITS } from '../../../shared/limits';
import { tidyName } from '../../profiles/profile-name';
import { namePattern } from '../name-pattern';

/** What file managers, in several languages, and students add to a name, and what the app calls a first profile. */
const NOBODY = new Set(
  `copy of kopie von van copie de copia di kopia kopi копия копія コピー 副本 복사본 another new folder untitled
   final v version fixed done my main lab hw homework lights on lightson py txt student recovered profile`
    .split(/\s+/)
    .map(folded),
);

/** Whether the name of a file, a folder or a profile is nobody's. A long number may be a student's id. */
export function saysNothing(name: string, fileName: string): boolean {
  const rest = folded(name).replace(new RegExp(namePattern(fileName), 'gi'), ' ');
  return !/\d{3}/.test(rest) && (rest.match(/[\p{L}\p{M}]+/gu) ?? []).every((word) => NOBODY.has(word));
}

/** The student on a file's `# Name:` line, or both of a pair. A comma is no sign of a pair: `Doe, Jane`. */
export function signersOf(source: string): string[] {
  const names = tidyName(nameIn(source) ?? '').split(/ and |[&+;]/i);
  return names
    .map((name) => name.replace(/,\s*$/, '').trim().slice(0, LIMITS.studentNameLength))
    .filter((name) => /\p{L}/u.test(name))
    .slice(0, 3);
}
