import type { UnscoredCheck } from '../../shared/course/course';
import { explain } from '../../shared/python/explain';
import { casesChecker } from './cases';
import type { Checker, Checkers } from './check';
import { findGames } from './game';
import type { Loaded } from './protocol';
import { isNamed2d, isNamedComputer, ROLES } from './roles';
import type { StudentProgram } from './student-program';
import { survey } from './survey';
import { endingText } from './values';
import { fail, missing, type Verdict } from './verdicts';

const files = import.meta.glob<Checkers>('./*.check.ts', { eager: true, import: 'CHECKERS' });
const CHECKERS: Checkers = Object.fromEntries(Object.values(files).flatMap((checkers) => Object.entries(checkers)));

/** For a check that found nothing to try. A function that is there but could not be loaded or called has failed. */
function absence({ about }: Checker, { definitions, skipped }: Loaded): Verdict {
  const fits =
    typeof about === 'string'
      ? ROLES[about]
      : 'names' in about
        ? (name: string) => about.names.includes(name)
        : (name: string) => isNamedComputer(name) && isNamed2d(name) === (about.computer === 2);
  const broken = skipped.find(({ defines }) => defines && fits(defines));
  if (broken) {
    const { defines, line, ending } = broken;
    const advice = ending.kind === 'raised' ? explain(ending) : undefined;
    const message = `${defines} could not be loaded: line ${line} ${endingText(ending)}.`;
    // No mistake is named: their advice is about calls, and this function cannot be called.
    return { ...fail(advice ? `${message} ${advice}` : message), line };
  }
  if (typeof about !== 'string' && 'computer' in about)
    return missing(`No function lets the computer press at random on a ${about.computer === 1 ? 'row' : 'grid'}.`);
  const found = definitions.findLast(({ name }) => fits(name));
  if (!found && typeof about !== 'string') return missing(`There is no ${about.names[0]}.`);
  if (!found) return missing(`There is no ${about}, and no function under another name does its work.`);
  if (found.stub) return missing(`${found.name} has no body yet.`);
  return { ...fail(`${found.name} should take one argument, but takes ${found.required}.`), line: found.line };
}

/** Runs the checks in their order, on a file that has been loaded. */
export async function runChecks(
  program: StudentProgram,
  checks: readonly UnscoredCheck[],
): Promise<Record<string, Verdict>> {
  const candidates = await survey(program);
  const games = { 1: await findGames(program, candidates, 1), 2: await findGames(program, candidates, 2) };
  const verdicts: Record<string, Verdict> = {};
  for (const { id, cases } of checks) {
    const checker = cases ? casesChecker(cases) : CHECKERS[id];
    program.renewAllowance();
    verdicts[id] = (await checker.run({ program, candidates, games, verdicts })) ?? absence(checker, program.loaded);
  }
  return verdicts;
}
