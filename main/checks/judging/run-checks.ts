import type { UnscoredCheck } from '../../../shared/course/course';
import { InputError } from '../../../shared/input-error';
import { linesOf } from '../../python/source/mask';
import type { Definition } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { casesChecker } from './cases';
import type { Checker, Checkers, Evidence } from './checker';
import { fail, missing, type Verdict } from './verdicts';

const files = import.meta.glob<Checkers>('./*.check.ts', { eager: true, import: 'CHECKERS' });
const CHECKERS = new Map(Object.values(files).flatMap((checkers) => Object.entries(checkers)));

export function checkerOf({ id, cases }: UnscoredCheck): Checker {
  const checker = cases ? casesChecker(cases) : CHECKERS.get(id);
  if (checker) return checker;
  throw new InputError(`The check “${id}” has no cases, and is not one of the lab’s own.`);
}

/** For a check that found nothing to try. A function that is there but could not be loaded or called has failed. */
function absence({ isAbout, absent }: Checker, { program: { loaded } }: Evidence): Verdict {
  const broken = loaded.skipped.flatMap(({ binds }) => binds).find(isAbout);
  if (broken) {
    const message = `name '${broken}' is not defined`;
    return fail(`${broken} could not be loaded.`, { ending: { kind: 'raised', type: 'NameError', message } });
  }
  const found = loaded.definitions.findLast(({ name }) => isAbout(name));
  if (found?.stub) return missing(`${found.name} has no body yet.`);
  if (!found || (found.required <= 1 && found.accepted >= 1)) return missing(absent);
  return { ...fail(`${found.name} should take one argument, but takes ${found.required}.`), line: found.line };
}

/** Work that is in the text but was never loaded is not for the checks to call missing without a word. */
function unloadedWork({ isAbout }: Checker, { prepared, loaded }: StudentProgram): string[] {
  const unloaded = linesOf(prepared.source.text).flatMap((text, index) => {
    const [name, line] = [/^[\s#]*def +(\w+) *\(/.exec(text)?.[1], index + 1];
    const isLoaded = (found: Definition): boolean =>
      found.name === name && found.line <= line && line <= found.lastLine;
    return name && isAbout(name) && !loaded.definitions.some(isLoaded) ? [{ name, line }] : [];
  });
  return unloaded
    .slice(-1)
    .map(
      ({ name, line }) =>
        `The ${name} of line ${line} is commented out, or is inside something else, so it could not be checked.`,
    );
}

async function runCheck(check: UnscoredCheck, evidence: Evidence): Promise<Verdict> {
  const { program } = evidence;
  const checker = checkerOf(check);
  program.renewAllowance();
  const verdict = (await checker.run(evidence)) ?? absence(checker, evidence);
  const concerns = [
    ...(verdict.concerns ?? []),
    ...(verdict.status === 'missing' ? unloadedWork(checker, program) : []),
    ...(program.ranOut ? [`The code is so slow that “${check.title}” was tried on fewer cases than usual.`] : []),
  ];
  return { ...verdict, concerns };
}

/** Runs the checks in their order. */
export async function runChecks(
  checks: readonly UnscoredCheck[],
  found: Omit<Evidence, 'verdicts'>,
): Promise<Record<string, Verdict>> {
  const verdicts: Record<string, Verdict> = {};
  for (const check of checks) verdicts[check.id] = await runCheck(check, { ...found, verdicts });
  return verdicts;
}
