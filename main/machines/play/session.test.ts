import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFromRows, rowsOf } from '../../../shared/board/board';
import { unwrapped } from '../../../shared/board/puzzle';
import { MACHINE_PARTS, sumOf } from '../../../shared/machines/machine';
import { makeMachineText } from '../../../shared/machines/machine-text';
import { STARTERS } from '../../../shared/machines/starters';
import { reachableMachines } from '../../../shared/machines/testing/arbitrary';
import { parseStored, wrap } from '../../storage/format';
import { MACHINES } from '../section';
import { HOPELESS, SLOW } from '../testing/hard-machines';
import { MachineSession } from './session';

/** Every change goes through the stored form, so that play tests that too. */
function open(onChange = () => {}) {
  const store = {
    value: MACHINES.empty(),
    set(value: typeof this.value) {
      const stored = parseStored(MACHINES, JSON.stringify(wrap(MACHINES, value)));
      if (stored.kind !== 'whole') throw new Error(JSON.stringify(stored));
      this.value = stored.value;
    },
  };
  return new MachineSession(store, onChange);
}

function followHints(session: MachineSession) {
  for (let hints = 0; !session.view.won; hints++) {
    expect(hints).toBeLessThan(160);
    session.hint();
  }
}

test('moves, undo and restart keep each part and machine apart', () => {
  const session = open();
  session.click({ button: 1, times: 1 });
  session.click({ button: 2, times: 1 });
  expect(session.view).toMatchObject({ readings: [1, 0, 1], won: true, advice: { title: 'Solved in 2 presses' } });

  session.choosePart('counters');
  session.click({ button: 1, times: 5 });
  session.seek('restart');
  session.seek('back');
  session.setTakesBack(true);
  session.click({ button: 1, times: 9 });
  expect(session.view).toMatchObject({ presses: [0, 0, 0], history: { played: 2, length: 2, caption: 'button 1 −5' } });
  session.seek('back');

  session.choose(STARTERS[1].text);
  expect(session.view).toMatchObject({ text: STARTERS[1].text, history: { length: 0 } });
  session.choose(STARTERS[0].text);
  expect(session.view).toMatchObject({ readings: [5, 5, 0], history: { played: 1, length: 2 } });
  expect(session.view.choices[0].won).toEqual(['lights']);
  expect(() => session.click({ button: 3, times: 1 })).toThrow('no button 3');
});

test('a machine of one’s own stays in the list once it has been played', () => {
  const session = open();
  session.choose('[#] (0) {1}', 'played');
  session.click({ button: 0, times: 1 });
  session.choose('[#] (0) {2}', 'looked at');
  session.choose('[#] (0) {3}', 'in play');
  expect(session.view.choices.slice(STARTERS.length).map(({ name }) => name)).toEqual(['in play', 'played']);
});

test.each(MACHINE_PARTS)('hints win %s from any mess, and in the fewest from the start', (part) => {
  const mess = fc.array(fc.record({ button: fc.nat(2), times: fc.integer({ min: 1, max: 6 }) }), { maxLength: 3 });
  fc.assert(
    fc.property(reachableMachines({ counters: [2, 5], buttons: [3, 7], presses: 5 }), mess, (machine, moves) => {
      const session = open();
      session.choose(makeMachineText(machine));
      session.choosePart(part);
      moves.forEach((move) => session.click(move));
      followHints(session);
      const { answers, presses } = session.view;
      if (moves.length === 0) expect(answers[part]).toMatchObject({ count: sumOf(presses) });
    }),
  );
});

test('a hint gives more away at each step', () => {
  const session = open();
  session.choosePart('counters');
  const texts = () =>
    [1, 2, 3].map(() => {
      session.hint();
      return session.view.advice.text;
    });
  expect(texts()).toEqual([
    'The shortest way from here takes 4 more presses.',
    'Button 1 needs more presses.',
    'Give button 1 another 2 presses.',
  ]);
  session.click({ button: 0, times: 4 });
  expect(texts()).toEqual([
    'Counter 0 is past its target. Some presses have to be taken back.',
    'Button 0 has been pressed too often.',
    'Take back 3 presses of button 0.',
  ]);
});

test('a lab board follows its machine', () => {
  const session = open();
  session.chooseBoard(
    unwrapped(
      boardFromRows([
        [1, 0, 0],
        [0, 0, 1],
      ]),
    ),
  );
  session.click({ button: 3, times: 1 });
  expect(rowsOf(session.view.lab!)).toEqual([
    [0, 0, 0],
    [1, 1, 1],
  ]);
});

test('a long search reports back, and is stopped by taking up another machine', async () => {
  let answered = () => {};
  const session = open(() => answered());
  session.choose(HOPELESS);
  session.choosePart('counters');
  session.hint();
  expect(session.view.advice.text).toBe('Searching…');
  session.choose(SLOW);
  session.hint();
  expect(session.view.answers.counters).toBeUndefined();
  while (!session.view.answers.counters) await new Promise<void>((resolve) => (answered = resolve));
  expect(session.view.answers.counters.kind).toBe('fewest');
  expect(session.view.advice.text).toContain('The shortest way from here');
});

test('machines that come under one name can be told apart in the list', () => {
  const session = open();
  for (const text of ['[#.] (0) (0,1) {3,1}', '[#.] (0) (1) {3,1}', '[#.] (0) (0,1) {3,1}', '[.#] (0) (1) {2,2}']) {
    session.choose(text, 'Pasted text, line 1');
    session.click({ button: 0, times: 1 });
  }
  const own = session.view.choices.filter(({ starter }) => !starter).map(({ name }) => name);
  expect(own.sort()).toEqual(['Pasted text, line 1', 'Pasted text, line 1 (2)', 'Pasted text, line 1 (3)']);
});
