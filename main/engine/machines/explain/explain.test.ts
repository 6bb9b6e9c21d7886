import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEARCH_METHODS } from '../../../../shared/machines/explanations';
import { formulaText, valueOf } from '../../../../shared/machines/formula';
import { readingsAfter } from '../../../../shared/machines/machine';
import { parseMachine } from '../../../../shared/machines/machine-text';
import { STARTERS } from '../../../../shared/machines/starters';
import { machines } from '../../../../shared/machines/testing/arbitrary';
import { solveMachine } from '../solve';
import { countOf } from '../testing/brute-force';
import { highsPeer } from '../testing/peers';
import { setMachines } from '../testing/sets';
import { explainCounters } from './equations';
import { traceSearch } from './state-search';

const small = machines({ counters: [1, 7], buttons: [1, 9], presses: 9 });

test.each(SEARCH_METHODS)('%s search reaches the solver’s answer, nearest patterns first', (method) => {
  fc.assert(
    fc.property(small, (machine) => {
      const { states, end } = traceSearch(machine, method);
      expect(end.kind === 'found' ? states[end.state].presses : undefined).toBe(
        countOf(solveMachine(machine, 'lights')),
      );
      const order = states.filter(({ visited }) => visited).sort((a, b) => a.visited! - b.visited!);
      expect(order.every((state, at) => at === 0 || order[at - 1].presses <= state.presses)).toBe(true);
    }),
  );
});

test('a search gives up on a large machine', () => {
  expect(traceSearch(setMachines('large')[0], 'dijkstra').end).toEqual({ kind: 'too many' });
});

test('the solved equations hold for any free presses, and the fractional best is HiGHS’s', async () => {
  const relaxed = await highsPeer({ whole: false });
  fc.assert(
    fc.property(small, (machine) => {
      const explanation = explainCounters(machine);
      const total = explanation.kind === 'solved' ? explanation.fractional?.total : undefined;
      expect(total ? Number(total.numerator) / Number(total.denominator) : -1).toBeCloseTo(relaxed(machine) ?? -1, 4);
      if (explanation.kind !== 'solved') return;
      const { form } = explanation;
      const values = form.buttons.map((formula) =>
        valueOf(
          formula,
          form,
          form.free.map((button) => button + 2),
        ),
      );
      const scaled = values.map(({ numerator, denominator }) => Number((numerator * form.denominator) / denominator));
      expect(readingsAfter(machine, 'counters', scaled)).toEqual(
        machine.targets.map((target) => target * Number(form.denominator)),
      );
    }),
  );
});

test('formulas are written in lowest terms', () => {
  const explanation = explainCounters(parseMachine('[...] (0,1) (1,2) (0,2) (0) (2) {4,3,1}'));
  const { form } = explanation as Extract<typeof explanation, { kind: 'solved' }>;
  expect(form.buttons.map((formula) => formulaText(formula, form))).toEqual([
    '(6 − b3 + b4) / 2',
    '(b3 − b4) / 2',
    '(2 − b3 − b4) / 2',
    'b3',
    'b4',
  ]);
});

test('the starters can be won, grow, and do what is said of them', () => {
  const starters = STARTERS.map(({ text }) => parseMachine(text));
  expect(starters.map((machine) => countOf(solveMachine(machine, 'lights')))).toEqual([2, 3, 3, 3, 5, 6]);
  expect(starters.map((machine) => countOf(solveMachine(machine, 'counters')))).toEqual([4, 9, 7, 11, 16, 64]);
  expect(solveMachine(starters[2], 'counters')).toMatchObject({ presses: [1, 3, 0, 1, 2, 0] });
  expect(explainCounters(starters[3])).toMatchObject({ fractional: { total: { numerator: 10n, denominator: 1n } } });
});
