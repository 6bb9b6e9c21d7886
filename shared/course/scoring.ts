import type { CheckResult, CheckStatus, Report } from '../checks/report';
import type { Check, Course, Exercise, UnscoredCheck } from './course';

/** By the id of the check. */
type Results = Readonly<Record<string, { status: CheckStatus } | undefined>>;

/** Canvas keeps two decimals, and sums of tenths are not exact in binary. */
export const roundPoints = (points: number): number => Math.round(points * 100) / 100;

type Worth = Pick<Check, 'points' | 'extra'>;

const total = (checks: readonly Worth[]): number => roundPoints(checks.reduce((sum, { points }) => sum + points, 0));

export const outOf = (checks: readonly Worth[]): number => total(checks.filter(({ extra }) => !extra));
export const extraPoints = (checks: readonly Check[]): number => total(checks.filter(({ extra }) => extra));

export function earnedPoints(checks: readonly Check[], results: Results): number {
  return total(checks.filter(({ id }) => results[id]?.status === 'pass'));
}

/** Scored or not, in the order in which the exercises come to them. */
export function allChecks(course: Pick<Course, 'exercises' | 'checks' | 'unscoredChecks'>): UnscoredCheck[] {
  const order = course.exercises.flatMap(({ checks }) => checks);
  const place = ({ id }: UnscoredCheck): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return [...course.checks, ...course.unscoredChecks].sort((a, b) => place(a) - place(b));
}

/** A saved report may be older than a check. */
export function resultIn({ checks, unscored }: Pick<Report, 'checks' | 'unscored'>, id: string): CheckResult {
  const holder = [checks, unscored].find((results) => Object.hasOwn(results, id));
  return holder?.[id] ?? { status: 'missing', message: 'This check was added after the file was checked.' };
}

/** The ids of the exercise's checks that do not pass. */
export function unpassed({ checks }: Exercise, report?: Report): string[] {
  return checks.filter((id) => !report || resultIn(report, id).status !== 'pass');
}
