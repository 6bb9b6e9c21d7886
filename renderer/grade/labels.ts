import type { CheckName } from '../../shared/checks/names';
import type { CheckStatus } from '../../shared/checks/report';

/** Short enough to head a narrow column. */
export const CHECK_LABELS: Record<CheckName, string> = {
  allOnes: 'allOnes',
  count: 'Count',
  game1d: 'Row game',
  randBL: 'randBL',
  game2d: 'Square grid',
  rectangles: 'Any grid',
  autoplay1d: 'Auto row',
  autoplay2d: 'Auto grid',
};

export const STATUSES: readonly CheckStatus[] = ['pass', 'fail', 'missing'];
export const STATUS_WORDS: Record<CheckStatus, string> = { pass: 'passes', fail: 'fails', missing: 'not written' };
