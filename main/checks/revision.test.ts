import { expect, test } from 'vitest';
import { DEFAULT_COURSE } from '../course/default-course';
import { courseFingerprint } from './revision';

test('a course is the same to the checks when it is reworded, and another when a check or the starter changes', () => {
  const { checks, starter } = DEFAULT_COURSE;
  const own = (expected: string) => ({ ...checks[0], id: 'own', cases: [{ call: 'f()', expect: expected }] });
  const fingerprints = (...changes: object[]) =>
    new Set(changes.map((change) => courseFingerprint({ ...DEFAULT_COURSE, ...change }))).size;
  expect(
    fingerprints(
      {},
      { title: 'Lab 5', fileName: 'lab5.py', chapters: [], exercises: [] },
      { checks: checks.map((check) => ({ ...check, title: 'Other words', points: 1 })).reverse() },
      { starter: `# Lab 5\n${starter.replace('after one move', 'a move later')}` },
    ),
  ).toBe(1);
  expect(
    fingerprints(
      {},
      { checks: checks.slice(1) },
      { checks: [...checks, own('1')] },
      { checks: [...checks, own('2')] },
      { unscoredChecks: [] },
      { starter: starter.replace('1 - L[i]', 'L[i] + 1') },
    ),
  ).toBe(6);
});
