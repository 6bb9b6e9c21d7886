import { expect, test } from 'vitest';
import { solveMachine } from '../../engine/machines/solve';
import { parseMachine } from '../../../shared/machines/machine-text';
import { adviceOn } from './advice';

function said(text: string, presses: number[], record?: number) {
  const machine = parseMachine(text);
  const { title, text: more } = adviceOn(machine, 'counters', presses, solveMachine(machine, 'counters'), record);
  return `${title}. ${more}`;
}

const MACHINE = '[..] (0) (1) (0,1) {1,1}';

test.each([
  [MACHINE, [0, 0, 0], 2, 'The fewest is 1 press. Your best is 2 presses.'],
  [MACHINE, [0, 0, 1], 1, 'Solved in 1 press. Nobody can do it in fewer.'],
  [MACHINE, [1, 1, 0], 2, 'Solved in 2 presses. It can be done in 1.'],
  [MACHINE, [0, 4, 0], undefined, 'Counter 1 is 3 over.'],
  ['[..] (0,1) {1,2}', [5], undefined, 'This goal cannot be reached.'],
])('%s after %j', (machine, presses, record, words) => {
  expect(said(machine, presses, record)).toContain(words);
});
