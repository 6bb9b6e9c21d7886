import type { CheckResult, Report, Unjudged } from '../../../shared/checks/report';
import type { Course, UnscoredCheck } from '../../../shared/course/course';
import { type Lab, labName } from '../../../shared/course/lab';
import { earnedPoints, outOf } from '../../../shared/course/scoring';
import { checkerOf } from '../judging/run-checks';
import type { Verdict } from '../judging/verdicts';
import { replayOf } from '../running/replay';

export interface Findings {
  lab: Lab;
  verdicts: Record<string, Verdict>;
  python2: boolean;
  games?: string[];
  modules?: string[];
  /** Of the file as a whole. The verdicts have their own. */
  concerns: string[];
  notes: string[];
  warnings?: string[];
  unjudged?: Unjudged;
}

/** The checks that a file of this lab cannot earn. One that has tried the grid even so can earn them all. */
function outOfReach(checks: readonly UnscoredCheck[], { lab, verdicts }: Findings): string[] {
  const ids = checks.filter((check) => checkerOf(check).needsGrid).map(({ id }) => id);
  return lab !== 'lights-on' && ids.every((id) => verdicts[id].status === 'missing') ? ids : [];
}

export function makeReport(course: Course, findings: Findings): Report {
  const { lab, verdicts, python2, unjudged } = findings;
  const noGrid = `This file follows ${labName(lab)}, which has no grid.`;
  const unearnable = outOfReach(course.checks, findings);
  const resultOf = (id: string): CheckResult => {
    const { status, message, mistake, drawing, line, call } = verdicts[id];
    const replay = call && replayOf(call, python2);
    return { status, message: unearnable.includes(id) ? noGrid : message, mistake, drawing, line, replay };
  };
  const resultsOf = (checks: UnscoredCheck[]): Report['checks'] =>
    Object.fromEntries(checks.map(({ id }) => [id, resultOf(id)]));
  // What earns no points casts no doubt on the score.
  const scored = course.checks.map(({ id }) => verdicts[id]);
  const first = unjudged ? [unjudged.message] : [];
  const checks = resultsOf(course.checks);
  const report: Report = {
    lab,
    concerns: [...new Set([...first, ...findings.concerns, ...scored.flatMap(({ concerns }) => concerns ?? [])])],
    checks,
    unscored: resultsOf(course.unscoredChecks),
    notes: [
      ...new Set([
        ...first,
        ...(unearnable.length > 0 ? [noGrid] : []),
        ...findings.notes,
        ...scored.flatMap(({ notes }) => notes ?? []),
      ]),
    ],
    warnings: findings.warnings?.length ? findings.warnings : undefined,
    modules: findings.modules?.length ? findings.modules : undefined,
    games: findings.games?.length ? findings.games : undefined,
    score: earnedPoints(course.checks, checks),
    outOf: outOf(course.checks.filter(({ id }) => !unearnable.includes(id))),
    unjudged,
  };
  // As it will be stored and printed: with no undefined fields.
  return JSON.parse(JSON.stringify(report)) as Report;
}
