import type { Report, Unjudged } from '../../shared/checks/report';
import type { Course, UnscoredCheck } from '../../shared/course/course';
import { allChecks, earnedPoints, outOf } from '../../shared/course/scoring';
import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { megabytes } from '../../shared/text/megabytes';
import type { Interpreter } from '../python/interpreter';
import { prepare, type Prepared } from '../python/source/prepare';
import { readContent } from '../system/file-kind';
import type { Encoding } from '../system/text-encoding';
import { loadingNotes } from './loading-notes';
import { runChecks } from './run-checks';
import { StudentProgram } from './student-program';
import { noProgram, otherKind } from './unjudged';
import { missing } from './verdicts';

export interface Judging {
  course: Course;
  freshInterpreter: () => Promise<Interpreter>;
  signal?: AbortSignal;
}

function reportOf(course: Course, checks: Report['checks'], notes: string[], unjudged?: Unjudged): Report {
  const resultsOf = (listed: UnscoredCheck[]): Report['checks'] =>
    Object.fromEntries(listed.map(({ id }) => [id, checks[id]]));
  const report: Report = {
    lab: unjudged?.kind === 'mutate' || unjudged?.kind === 'turtle' ? unjudged.kind : 'lights-on',
    concerns: unjudged ? [unjudged.message] : [],
    checks: resultsOf(course.checks),
    unscored: resultsOf(course.unscoredChecks),
    notes: [...new Set(unjudged ? [unjudged.message, ...notes] : notes)],
    score: earnedPoints(course.checks, checks),
    outOf: outOf(course.checks),
    unjudged,
  };
  // As it will be stored and printed: with no undefined fields.
  return JSON.parse(JSON.stringify(report)) as Report;
}

async function judge(
  prepared: Prepared,
  encoding: Encoding,
  { course, freshInterpreter, signal }: Judging,
): Promise<Report> {
  const program = new StudentProgram(prepared.source, freshInterpreter, signal);
  try {
    await program.load();
    const verdicts = await runChecks(program, allChecks(course));
    const checks = Object.fromEntries(Object.entries(verdicts).map(([id, { notes, ...result }]) => [id, result]));
    const notes = [
      ...loadingNotes(encoding, prepared, program),
      ...Object.values(verdicts).flatMap((verdict) => verdict.notes ?? []),
    ];
    return reportOf(course, checks, notes, otherKind(program.loaded, checks));
  } finally {
    program.close();
  }
}

/** The errors that Python 2's habits raise in Python 3: `input()` as a number, `map` as a list, `/` as an index. */
const OLD_HABIT =
  /TypeError|AttributeError|'(reduce|cmp|long|unicode)' is not defined|<(map|filter|zip) object|range\(/;

/** Checks a file with interpreters from anywhere. `checkFile` gives it the sandbox's. */
export async function judgeFile(bytes: Uint8Array, judging: Judging): Promise<Report> {
  if (bytes.length > LIMITS.pythonFileBytes) {
    throw new InputError(`The file is larger than the limit of ${megabytes(LIMITS.pythonFileBytes)}.`);
  }
  const { kind, text, encoding } = await readContent(bytes);
  const unjudged = noProgram(kind);
  if (unjudged) {
    const checks = allChecks(judging.course).map(({ id }) => [id, missing('There is no code to check.')] as const);
    return reportOf(judging.course, Object.fromEntries(checks), [], unjudged);
  }

  const prepared = prepare(text);
  const report = await judge(prepared, encoding, judging);
  const mayBeOld =
    prepared.couldBePython2 && Object.values(report.checks).some(({ message }) => OLD_HABIT.test(message));
  const asOld = mayBeOld ? await judge(prepare(text, true), encoding, judging) : report;
  return asOld.score > report.score ? asOld : report;
}
