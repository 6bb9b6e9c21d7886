import { expect, test } from 'vitest';
import { type MachineAnswer, combined } from './answer';

const unproved = (atLeast: number, count?: number): MachineAnswer => ({
  kind: 'unproved',
  atLeast,
  best: count ? { count, presses: [count] } : undefined,
});

test('two stopped searches keep the better of each bound, and prove an answer where those meet', () => {
  expect(combined(unproved(3, 9), unproved(5))).toEqual(unproved(5, 9));
  expect(combined(unproved(6, 9), unproved(5, 8))).toEqual(unproved(6, 8));
  expect(combined(unproved(3, 7), unproved(7, 8))).toEqual({ kind: 'fewest', count: 7, presses: [7] });
});
