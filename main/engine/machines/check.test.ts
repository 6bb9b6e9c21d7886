import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MACHINE_PARTS, reachesGoal, readingsAfter, sumOf } from '../../../shared/machines/machine';
import { makeMachineText, parseMachine } from '../../../shared/machines/machine-text';
import { machines } from '../../../shared/machines/testing/arbitrary';
import { holds } from './check';

test.each([4, 10, 32, 33, 64])('presses pass just when they reach the goal, on %i lights', (size) => {
  const pressed = fc.array(fc.nat(1), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(machines({ counters: [size, size], buttons: [6, 6], presses: 0 }), pressed, (wiring, presses) => {
      const [lights, targets] = MACHINE_PARTS.map((part) => readingsAfter(wiring, part, presses));
      const machine = parseMachine(makeMachineText({ ...wiring, lights, targets }));
      const solution = { count: sumOf(presses), presses };
      for (const part of MACHINE_PARTS) {
        expect(holds(machine, part, solution)).toBe(true);
        expect(holds(machine, part, { ...solution, count: solution.count + 1 })).toBe(false);
        expect(holds(wiring, part, solution)).toBe(reachesGoal(wiring, part, presses));
        for (const at of [0, size - 1]) {
          const other = { lights: lights.with(at, 1 - lights[at]), targets: targets.with(at, targets[at] + 1) };
          expect(holds({ ...machine, ...other }, part, solution)).toBe(false);
        }
      }
    }),
    { numRuns: 10 },
  );
});

test.each(MACHINE_PARTS)('negative and fractional presses never pass for the %s', (part) => {
  const machine = parseMachine('[#] (0) (0) {1}');
  expect(holds(machine, part, { count: 1, presses: [2, -1] })).toBe(false);
  expect(holds(machine, part, { count: 1, presses: [0.5, 0.5] })).toBe(false);
});
