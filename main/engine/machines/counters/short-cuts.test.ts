import { expect, test } from 'vitest';
import { type Machine, reachesGoal, readingsAfter } from '../../../../shared/machines/machine';
import { seededRandom } from '../../random';
import { Effort } from '../effort';
import { Bounds } from './bounds';
import { solveFewDirections } from './few-directions';
import { findLattice, FIRST_BUTTON } from './lattice';
import { Matrix } from './matrix';
import { Rounds } from './rounds';
import { findSmallLattice } from './small-lattice';

const random = seededRandom(1);

function denseMachine(size: number, count: number): Machine {
  const all = [...Array(size).keys()];
  const buttons = Array.from({ length: count }, () => all.filter(() => random.below(2)));
  const presses = buttons.map(() => random.below(30));
  const wiring = { lights: all, buttons, targets: all };
  return { ...wiring, targets: readingsAfter(wiring, 'counters', presses) };
}

test.each([0, 1, 2, 3])('the short cuts agree with the full method, with %i spare buttons', (spare) => {
  const [small, full] = [new Matrix(), new Matrix()];
  const workspace: Matrix[] = [];
  const effort = new Effort(() => true);
  const outcomes = { solved: 0, tooLarge: 0 };
  for (let trial = 0; trial < 600; trial++) {
    const size = 3 + (trial % 10);
    const machine = denseMachine(size, size + spare);
    expect(findLattice(full, machine, effort)).toBeUndefined();
    if (!findSmallLattice(small, machine)) {
      outcomes.tooLarge++;
      continue;
    }
    expect(small.rows).toBe(full.rows);
    const answer = solveFewDirections(small, FIRST_BUTTON + machine.buttons.length);
    if (!answer) continue;
    outcomes.solved++;
    const rounds = new Rounds(machine, (depth) => (workspace[depth] ??= new Matrix()), new Bounds(machine), effort);
    const expected = rounds.run(full);
    if (answer.kind !== 'fewest' || expected.kind !== 'fewest') throw new Error('The targets can be reached.');
    expect(answer.count).toBe(expected.count);
    expect(reachesGoal(machine, 'counters', answer.presses)).toBe(true);
  }
  expect(outcomes.solved).toBeGreaterThan(350);
  expect(outcomes.tooLarge).toBeGreaterThan(0);
});
