// A student's code stays in the editor when the course changes, since a teacher's new file is mostly the same lab.
// Where the starter differs, they choose: to go on with that code, or to set it aside until its course is back.
import { createHash } from 'node:crypto';
import type { Course } from '../../shared/course/course';
import { DEFAULT_COURSE } from '../course/default-course';
import { CODE, type Code } from './section';

type Starter = Pick<Course, 'starter' | 'fileName'>;

const unnamed = ({ starter, fileName }: Starter): string => starter.replace(`# ${fileName}`, '');

/** Empty for the default course's, so that a release which rewords it asks nobody anything. */
function idOf(course: Starter): string {
  const text = unnamed(course);
  return text === unnamed(DEFAULT_COURSE) ? '' : createHash('sha256').update(text).digest('hex').slice(0, 12);
}

/** Whether the student has still to choose. */
export const isFromOtherStarter = ({ starters }: Code, course: Starter): boolean => !starters.includes(idOf(course));

/** The work that was set aside for this starter, or else none at all, in place of the present work. */
export function switchedTo({ setAside, history, ...present }: Code, course: Starter): Code {
  const id = idOf(course);
  const earlier = setAside.find(({ starters }) => starters.includes(id));
  const others = [...setAside.filter((work) => work !== earlier), ...(present.file ? [present] : [])];
  return { ...CODE.empty(), starters: [id], ...earlier, setAside: others, history };
}

export const carriedOver = (code: Code, course: Starter): Code => ({
  ...code,
  starters: [...code.starters, idOf(course)],
});

/** The same value, unless there is something to switch to and nothing to ask. */
export function forStarter(code: Code, course: Starter): Code {
  const id = idOf(course);
  const isClear = !code.file || code.setAside.some(({ starters }) => starters.includes(id));
  return isClear && isFromOtherStarter(code, course) ? switchedTo(code, course) : code;
}
