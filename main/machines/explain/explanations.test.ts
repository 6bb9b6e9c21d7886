import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMachine } from '../../../shared/machines/machine-text';
import { STARTERS } from '../../../shared/machines/starters';
import { machines } from '../../../shared/machines/testing/arbitrary';
import { solveMachine } from '../../engine/machines/solve';
import { eliminationSteps } from './elimination-steps';
import { MachineExplanations } from './explanations';

const small = machines({ counters: [1, 7], buttons: [1, 9], presses: 9 });

test('a solution satisfies every stage of elimination, and the last says if there is none', () => {
  fc.assert(
    fc.property(small, (machine) => {
      const answer = solveMachine(machine, 'lights');
      const steps = eliminationSteps(machine);
      expect(steps.at(-1)!.say.includes('0 = 1')).toBe(answer.kind === 'unreachable');
      if (answer.kind !== 'fewest') return;
      for (const { entries: row } of steps.flatMap(({ table }) => table.rows)) {
        expect(answer.presses.filter((times, button) => times && row[button] === '1').length % 2).toBe(
          Number(row.at(-1)),
        );
      }
    }),
  );
});

test('each row stays in its place, and a step names the row that it marks', () => {
  fc.assert(
    fc.property(small, (machine) => {
      for (const { say, table } of eliminationSteps(machine)) {
        expect(table.rows.map(({ name }) => name)).toEqual([...machine.lights.keys()]);
        const marked = table.rows.find(({ role }) => role === 'pivot' || role === 'impossible');
        expect(/^Row (\d+)/.exec(say)?.[1]).toBe(marked?.name.toString());
      }
    }),
  );
});

test('only the machine last asked about is explained, from its first step', async () => {
  const explanations = new MachineExplanations(() => undefined);
  const [first, second] = STARTERS.map(({ text }) => parseMachine(text));
  await explanations.explain(first, 'lights');
  explanations.seek(99);
  explanations.seek('back');
  expect(explanations.view.lights).toMatchObject({ step: 3, last: 4 });
  const abandoned = explanations.explain(first, 'counters');
  expect(explanations.view).toEqual({});
  await Promise.all([abandoned, explanations.explain(second, 'lights')]);
  expect(explanations.view).toMatchObject({ counters: undefined, lights: { step: 0, eliminationSteps: 6 } });
});
