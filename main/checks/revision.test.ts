import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_COURSE } from '../course/default-course';
import { CHECKER_REVISION, courseFingerprint } from './revision';
import { judgedSample, SAMPLE_VERDICTS, SAMPLES, statusesOf } from './testing/solutions';

test('the verdicts on the samples change only with the revision', async () => {
  const now: Record<string, string> = {};
  for (const [file] of SAMPLE_VERDICTS) {
    const report = await judgedSample(file);
    now[file] = `${statusesOf(report)} ${report.lab}${report.concerns.length > 0 ? ' with concerns' : ''}`;
  }
  const path = join(SAMPLES, `revision-${CHECKER_REVISION}.json`);
  if (!existsSync(path)) {
    writeFileSync(path, `${JSON.stringify(now, null, 2)}\n`);
    expect.fail(`This revision's verdicts are now in ${path}. Commit it in place of the last revision's.`);
  }
  expect(now, 'Saved classes would not know of this change: raise CHECKER_REVISION.').toMatchObject(
    JSON.parse(readFileSync(path, 'utf8')),
  );
});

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
