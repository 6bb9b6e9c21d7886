import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ReportSchema } from '../../shared/checks/report';
import { DEFAULT_COURSE } from '../course/default-course';
import { judgedSample, SAMPLE_VERDICTS } from './testing/solutions';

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
