import { CHECK_NAMES, type CheckName } from './names';
import type { CheckStatus } from './report';

export type Points = Record<CheckName, number>;

export const DEFAULT_POINTS: Points = {
  allOnes: 5,
  count: 5,
  game1d: 10,
  randBL: 5,
  game2d: 7,
  rectangles: 3,
  autoplay1d: 2,
  autoplay2d: 3,
};

/** Part 4 is optional: its points add to a score, and not to what the score is out of. */
export const EXTRA_CHECKS: readonly CheckName[] = ['autoplay1d', 'autoplay2d'];

export function scoreOf(
  checks: Record<CheckName, { status: CheckStatus }>,
  points: Points = DEFAULT_POINTS,
): { score: number; outOf: number } {
  const total = (names: CheckName[]): number => names.reduce((sum, name) => sum + points[name], 0);
  return {
    score: total(CHECK_NAMES.filter((name) => checks[name].status === 'pass')),
    outOf: total(CHECK_NAMES.filter((name) => !EXTRA_CHECKS.includes(name))),
  };
}
