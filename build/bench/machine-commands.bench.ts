// The built `machines` and `serve` commands, as people run them: a long file, hard machines, and a crowded socket.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { highsPeer, yalpsPeer } from '../../main/engine/machines/testing/peers';
import { setAnswers, setLines, setMachines, type SetName, setPath } from '../../main/engine/machines/testing/sets';
import { seededRandom } from '../../main/engine/random';
import { solveOnEveryCore } from '../../main/machines/every-core';
import { connectTo } from '../../main/machines/testing/client';
import { HOPELESS, LONG } from '../../main/machines/testing/hard-machines';
import { bundled } from '../../main/system/bundle';
import { type Machine, readingsAfter } from '../../shared/machines/machine';
import { makeMachineText, parseMachine } from '../../shared/machines/machine-text';
import { type Figure, medianTime, middleTurn, report, timesInTurns } from './measure';

const LINES = 100_000;
const ALLOWED_SECONDS = 10;
const ALLOWED: Figure = { label: 'allowed', value: 1000 * ALLOWED_SECONDS };

const machines = (...args: string[]): string =>
  execFileSync(process.execPath, [bundled('cli.cjs'), 'machines', ...args], { encoding: 'utf8', stdio: 'pipe' });

function check(found: string | undefined, expected: string): void {
  if (!found?.trim().endsWith(expected)) throw new Error(`The answer should be ${expected}, and is ${found}.`);
}

/** The puzzle's machines with their buttons shuffled and new goals, so that the processor cannot learn the lines. */
function differentMachines(count: number): Machine[] {
  const random = seededRandom(1);
  const models = setMachines('puzzle');
  return Array.from({ length: count }, () => {
    const model = models[random.below(models.length)];
    const left = [...model.buttons];
    const machine = { ...model, buttons: model.buttons.flatMap(() => left.splice(random.below(left.length), 1)) };
    const presses = machine.buttons.map(() => random.below(21));
    const [lights, targets] = [readingsAfter(machine, 'lights', presses), readingsAfter(machine, 'counters', presses)];
    return { ...machine, lights, targets };
  });
}

async function longFile(folder: string): Promise<void> {
  const all = differentMachines(LINES);
  const [long, short] = [all, all.slice(0, 1)].map((some) => {
    const path = join(folder, `${some.length}.txt`);
    writeFileSync(path, some.map(makeMachineText).join('\n'));
    return path;
  });
  const peerTotal = (): number => all.reduce((sum, machine) => sum + (yalpsPeer(machine) ?? NaN), 0);
  const expected = `part 2: ${peerTotal()}`;
  const works = [() => check(machines(long), expected), () => machines(short), peerTotal];
  const [wholes, starts, peers] = await timesInTurns(works, 7);
  const lessStart = wholes.map((whole, turn) => whole - starts[turn]);
  const [ours, peer] = middleTurn(lessStart, peers);
  report({
    title: 'the command on 100,000 lines, less its start',
    unit: 'ms',
    ours: { label: 'ours', value: ours },
    peer: { label: 'yalps', value: peer },
    goal: 1 / 5,
  });
}

async function highsOn(name: SetName): Promise<Figure> {
  const highs = await highsPeer({ seconds: ALLOWED_SECONDS });
  let count: number | undefined;
  const value = await medianTime(() => (count = highs(setMachines(name)[0])), 1, 0);
  return { label: count === undefined ? 'highs, stopped with no proof,' : `highs (${count})`, value };
}

async function hardMachines(): Promise<void> {
  const prove = (): void => check(machines(setPath('hard')), `part 2: ${setAnswers('hard')[0].counters}`);
  const proved = { label: 'ours', value: await medianTime(prove, 3, 0) };
  report({ title: 'hard (40x60), proved', unit: 'ms', ours: proved, peer: ALLOWED, goal: 1 });
  report({ title: 'hard (40x60), proved', unit: 'ms', ours: proved, peer: await highsOn('hard') });

  let json = '';
  const bound = (): string => (json = machines(setPath('largest'), '--json', '--time-limit', '9'));
  const value = await medianTime(bound, 1, 0);
  const { count, atLeast } = JSON.parse(json).machines[0].counters as { count: number | null; atLeast: number };
  if (count === null) throw new Error('No solution was found for the largest machine.');
  const bounded = { label: `ours (${atLeast} to ${count})`, value };
  report({ title: 'largest (64x128), bounded', unit: 'ms', ours: bounded, peer: ALLOWED, goal: 1 });
  report({ title: 'largest (64x128), bounded', unit: 'ms', ours: bounded, peer: await highsOn('largest') });

  const requests = LONG.map((text) => ({ machine: parseMachine(text), part: 'counters', limitMs: Infinity }) as const);
  const cores = availableParallelism();
  const works = [cores, 1].map((threads) => () => requests.map((one) => solveOnEveryCore(one, undefined, threads)));
  const [[shared], [alone]] = await timesInTurns(works, 1);
  const ours = { label: `${cores} threads`, value: shared };
  report({ title: 'five 40x74 machines, proved', unit: 'ms', ours, peer: { label: 'one', value: alone } });
}

async function crowdedSocket(): Promise<void> {
  const server = spawn(process.execPath, [bundled('cli.cjs'), 'serve', '--port', '0']);
  try {
    const port = Number(/\d+$/m.exec(String(await once(server.stdout, 'data')))?.[0]);
    const ask = async (halfCloses: boolean): Promise<void> => {
      const { socket, reply } = await connectTo(port);
      socket[halfCloses ? 'end' : 'write'](setLines('hard')[0]);
      check(await reply(), setAnswers('hard')[0].counters);
      socket.destroy();
    };
    const alone = { label: 'alone', value: await medianTime(() => ask(false), 7, 2) };
    for (let client = 0; client < 100; client++) {
      const { socket } = await connectTo(port);
      await once(socket.end(HOPELESS), 'finish');
      socket.destroy();
    }
    for (const halfCloses of [false, true]) {
      const ours = { label: halfCloses ? 'half-closed' : 'open', value: await medianTime(() => ask(halfCloses), 7, 2) };
      report({ title: 'a socket request after 100 clients left', unit: 'ms', ours, peer: alone, goal: 1.5 });
    }
  } finally {
    server.kill();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'lights-on-bench-'));
await longFile(folder).finally(() => rmSync(folder, { recursive: true }));
await hardMachines();
await crowdedSocket();
