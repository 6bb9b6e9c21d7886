// The boards are played by rules written in TypeScript. Each must do what the Python on its slide does.
import { expect, test } from 'vitest';
import { listText, startRows } from '../../shared/lesson/spots';
import type { Rows } from '../../shared/lesson/rows';
import { answerScene, playScene } from './scenes';
import { findStep } from './testing/default-lesson';
import { realPython } from './testing/real-python';

const python = await realPython();

const pythonOf = (rows: Rows) => (rows.length === 1 ? listText(rows[0]) : listText(rows.map(listText)));
const EVOLVE = '[setNewElement(L, i) for i in range(len(L))]';
const FLIPPED = ['def flipped(L, n):', '    M = L[:]', '    M[n] = 1 - M[n]', '    return M'];

test.each([
  { id: 'add-one', result: EVOLVE },
  { id: 'rotate-right', result: EVOLVE },
  { id: 'rotate-left', result: EVOLVE },
  { id: 'come-round', result: EVOLVE },
  { id: 'leave-the-old-list', result: EVOLVE },
  { id: 'minus-one', given: [...FLIPPED, 'x = 0'], result: 'newL' },
  { id: 'minus-one', given: [...FLIPPED, 'x = 5'], result: 'newL', presses: [5] },
  { id: 'each-side-of-or', result: '[light(i) for i in range(len(L))]' },
  { id: 'row-by-row', result: 'L' },
  { id: 'nested-comprehension', result: 'L' },
  { id: 'which-loop-outside', result: 'L' },
  { id: 'grid-from-grid', result: 'M' },
  { id: 'one-row-many-times', result: 'L' },
])('the board of $id ends as its code does', async ({ id, given = [], result, presses }) => {
  const step = findStep(id)!;
  const { rows, error } = playScene(
    step,
    presses ? { presses } : step.question ? answerScene(step, step.question) : {},
  );
  const printed = await python([`L = ${pythonOf(startRows(step))}`, ...given, ...step.code!, `print(${result})`]);
  expect(printed).toBe(error?.split(':')[0] ?? pythonOf(rows));
});

test.each(['row-by-row', 'nested-comprehension'])('the list that %s builds holds what its board shows', (id) => {
  const step = findStep(id)!;
  for (const { building, built } of step.frames!) {
    expect(building!.match(/\d+/g)?.map(Number) ?? []).toEqual(startRows(step).flat().slice(0, built));
  }
});
