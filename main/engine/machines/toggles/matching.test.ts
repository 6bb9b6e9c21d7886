import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reachesGoal, sumOf } from '../../../../shared/machines/machine';
import { reachableMachines } from '../../../../shared/machines/testing/arbitrary';
import { Effort } from '../effort';
import { Elimination } from './elimination';
import { matchChoices } from './matching';
import { Shortest, tryChoices } from './shortest';

test('meeting in the middle finds what trying every choice finds', () => {
  const wirings = reachableMachines({ counters: [20, 44], buttons: [56, 64], presses: 0 });
  fc.assert(
    fc.property(wirings, fc.integer({ min: 2, max: 5 }), (machine, size) => {
      const form = new Elimination();
      form.run(machine);
      const [matched, tried] = [matchChoices, tryChoices].map((cover) => {
        const shortest = new Shortest(machine, new Effort(() => true), form);
        cover(form, size, shortest);
        return shortest;
      });
      expect(matched.count).toBe(tried.count);
      expect(sumOf(matched.presses)).toBe(matched.count);
      expect(reachesGoal(machine, 'lights', matched.presses)).toBe(true);
    }),
    { numRuns: 60, endOnFailure: true },
  );
});
