import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { outOf } from '../../shared/course/scoring';
import { scoredChecks } from '../../shared/grading/rubric';
import { makeRubricFile, parseRubricFile, readRubricFile } from './rubric-file';
import { DEFAULT_RUBRIC, saved } from './testing/classes';
import { DEFAULT_COURSE } from '../course/default-course';

const SAMPLE = fileURLToPath(new URL('samples/rubric-v1.json', import.meta.url));

test('a rubric of version 1 opens, and is saved the same', async () => {
  const rubric = await readRubricFile(SAMPLE, DEFAULT_COURSE);
  expect(rubric).toMatchObject({ points: { game2d: 7.5 }, latePenalty: { unit: 'percent', amount: 10 } });
  expect(outOf(scoredChecks(DEFAULT_COURSE, rubric))).toBe(35);
  expect(makeRubricFile(rubric)).toBe(readFileSync(SAMPLE, 'utf8'));
});

test('what a rubric leaves out keeps its default, however the file was saved', async () => {
  const path = saved('rubric.json', Buffer.from('\ufeff{"points":\r\n{"count": 0}}', 'utf16le'));
  expect(await readRubricFile(path, DEFAULT_COURSE)).toEqual({
    ...DEFAULT_RUBRIC,
    points: { ...DEFAULT_RUBRIC.points, count: 0 },
  });
});

test.each([
  ['{"latePenalty":{"amount":10}}', { unit: 'points', amount: 10 }],
  ['{"latePenalty":{"unit":"percent"}}', { unit: 'percent', amount: 3 }],
  ['{"latePenalty":{}}', { unit: 'points', amount: 3 }],
])('%s keeps the rest of the course’s late penalty', (text, latePenalty) => {
  const course = { ...DEFAULT_COURSE, latePenalty: { unit: 'points' as const, amount: 3 } };
  expect(parseRubricFile(text, 'r.json', course)).toEqual({ ...DEFAULT_RUBRIC, latePenalty });
});

test.each([
  ['{"points": {"allones": 3}}', /"points.allones" is not one of the checks allOnes, count/],
  ['{"points": {"count": -1}}', /"points.count" must be a number from 0 to 1000/],
  ['{"points": {"count": "5"}}', /"points.count" must be a number/],
  ['{"points": {"count": 1e999}}', /"points.count" must be a number/],
  ['{"points": 5}', /"points" must give points by check/],
  ['{"late": 10}', /"late" is not part of a rubric/],
  ['{"latePenalty": {"unit": "percent", "amount": 120}}', /"latePenalty.amount" must be a number from 0 to 100/],
  ['{"latePenalty": {"units": "points"}}', /"latePenalty.units" is not part of a late penalty/],
  ['{"latePenalty": {"unit": "days"}}', /"latePenalty.unit" must be "percent" or "points"/],
  ['{"latePenalty": 5}', /"latePenalty" must/],
  ['{"version": 2}', /a newer Lights On saved it/],
  ['[]', /must be a JSON object/],
  ['{"points": ', /r\.json cannot be used as a rubric: its end is missing/],
])('%s is refused', (text, message) => {
  expect(() => parseRubricFile(text, 'r.json', DEFAULT_COURSE)).toThrow(message);
});
