import type { Report } from '../../../shared/checks/report';
import type { Check } from '../../../shared/course/course';
import { resultIn } from '../../../shared/course/scoring';
import { splitLines } from '../../../shared/text/lines';

/**
 * The line that a teacher should see first: the one that cost most checks' points, or else the one that a concern
 * names, or else the start of the first function that gave a wrong answer.
 */
export function faultLine(report: Report, checks: readonly Check[], source: string): number | undefined {
  const failed = checks
    .map((check) => ({ ...check, ...resultIn(report, check.id) }))
    .filter(({ status }) => status !== 'pass');
  const costs = new Map<number, number>();
  for (const { points, origin, line = origin?.line } of failed)
    if (line) costs.set(line, (costs.get(line) ?? 0) + points);
  const named = report.concerns.flatMap((concern) => /\bline (\d+)/i.exec(concern)?.[1] ?? []).map(Number);
  const defined = splitLines(source).map((line) => /^def +(\w+)/.exec(line)?.[1]);
  const called = failed.flatMap(({ replay }) =>
    replay ? defined.lastIndexOf(replay.call.split('(')[0]) + 1 || [] : [],
  );
  return [...[...costs].sort((a, b) => b[1] - a[1]).map(([line]) => line), ...named, ...called].at(0);
}

/** Where a line's code ends, before any comment, which is where a missing colon or bracket goes. */
export function endOfCode(source: string, line: number): number {
  const text = splitLines(source)[line - 1] ?? '';
  const code = /^(?:[^#'"]|'(?:\\.|[^\\'])*(?:'|$)|"(?:\\.|[^\\"])*(?:"|$))*/.exec(text)?.[0] ?? text;
  return code.trimEnd().length || text.length;
}
