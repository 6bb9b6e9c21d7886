import { expect, test } from 'vitest';
import * as v from 'valibot';
import { CHECK_NAMES } from '../../shared/checks/names';
import { ReportSchema } from '../../shared/checks/report';
import { judged, sample } from './testing/solutions';

const [, ...rows] = sample('expected.tsv')
  .toString()
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

test.each(rows)('%s gets its expected verdicts', async (file, ...expected) => {
  const report = v.parse(ReportSchema, await judged(sample(file)));
  const statuses = CHECK_NAMES.map((name, index) => (expected[index] === '-' ? '-' : report.checks[name].status));
  expect(statuses, JSON.stringify(report, null, 1)).toEqual(expected);
  expect(report.unjudged).toBeUndefined();
});
