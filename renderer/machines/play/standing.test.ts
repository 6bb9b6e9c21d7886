import { expect, test } from 'vitest';
import { solveMachine } from '../../../main/engine/machines/solve';
import { readingsAfter } from '../../../shared/machines/machine';
import { parseMachine } from '../../../shared/machines/machine-text';
import { standingOf } from './standing';

function said(text: string, presses: number[], record?: number) {
  const machine = parseMachine(text);
  const readings = readingsAfter(machine, 'counters', presses);
  const won = String(readings) === String(machine.targets);
  const answers = { counters: solveMachine(machine, 'counters') };
  const { title, text: more } = standingOf({ machine, part: 'counters', presses, readings, won, record, answers });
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
