// A teacher's check, tried against their solution by the checker that will grade with it.
import type { CheckResult, Report } from '../../../shared/checks/report';
import type { Course } from '../../../shared/course/course';
import type { Draft } from '../../../shared/course/draft';
import type { CaseResult, Trial } from '../../../shared/ipc/course';
import { readLiteral } from '../../../shared/python/literal';
import { shownCourse } from '../draft/shown';
import { originalOf } from '../draft/original';

/** Stands in for an expected value that is still to be typed, so that the checker says what was returned. */
const NOTHING_RETURNS = "'\\x00 no value yet'";

const isLiteral = (text: string): boolean => readLiteral(text).kind === 'literal';

function caseResult({ status, message, drawing }: CheckResult): CaseResult {
  if (status === 'pass') return { isRight: true, outcome: 'Your solution agrees.' };
  if (drawing?.kind !== 'call') return { isRight: false, outcome: message };
  // A solution that Python cannot read is never called, so this mistake is the call's.
  const mistake = /^raised SyntaxError: (.*)$/s.exec(drawing.actual)?.[1];
  if (mistake) return { isRight: false, outcome: `Python cannot read this call, so nobody can pass it: ${mistake}.` };
  const value = /^returned (.*)$/s.exec(drawing.actual)?.[1];
  return { isRight: false, outcome: `Your solution ${drawing.actual}.`, ...(value && isLiteral(value) && { value }) };
}

export async function tryCheck(
  draft: Draft,
  id: string,
  check: (course: Course) => Promise<Report>,
): Promise<Trial | undefined> {
  const tried = [...draft.checks, ...draft.unscoredChecks].find((each) => each.id === id);
  if (!tried) return undefined;
  const ready = shownCourse(originalOf(draft));
  if (!tried.cases) {
    const { checks, unscored } = await check(ready);
    const { status, message } = { ...unscored, ...checks }[id];
    return { kind: 'built in', status, message };
  }
  // Each case is a check by itself, since a check reports only its first wrong case.
  const checks = tried.cases.flatMap(({ call, expect }, index) => {
    const cases = [{ call, expect: isLiteral(expect) ? expect : NOTHING_RETURNS }];
    return call.trim() === '' ? [] : { id: `case ${index}`, title: tried.title, label: '', points: 1, cases };
  });
  const report = await check({ ...ready, exercises: [], checks, unscoredChecks: [] });
  const resultOf = (index: number): CheckResult | undefined => report.checks[`case ${index}`];
  return {
    kind: 'cases',
    results: tried.cases.map((_, index) => resultOf(index)).map((result) => result && caseResult(result)),
  };
}
