import type { CheckStatus } from '../../shared/checks/report';

export const STATUSES: readonly CheckStatus[] = ['pass', 'fail', 'missing'];
export const STATUS_WORDS: Record<CheckStatus, string> = { pass: 'passes', fail: 'fails', missing: 'not written' };
