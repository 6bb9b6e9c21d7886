import { expect, test } from 'vitest';
import { setLines, setPath, setText } from '../../engine/machines/testing/sets';
import { HOPELESS, SLOW } from '../../machines/testing/hard-machines';
import { lightsOn } from '../testing/run-command';

const machines = (input: string | Uint8Array, ...options: string[]) => lightsOn(['machines', '-', ...options], input);
const [FIRST] = setLines('example');

test('prints both totals, or the one asked for', () => {
  expect(lightsOn(['machines', setPath('example')])).toEqual({
    status: 0,
    stdout: 'part 1: 7\npart 2: 33\n',
    stderr: '',
  });
  expect(machines(setText('example'), '--part', '2').stdout).toBe('part 2: 33\n');
  expect(Object.keys(JSON.parse(machines(FIRST, '--part', '1', '--json').stdout))).toEqual(['part1', 'machines']);
});

test('reads a file as Notepad saves it', () => {
  const text = `\ufeff\r\n${setLines('example').join('  \r\n\r\n')}`;
  expect(machines(Buffer.from(text, 'utf16le')).stdout).toBe('part 1: 7\npart 2: 33\n');
});

test('an unreachable goal is an answer, with its reason', () => {
  const text = '[#.] (0) (0,1) {3,1}\n\n[#.] (0) {1,1}';
  const reason = 'Counter 1 has to rise, and no button is wired to it.';
  expect(machines(text)).toEqual({
    status: 0,
    stdout: 'part 1: 2\npart 2: none\n',
    stderr: `Line 3, part 2 is unreachable. ${reason}\n`,
  });
  expect(JSON.parse(machines(text, '--json').stdout)).toEqual({
    part1: 2,
    part2: null,
    machines: [
      { line: 1, lights: { count: 1, presses: [1, 0] }, counters: { count: 3, presses: [2, 1] } },
      { line: 3, lights: { count: 1, presses: [1] }, counters: null, reasons: { counters: reason } },
    ],
  });
});

test('a total past 2^53 keeps every digit', () => {
  const text = '[#] (0) {999999999999}\n'.repeat(10_001);
  expect(machines(text, '--part', '2').stdout).toBe('part 2: 10000999999989999\n');
  const { stdout } = machines(text, '--json');
  expect(stdout).toContain('"part2":10000999999989999,');
  expect(JSON.parse(stdout).machines).toHaveLength(10_001);
});

test('at the time limit a machine is unproved, and has not starved the others', () => {
  const { status, stdout } = machines(`${HOPELESS}\n${FIRST}`, '--time-limit', '0.2', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    part2: null,
    machines: [
      { line: 1, counters: { fewest: false } },
      { line: 2, counters: { count: 10 } },
    ],
  });
  expect(machines(SLOW, '--part', '2', '--time-limit', '0').stdout).toBe('part 2: unproved\n');
  expect(machines(SLOW, '--part', '2').stdout).toMatch(/^part 2: \d+\n$/);
});

test.each([
  [`${HOPELESS}\n[#] (0) {1,2}`, [], 1, 'Line 2, column 9: This machine has 1 light but 2 targets.'],
  [' \n', [], 1, 'There are no machines'],
  [FIRST, ['--part', '3'], 2, '--part'],
])('bad input %# prints no total', (input, options, status, message) => {
  expect(machines(input, ...options)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});
