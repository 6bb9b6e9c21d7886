import type { CheckStatus } from '../checks/report';
import type { Check, Exercise } from './course';

/** By the id of the check. */
type Results = Readonly<Record<string, { status: CheckStatus } | undefined>>;

/** Canvas keeps two decimals, and sums of tenths are not exact in binary. */
export const roundPoints = (points: number): number => Math.round(points * 100) / 100;

const total = (checks: readonly Check[]): number => roundPoints(checks.reduce((sum, { points }) => sum + points, 0));

export const outOf = (checks: readonly Check[]): number => total(checks.filter(({ extra }) => !extra));
export const extraPoints = (checks: readonly Check[]): number => total(checks.filter(({ extra }) => extra));

export function earnedPoints(checks: readonly Check[], results: Results): number {
  return total(checks.filter(({ id }) => results[id]?.status === 'pass'));
}

/** The ids of the exercise's checks that do not pass. */
export function unpassed({ checks }: Exercise, results: Results = {}): string[] {
  return checks.filter((id) => results[id]?.status !== 'pass');
}
