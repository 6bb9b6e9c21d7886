import { expect, test } from 'vitest';
import * as v from 'valibot';
import { ReportSchema } from '../../shared/checks/report';
import { judged, sample } from './testing/solutions';
import { DEFAULT_COURSE } from '../course/default-course';

const [, ...rows] = sample('expected.tsv')
  .toString()
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

test.each(rows)('%s gets its expected verdicts', async (file, ...expected) => {
  const report = v.parse(ReportSchema, await judged(sample(file)));
  const statuses = DEFAULT_COURSE.checks.map(({ id }, index) =>
    expected[index] === '-' ? '-' : report.checks[id].status,
  );
  expect(statuses, JSON.stringify(report, null, 1)).toEqual(expected);
  expect(report.unjudged).toBeUndefined();
});
