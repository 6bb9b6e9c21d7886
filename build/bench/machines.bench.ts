// The machine solver beside two general solvers. They are given parsed machines and part 2 alone; ours reads the text
// and solves both parts. Every total that is timed is also checked against the set's answers.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { MACHINE_PARTS } from '../../shared/machines/machine';
import { highsPeer, type Peer, yalpsPeer } from '../../main/engine/machines/testing/peers';
import { setAnswers, setMachines, type SetName, setText } from '../../main/engine/machines/testing/sets';
import type * as SolveFile from '../../main/machines/solve-file';
import { bundleAlone } from '../bundle-main';
import { ROOT } from '../project';
import { type Figure, medianTime, middleTurn, report } from './measure';

const bundle = await bundleAlone(join(ROOT, 'main/machines/solve-file.ts'), join(ROOT, 'node_modules/.cache/bench'));
const { solveFile } = createRequire(import.meta.url)(bundle) as typeof SolveFile;

const expectedTotal = (name: SetName): number => setAnswers(name).reduce((sum, row) => sum + Number(row.counters), 0);

async function ours(name: SetName, runs: number, copies = 1): Promise<Figure> {
  // Decoded from bytes, as a file is: `repeat` alone gives a rope of pieces.
  const text = Buffer.from(setText(name).repeat(copies)).toString();
  const expected = BigInt(expectedTotal(name) * copies);
  const work = (): void => {
    const { counters, lights } = solveFile(text, { parts: MACHINE_PARTS, timeLimitMs: 60_000 }).totals;
    const right = lights.kind === 'fewest' && counters.kind === 'fewest' && counters.count === expected;
    if (!right) throw new Error(`The answer for ${name} is wrong.`);
  };
  return { label: 'ours', value: await medianTime(work, runs, runs) };
}

async function peer(label: string, solve: Peer, name: SetName, runs: number, warmUps: number): Promise<Figure> {
  const machines = setMachines(name);
  let total = 0;
  const work = (): number => (total = machines.reduce((sum, machine) => sum + (solve(machine) ?? NaN), 0));
  const value = await medianTime(work, runs, warmUps);
  return { label: total === expectedTotal(name) ? label : `${label} (wrong total)`, value };
}

const each = (label: string, { value }: Figure, machines: number): Figure => ({
  label,
  value: (1000 * value) / machines,
});
const lines = (name: SetName): number => setAnswers(name).length;

// The two take turns, so that a slow spell falls on both alike.
const turns: Figure[][] = [];
while (turns.length < 21) turns.push([await ours('puzzle', 100), await peer('yalps', yalpsPeer, 'puzzle', 15, 15)]);
const timesOf = (side: number): number[] => turns.map((turn) => turn[side].value);
const [puzzle, yalpsPuzzle] = middleTurn(timesOf(0), timesOf(1)).map((value, side) => ({ ...turns[0][side], value }));
const tall = await ours('tall', 500);
const scaled = [
  { copies: 10, figure: await ours('puzzle', 50, 10) },
  { copies: 100, figure: await ours('puzzle', 9, 100) },
];
const wide = await ours('wide', 25);

report({ title: 'puzzle', unit: 'ms', ours: puzzle, peer: yalpsPuzzle, goal: 1 / 8 });
const highsPuzzle = await peer('highs', await highsPeer(), 'puzzle', 3, 1);
report({ title: 'puzzle', unit: 'ms', ours: puzzle, peer: highsPuzzle, goal: 1 / 100 });
report({ title: 'wide', unit: 'ms', ours: wide, peer: await peer('yalps', yalpsPeer, 'wide', 1, 0), goal: 1 / 100 });

const puzzleEach = each('puzzle', puzzle, lines('puzzle'));
report({ title: 'tall, a machine', unit: 'µs', ours: each('tall', tall, lines('tall')), peer: puzzleEach, goal: 3 });
for (const { copies, figure } of scaled) {
  const longer = each(`${copies} times the lines`, figure, copies * lines('puzzle'));
  report({ title: 'puzzle, a machine', unit: 'µs', ours: longer, peer: puzzleEach, goal: 1.5 });
}

// No peer gets these right, so they stand beside the time that they must be solved in.
for (const name of ['huge-targets', 'large'] as const) {
  const allowed = { label: 'allowed', value: 5000 };
  report({ title: `${name}, solved and proved`, unit: 'ms', ours: await ours(name, 3), peer: allowed, goal: 1 });
}
