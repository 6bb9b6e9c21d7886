import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ReportSchema } from '../../../shared/checks/report';
import { sample, SAMPLES, statusesOf } from '../../checks/testing/solutions';
import { lightsOn } from '../testing/run-command';

test('a failed check is an answer, and --json prints nothing but the report', () => {
  const { status, stdout, stderr } = lightsOn(['check', join(SAMPLES, 'leaked-name.py'), '--json']);
  const report = v.parse(ReportSchema, JSON.parse(stdout));
  expect([status, stderr, statusesOf(report), report.score, report.outOf]).toEqual([0, '', 'ppppff--', 25, 35]);
});

test('it reads standard input, and prints a report for people', () => {
  const { stdout } = lightsOn(['check', '-'], Buffer.from(`\ufeff${sample('wraps-around.py')}`, 'utf16le'));
  expect(stdout).toMatch(/^game1d +fail .*\n +before +should be +was\n.*\n.* on line 13, .*\n +Wraps around/m);
  expect(stdout).toMatch(/note: The file is saved as UTF-16LE.*\nscore: 25 of 35\n$/);
});

test.each([
  [['check', join(SAMPLES, 'absent.py')], '', 1, /no such file/],
  [['check', '-'], '#'.repeat(2 ** 20 + 1), 1, /limit of 1 MB/],
  [['check', '-', '--course', join(SAMPLES, 'complete.py')], '', 1, /cannot be used as a course/],
  [['check'], '', 2, /missing required argument/],
])('%j is refused', (args, input, expected, reason) => {
  const { status, stdout, stderr } = lightsOn(args, input);
  expect([status, stdout]).toEqual([expected, '']);
  expect(stderr).toMatch(reason);
});

test('--course adds a teacher’s check to the score, and leaves out what the course hides', () => {
  const course = join(import.meta.dirname, '../../course/samples/lab-5-v1.lightscourse');
  const file = `${sample('complete.py')}\ndef countOn(L):\n    return sum(L)\n`;
  const report = JSON.parse(lightsOn(['check', '-', '--course', course, '--json'], file).stdout);
  expect([report.checks.countOn.status, report.checks.autoplay1d, report.score, report.outOf]).toEqual([
    'pass',
    undefined,
    36,
    36,
  ]);
});
