import type { CheckResult } from '../../../shared/checks/report';

/** A check's message for plain text, where no link can lead to its line. The line is named once. */
export function messageWithLine({ message, line }: Pick<CheckResult, 'message' | 'line'>): string {
  const isNamed = new RegExp(`\\bline ${line}\\b`, 'i').test(message);
  return line === undefined || isNamed ? message : `${message} (line ${line})`;
}
