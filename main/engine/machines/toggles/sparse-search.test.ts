import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reachesGoal, sumOf } from '../../../../shared/machines/machine';
import { reachableMachines } from '../../../../shared/machines/testing/arbitrary';
import { Effort } from '../effort';
import { solveMachine } from '../solve';
import { countOf, fewestToggles } from '../testing/brute-force';
import { Elimination } from './elimination';
import { Shortest } from './shortest';
import { SparseSearch } from './sparse-search';

test('agrees with breadth-first search, even when it is interrupted', () => {
  fc.assert(
    fc.property(reachableMachines({ counters: [3, 14], buttons: [3, 30], presses: 0, wires: 4 }), (machine) => {
      const form = new Elimination();
      form.run(machine);
      const shortest = new Shortest(machine, new Effort(() => true), form);
      const search = new SparseSearch(shortest);
      for (let steps = 100; search.atLeast < shortest.count; steps *= 3) search.runFor(steps);
      expect([shortest.count, sumOf(shortest.presses)]).toEqual(Array(2).fill(fewestToggles(machine)));
      expect(reachesGoal(machine, 'lights', shortest.presses)).toBe(true);
    }),
    { numRuns: 200 },
  );
});

test('pairs up the 64 lights of a grid whose 112 buttons are its edges', () => {
  const lights = Array<number>(64).fill(1);
  const buttons = lights.flatMap((_, at) => [
    ...(at % 8 < 7 ? [[at, at + 1]] : []),
    ...(at < 56 ? [[at, at + 8]] : []),
  ]);
  expect(countOf(solveMachine({ lights, buttons, targets: lights }, 'lights'))).toBe(32);
  // Without two opposite corners no dominoes cover the board, so 31 presses are not enough.
  expect(countOf(solveMachine({ lights: lights.with(0, 0).with(63, 0), buttons, targets: lights }, 'lights'))).toBe(32);
});
