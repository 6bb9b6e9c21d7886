import type { Screen } from './screens';

/** What the lab's administrator allows. */
export interface Policy {
  hints: boolean;
  /** Grading, presenting and answer keys. */
  teacherTools: boolean;
  socket: boolean;
}

export function allowsScreen(policy: Policy, screen: Screen): boolean {
  return screen !== 'grade' || policy.teacherTools;
}
