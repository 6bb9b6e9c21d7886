import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CasesSchema } from '../../../shared/course/case';
import { DEFAULT_COURSE } from '../../course/default-course';
import { judged } from '../testing/solutions';

const cases = [
  { call: 'countOn([1, 0, 1])', expect: '2' },
  { call: 'sorted({countOn(L) for L in ([], [1])})', expect: '[0, 1]' },
];
const countOn = { id: 'countOn', title: 'countOn counts lit lights', label: 'countOn', points: 2, cases };
const course = { ...DEFAULT_COURSE, checks: [countOn], unscoredChecks: [{ ...countOn, id: 'practice' }] };

test('a right function earns the points, and a check without points is reported apart', async () => {
  const report = await judged('def countOn(L):\n    print(L)\n    return float(sum(L))\n', course);
  const passed = { status: 'pass', message: 'countOn is right in 2 cases.' };
  expect(report).toMatchObject({ checks: { countOn: passed }, unscored: { practice: passed }, score: 2, outOf: 2 });
  expect([Object.keys(report.checks), report.unjudged]).toEqual([['countOn'], undefined]);
});

test.each([
  ['return len(L)', 'countOn([1, 0, 1]) should return 2, but returned 3.', undefined],
  ['return str(sum(L))', "countOn([1, 0, 1]) should return 2, but returned '2'.", undefined],
  ['return L[3]', 'countOn([1, 0, 1]) should return 2, but raised IndexError: list index out of range.', 'crash'],
  ['while True: pass', 'countOn([1, 0, 1]) should return 2, but never finished.', 'endless'],
  ['return 2', 'sorted({countOn(L) for L in ([], [1])}) should return [0, 1], but returned [2].', undefined],
])('%s fails', async (body, message, mistake) => {
  const result = (await judged(`def countOn(L):\n    ${body}\n`, course)).checks.countOn;
  expect([result.status, result.message, result.mistake]).toEqual(['fail', message, mistake]);
  expect(result.drawing).toMatchObject({ kind: 'call' });
});

test.each([
  ['def other(L):\n    return 2\n', 'There is no countOn.'],
  ['def countOn(L):\n    """How many are on."""\n', 'countOn has no body yet.'],
])('a function that is not written is missing (%#)', async (source, message) => {
  expect((await judged(source, course)).checks.countOn).toEqual({ status: 'missing', message });
});

test('a case may name a variable of the file, and none of its functions', async () => {
  const checks = [{ ...countOn, cases: [{ call: 'SIZE', expect: '5' }] }];
  const report = await judged('SIZE = 5\ndef allOnes(L):\n    return True\n', { ...course, checks });
  expect(report.checks.countOn).toEqual({ status: 'pass', message: 'The file is right in 1 case.' });
});

test('a right version counts although a later one overwrites it', async () => {
  const report = await judged('def countOn(L):\n    return sum(L)\ndef countOn(L):\n    return 0\n', course);
  expect([report.score, report.notes]).toEqual([2, [expect.stringMatching(/countOn of line 1 counts/)]]);
});

test.each([
  [[{ call: 'f()', expect: 'true' }], /must be a Python value.*“true”/],
  [[{ call: ' ', expect: '1' }], /must not be empty/],
  [[{ call: 'f'.repeat(2001), expect: '1' }], /at most 2,000 characters/],
  [Array(101).fill(cases[0]), /at most 100 cases/],
  [[], /at least one case/],
])('cases that cannot be run are refused (%#)', (refused, reason) => {
  expect(() => v.parse(CasesSchema, refused)).toThrow(reason);
});
