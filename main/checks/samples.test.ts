import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ReportSchema } from '../../shared/checks/report';
import { concernsForStudent } from '../../shared/checks/student-concerns';
import { DEFAULT_COURSE } from '../course/default-course';
import { CHECKER_REVISION } from './revision';
import { judgedSample, SAMPLE_VERDICTS, SAMPLES, statusesOf } from './testing/solutions';

/** Each is told why. No other sample may trouble a teacher. */
const CONCERNS: Record<string, RegExp> = {
  'endless-loop.py': /stopped by a limit at line 31/,
  'pasted-transcript.py': /shell session is pasted at line 28/,
  'leaked-name.py': /One NameError at line 32 cost 2 checks/,
  'habits/uses-numpy.py': /import on line 1 failed/,
  'habits/helper-has-a-typo.py': /^Line 11 has a syntax error/,
  'habits/whole-file-indented.py': /The whole file is indented/,
};

test.each(SAMPLE_VERDICTS)('%s gets its expected verdicts', async (file, ...expected) => {
  const report = v.parse(ReportSchema, await judgedSample(file));
  const statuses = DEFAULT_COURSE.checks.map(({ id }, index) =>
    expected[index] === '-' ? '-' : report.checks[id].status,
  );
  expect(statuses, JSON.stringify(report, null, 1)).toEqual(expected);
  expect(report.concerns.join('\n')).toMatch(CONCERNS[file] ?? /^$/);
  const sibling = /mutate|turtle/.exec(file)?.[0];
  expect([report.lab, report.outOf, report.unjudged]).toEqual([sibling ?? 'lights-on', sibling ? 25 : 35, undefined]);
});

test('a student is told what stops their file, and not what it cost', async () => {
  const told = async (file: string) => concernsForStudent((await judgedSample(file)).concerns);
  expect(await told('leaked-name.py')).toEqual([]);
  expect(await told('endless-loop.py')).toEqual([]);
  expect(await told('habits/helper-has-a-typo.py')).toEqual([expect.stringMatching(/^Line 11 has a syntax error/)]);
});

// It comes last, so that `judgedSample` has every report already.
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
