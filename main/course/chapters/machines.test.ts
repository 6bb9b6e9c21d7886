import { expect, test } from 'vitest';
import { traceElimination } from '../../engine/machines/explain/elimination-trace';
import { explainCounters } from '../../engine/machines/explain/equations';
import { traceSearch } from '../../engine/machines/explain/state-search';
import { solveMachine } from '../../engine/machines/solve';
import { rowsAfter } from '../../lesson/scenes';
import { unprovedNumbers } from '../../lesson/testing/stated-numbers';
import { blankBoard } from '../../../shared/board/board';
import { solutionIn } from '../../../shared/machines/answer';
import { machineFromBoard } from '../../../shared/machines/from-board';
import { rounded } from '../../../shared/machines/fraction';
import { readingsAfter } from '../../../shared/machines/machine';
import { makeMachineText, parseMachine } from '../../../shared/machines/machine-text';
import { grouped } from '../../../shared/text/plural';
import { MACHINES } from './machines';

const [wiring, search, elimination, counters, halves] = MACHINES.steps;
const row = (width: number) => machineFromBoard(blankBoard({ width, height: 1 }), false);

test('the wiring shown is the row’s own', () => {
  expect(makeMachineText(row(4))).toContain(wiring.code![0]);
  expect(unprovedNumbers(wiring, [`(${row(4).buttons[2]})`])).toEqual([]);
  expect(wiring.question).toMatchObject({ answer: [2] });
});

test('the search meets the patterns that the frames count', () => {
  const { states } = traceSearch(row(4), 'dijkstra');
  const after = (presses: number) => states.filter((state) => state.presses === presses).length;
  const fewest = solutionIn(solveMachine(row(4), 'lights'))!;
  const phrases = [`makes ${after(1)} patterns`, `${after(2)} new patterns`, `${fewest.count} presses is the fewest`];
  expect(unprovedNumbers(search, phrases)).toEqual([]);
  expect(search.frames![2].presses).toEqual([...fewest.presses.keys()].filter((button) => fewest.presses[button]));
});

test('the table counts patterns that can be made, and steps of elimination', () => {
  const rows = [4, 10, 30].map((width) => {
    const pivots = traceElimination(row(width)).steps.filter(({ pivot }) => pivot).length;
    return `${width} | ${grouped(2 ** pivots)} | ${pivots}`;
  });
  expect(unprovedNumbers(elimination, [...rows, 'a row of 30'])).toEqual([]);
});

test('the equations have the solution given', () => {
  const machine = { ...row(3), targets: counters.code!.map((line) => Number(line.split('=')[1])) };
  const [b0, b1, b2] = solutionIn(solveMachine(machine, 'counters'))!.presses;
  expect(counters.question).toMatchObject({ answer: b2 });
  expect(unprovedNumbers(counters, [machine.targets.join(', '), `\`b1 = ${b1}\` and \`b0 = ${b0}\``])).toEqual([]);
});

test.each([
  { step: counters, machine: { ...row(3), targets: [3, 7, 6] } },
  { step: halves, machine: parseMachine(`[....] ${halves.code![0]}`) },
])('the board of $step.id is the machine that its words describe', ({ step, machine }) => {
  for (const [button, wires] of machine.buttons.entries()) {
    const raised = machine.targets.map((_, counter) => Number(wires.includes(counter)));
    expect(rowsAfter(step, { presses: [button] })).toEqual([raised]);
  }
  expect(rowsAfter(step, step.question!.shows!)).toEqual([machine.targets]);
});

test('halves beat whole presses, and rounding them overshoots', () => {
  const machine = parseMachine(`[....] ${halves.code![0]}`);
  const explanation = explainCounters(machine);
  const { presses, total } = (explanation.kind === 'solved' ? explanation.fractional : undefined)!;
  expect(presses.map(({ denominator }) => denominator)).toEqual([1n, 2n, 2n, 2n]);
  expect(readingsAfter(machine, 'counters', presses.map(rounded))).toEqual([2, 2, 2, 2]);

  const best = solutionIn(solveMachine(machine, 'counters'))!;
  const pressed = machine.buttons.filter((_, button) => best.presses[button]).map((wires) => `\`(${wires})\``);
  expect(halves.question).toMatchObject({ answer: best.count });
  const sum = `That makes ${Number(total.numerator) / Number(total.denominator)} presses`;
  expect(
    unprovedNumbers(halves, [sum, pressed.join(' and '), 'Half a press', 'no half presses', 'each half up']),
  ).toEqual([]);
});
