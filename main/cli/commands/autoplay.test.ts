import { expect, test } from 'vitest';
import { lightsOn } from '../testing/run-command';

const json = (args: string[], input?: string) => {
  const { status, stdout } = lightsOn(['autoplay', ...args, '--json'], input);
  expect(status).toBe(0);
  return JSON.parse(stdout);
};

test('many games come near the exact expectation, and a seed repeats them', () => {
  const args = ['--size', '3x3', '--games', '2000', '--seed', '1'];
  const run = json(args);
  expect(run).toMatchObject({ solvable: true, games: 2000, expectedPresses: 42061 / 70, exact: true, seed: 1 });
  expect(run.meanPresses / run.expectedPresses).toBeCloseTo(1, 1);
  expect(json(args)).toEqual(run);
});

test('a dead end is not played', () => {
  expect(json(['-'], '[1, 0]')).toEqual({ solvable: false, games: 0, meanPresses: null, expectedPresses: null });
});

test('a won board of any size takes no presses', () => {
  expect(json(['-', '--games', '3'], '#'.repeat(100))).toMatchObject({ games: 3, meanPresses: 0, expectedPresses: 0 });
});

test('a run that would take years is not started', () => {
  expect(lightsOn(['autoplay', '--size', '9x9']).stdout).toMatch(/Not started: .* years\. The limit is/);
  expect(json(['--size', '100x100'])).toMatchObject({ solvable: true, games: 0, exact: false, expectedPresses: null });
});
