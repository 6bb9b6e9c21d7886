// Files that the checks say nothing fair about, each called what it is.
import type { Unjudged } from '../../../shared/checks/report';
import type { Lab } from '../../../shared/course/lab';
import type { ContentKind } from '../../system/file-kind';
import { hasRole } from '../finding/roles';
import type { Verdict } from '../judging/verdicts';
import type { StudentProgram } from '../running/student-program';
import { isSyntaxError } from './causes';

const FOR_A_PERSON = 'The checks cannot judge it, so a person has to.';

const UNDER_ANOTHER_NAME: Record<Exclude<ContentKind, 'empty' | 'text'>, string> = {
  notebook: 'a Jupyter notebook under another name',
  pdf: 'a PDF under another name',
  document: 'a Word file or the like under another name',
  'web page': 'a web page under another name',
  binary: 'a binary file',
};

const notPython = (what: string): Unjudged => ({
  kind: 'not-python',
  message: `This is ${what}, and not a Python file. ${FOR_A_PERSON}`,
});

/** A file that is not worth starting Python for. */
export function noProgram(kind: ContentKind): Unjudged | undefined {
  if (kind === 'empty') return { kind, message: 'This file is empty.' };
  return kind === 'text' ? undefined : notPython(UNDER_ANOTHER_NAME[kind]);
}

/** Says so if nothing in a file could be tried, and a score of 0 would misdescribe it. */
export function nothingToJudge(
  { loaded, prepared }: StudentProgram,
  lab: Lab,
  verdicts: Verdict[],
): Unjudged | undefined {
  if (verdicts.some(({ status }) => status !== 'missing')) return undefined;
  const { definitions, imports, skipped } = loaded;
  if (definitions.length === 0 && prepared.transcripts.length > 0)
    return notPython('a saved shell session, such as IDLE’s');
  if (prepared.turtleWindow) {
    return { kind: 'turtle', message: `This file has the turtle lab’s window, but not its text game. ${FOR_A_PERSON}` };
  }
  // The text is searched, since the lab may be there in a form that did not load.
  const names = Array.from(prepared.mask.matchAll(/\bdef +(\w+)/g), ([, name]) => name);
  const isOurs = (name: string): boolean => /evolve|setnew/i.test(name) || hasRole(name);
  if (lab === 'mutate' || imports.includes('csplot') || names.some(isOurs)) return undefined;
  if (names.length + imports.length === 0 && skipped.some(({ ending }) => isSyntaxError(ending))) {
    return { kind: 'not-python', message: `This file does not read as Python. ${FOR_A_PERSON}` };
  }
  return { kind: 'other-program', message: `This file has nothing of the Lights On lab in it. ${FOR_A_PERSON}` };
}
