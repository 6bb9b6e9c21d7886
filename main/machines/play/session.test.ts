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
function open(onAnswer = () => {}) {
  const store = {
    value: MACHINES.empty(),
    set(value: typeof this.value) {
      const stored = parseStored(MACHINES, JSON.stringify(wrap(MACHINES, value)));
      if (stored.kind !== 'whole') throw new Error(JSON.stringify(stored));
      this.value = stored.value;
    },
  };
  return new MachineSession(() => store, onAnswer);
}

async function followHints(session: MachineSession) {
  for (let hints = 0; !session.view.won; hints++) {
    expect(hints).toBeLessThan(40);
    session.move((await session.hint(3)).move!);
  }
}

test('moves, undo and restart keep each part and machine apart', () => {
  const session = open();
  session.move({ button: 1, times: 1 });
  session.move({ button: 2, times: 1 });
  expect(session.view).toMatchObject({ readings: [1, 0, 1], won: true, record: 2 });

  session.choosePart('counters');
  session.move({ button: 1, times: 5 });
  session.history('restart');
  session.history('undo');
  session.move({ button: 1, times: -9 });
  expect(session.view).toMatchObject({ presses: [0, 0, 0], canRedo: false });
  session.history('undo');

  session.choose(STARTERS[1].text);
  expect(session.view).toMatchObject({ name: STARTERS[1].name, canUndo: false });
  session.choose(STARTERS[0].text);
  expect(session.view).toMatchObject({ readings: [5, 5, 0], canRedo: true });
  expect(session.view.choices[0].won).toEqual(['lights']);
  expect(() => session.move({ button: 3, times: 1 })).toThrow('no button 3');
});

test('a machine of one’s own stays in the list once it has been played', () => {
  const session = open();
  session.choose('[#] (0) {1}', 'played');
  session.move({ button: 0, times: 1 });
  session.choose('[#] (0) {2}', 'looked at');
  session.choose('[#] (0) {3}', 'in play');
  expect(session.view.choices.slice(STARTERS.length).map(({ name }) => name)).toEqual(['in play', 'played']);
});

test.each(MACHINE_PARTS)('hints win %s from any mess, and in the fewest from the start', async (part) => {
  const mess = fc.array(fc.record({ button: fc.nat(2), times: fc.integer({ min: 1, max: 6 }) }), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      reachableMachines({ counters: [2, 5], buttons: [3, 7], presses: 5 }),
      mess,
      async (machine, moves) => {
        const session = open();
        session.choose(makeMachineText(machine));
        session.choosePart(part);
        moves.forEach((move) => session.move(move));
        await followHints(session);
        const { answers, presses } = session.view;
        if (moves.length === 0) expect(answers[part]).toMatchObject({ count: sumOf(presses) });
      },
    ),
  );
});

test('a hint gives more away at each step', async () => {
  const session = open();
  session.choosePart('counters');
  const texts = async () => (await Promise.all([1, 2, 3].map((step) => session.hint(step)))).map(({ text }) => text);
  expect(await texts()).toEqual([
    'The shortest way from here takes 4 more presses.',
    'Button 1 needs more presses.',
    'Give button 1 another 2 presses.',
  ]);
  session.move({ button: 0, times: 4 });
  expect(await texts()).toEqual([
    'Counter 0 is past its target. Some presses have to be taken back.',
    'Button 0 has been pressed too often.',
    'Take back 3 presses of button 0.',
  ]);
});

test('a lab board follows its machine', async () => {
  const session = open();
  session.chooseBoard(
    unwrapped(
      boardFromRows([
        [1, 0, 0],
        [0, 0, 1],
      ]),
    ),
  );
  session.move({ button: 3, times: 1 });
  expect(rowsOf(session.view.lab!)).toEqual([
    [0, 0, 0],
    [1, 1, 1],
  ]);
});

test('a long search reports back, and is stopped by taking up another machine', async () => {
  let answered = () => {};
  const session = open(() => answered());
  session.choose(HOPELESS);
  const hint = session.hint(1);
  session.choose(SLOW);
  expect((await hint).text).toContain('stopped');
  expect(session.view.answers.counters).toBeUndefined();
  while (!session.view.answers.counters) await new Promise<void>((resolve) => (answered = resolve));
  expect(session.view.answers.counters.kind).toBe('fewest');
});
