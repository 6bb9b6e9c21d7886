import { expect, test } from 'vitest';
import { durationText, forecastText, pressesText } from './forecast';

const expecting = (log10: number) => ({ presses: 10 ** log10, log10 });

test.each([
  [Math.log10(7), '7'],
  [Math.log10(600.8714), '600.87'],
  [Math.log10(8773774.05), '8,773,774'],
  [30.1, '1.3 × 10^30'],
  [30.9999, '1.0 × 10^31'],
  [750.167, '1.5 × 10^750'],
])('10^%f presses reads %s', (log10, text) => expect(pressesText(expecting(log10))).toBe(text));

test.each([
  [0, 'under a second'],
  [1, '1 second'],
  [3.3, '3 minutes'],
  [4.64, '73 minutes'],
  [7, '12 days'],
  [14, '320,000 years'],
  [700, '3.2 × 10^691 years'],
])('10^%f presses at ten a second take %s', (log10, text) => expect(durationText(expecting(log10), 10)).toBe(text));

test('only an estimate is called one', () => {
  expect(forecastText({ kind: 'estimate', ...expecting(20) })).toContain('estimate');
  expect(forecastText({ kind: 'exact', fraction: '1', ...expecting(0) })).toBe(
    'Random play wins this board in 1 press on average.',
  );
});
