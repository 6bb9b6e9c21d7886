// One file in, one report out: running/ loads it and makes calls, finding/ learns what each function is for, judging/
// carries out the checks, and reporting/ says what came of them.
import type { Report } from '../../shared/checks/report';
import type { Course } from '../../shared/course/course';
import { allChecks } from '../../shared/course/scoring';
import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { megabytes } from '../../shared/text/megabytes';
import { prepare, type Prepared } from '../python/source/prepare';
import { allAsDeclared, type FindModule, modulesOf } from '../python/source/student-files';
import { readContent } from '../system/file-kind';
import type { Encoding } from '../system/text-encoding';
import { findGames, openingOf } from './finding/game';
import { labOf } from './finding/lab';
import { survey } from './finding/survey';
import { Versions } from './finding/versions';
import { runChecks } from './judging/run-checks';
import { missing } from './judging/verdicts';
import { withTrueCause } from './reporting/causes';
import { costlyErrors, loadingConcerns, syntaxErrors } from './reporting/concerns';
import { makeReport } from './reporting/make-report';
import { loadingNotes } from './reporting/notes';
import { withOrigins } from './reporting/origins';
import { noProgram, nothingToJudge } from './reporting/unjudged';
import { redefinitions } from './reporting/warnings';
import { type Interpreters, MOST_MS_FOR_A_FILE, StudentProgram } from './running/student-program';

export interface Judging extends Interpreters {
  course: Course;
  /** The student's other files. */
  findModule?: FindModule;
}

const TOO_MANY = 'The file has too many functions, or too slow ones, for all of them to be tried.';

async function judge(
  prepared: Prepared,
  encoding: Encoding | 'declared',
  judging: Judging,
  deadline: number,
): Promise<Report> {
  const { course } = judging;
  const program = new StudentProgram(prepared, judging, deadline);
  try {
    await program.load();
    const versions = new Versions(program.loaded.definitions);
    const { candidates, isComplete } = await survey(program, versions);
    const games = { 1: await findGames(program, candidates, 1), 2: await findGames(program, candidates, 2) };
    const lab = labOf(program, games[1]);
    const verdicts = await runChecks(allChecks(course), { program, versions, candidates, games });
    for (const id in verdicts) verdicts[id] = withTrueCause(verdicts[id], program, course.starter);

    const unjudged = nothingToJudge(program, lab, Object.values(verdicts));
    const isAllPassed = course.checks.every(({ id }) => verdicts[id].status === 'pass');
    const concerns = [
      ...syntaxErrors(program),
      ...loadingConcerns(program),
      ...costlyErrors(course.checks, verdicts),
      ...(isComplete || isAllPassed ? [] : [TOO_MANY]),
    ];
    const { python2, modules } = prepared.source;
    const found = {
      concerns,
      notes: loadingNotes(encoding, program),
      warnings: redefinitions(program.loaded.definitions),
    };
    // Python's complaints about what is not Python would only hide what it is.
    const said = unjudged?.kind === 'not-python' ? { concerns: [], notes: [] } : found;
    const report = makeReport(course, {
      lab,
      verdicts,
      python2,
      modules: Object.keys(modules),
      games: Object.values(games).flatMap(openingOf),
      unjudged,
      ...said,
    });
    return await withOrigins(report, program);
  } finally {
    program.close();
  }
}

/** The errors that Python 2's habits raise in Python 3: `input()` as a number, `map` as a list, `/` as an index. */
const OLD_HABIT =
  /TypeError|AttributeError|'(reduce|cmp|long|unicode)' is not defined|<(map|filter|zip) object|range\(/;
/** The first of those can also go wrong with no error. */
const BARE_INPUT = /= *input *\(/;

function mayBePython2({ couldBePython2, mask }: Prepared, { checks }: Report): boolean {
  const failures = Object.values(checks).filter(({ status }) => status === 'fail');
  return couldBePython2 && failures.some(({ message }) => OLD_HABIT.test(message) || BARE_INPUT.test(mask));
}

/** Checks a file with interpreters from anywhere. `checkFile` gives it the sandbox's. */
export async function judgeFile(bytes: Uint8Array, judging: Judging): Promise<Report> {
  const { course, findModule, freshInterpreter } = judging;
  if (bytes.length > LIMITS.pythonFileBytes) {
    throw new InputError(`The file is larger than the limit of ${megabytes(LIMITS.pythonFileBytes)}.`);
  }
  const content = await readContent(bytes);
  const unjudged = noProgram(content.kind);
  if (unjudged) {
    const verdicts = Object.fromEntries(allChecks(course).map(({ id }) => [id, missing('There is no code to check.')]));
    return makeReport(course, { lab: course.lab, verdicts, python2: false, concerns: [], notes: [], unjudged });
  }

  const read = { text: content.text, modules: findModule ? await modulesOf(content.text, findModule) : {} };
  const { text, modules } = await allAsDeclared(read, freshInterpreter);
  const encoding = text === content.text ? content.encoding : 'declared';
  const prepared = prepare(text, false, modules);
  const deadline = performance.now() + MOST_MS_FOR_A_FILE;
  const report = await judge(prepared, encoding, judging, deadline);
  const asOld = mayBePython2(prepared, report)
    ? await judge(prepare(text, true, modules), encoding, judging, deadline)
    : report;
  if (asOld.score <= report.score) return report;
  // Few write `print(...)` in Python 2, and many forget `int(...)` in Python 3.
  if (!/\bprint\(/.test(prepared.mask)) return asOld;
  const concern = `It was checked as Python 3. If it was written for Python 2, it would score ${asOld.score}.`;
  return { ...report, concerns: [...report.concerns, concern] };
}
