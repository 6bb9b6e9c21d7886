import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { blankBoard } from '../../shared/board/board';
import { type Puzzle, unwrapped } from '../../shared/board/puzzle';
import { offLights, weightOf } from '../../main/engine/lights/bits';
import { LightsSystem } from '../../main/engine/lights/lights-system';
import { playGames, RandomPlayer } from '../../main/engine/lights/random-play';
import { searchAll } from '../../main/engine/lights/search-all';
import { solve } from '../../main/engine/lights/solve';
import { randomBoard, seededRandom } from '../../main/engine/random';
import { findFewest } from '../../main/solving/fewest';
import { bundled } from '../../main/system/bundle';
import { solveDensely } from './dense-elimination';
import { type Figure, medianTime, report } from './measure';

const allOff = (width: number, height = width): Puzzle => unwrapped(blankBoard({ width, height }));
const scrambled = (width: number, height = width): Puzzle => unwrapped(randomBoard({ width, height }, seededRandom(1)));
const timed = async (label: string, work: () => unknown, runs?: number, warmUps?: number): Promise<Figure> => ({
  label,
  value: await medianTime(work, runs, warmUps),
});
const anySolution = (label: string, board: Puzzle): Promise<Figure> =>
  timed(label, () => solve(board, { timeLimitMs: 0 }), 9, 3);

async function prove(side: number, count?: number, threads?: number): Promise<void> {
  const result = await findFewest(allOff(side), { threads, timeLimitMs: Infinity });
  assert(result.kind === 'solved' && result.fewest && result.count === (count ?? result.count));
}

async function againstDenseElimination(): Promise<void> {
  const board = scrambled(100);
  const result = solve(board);
  assert.deepEqual(result.kind === 'solved' && result.presses, solveDensely(board));
  const ours = await timed('ours', () => solve(board), 201, 50);
  const peer = await timed('bit-packed dense elimination', () => solveDensely(board), 3, 0);
  report({ title: 'Any solution, 100x100', unit: 'ms', ours, peer, goal: 0.01 });
}

async function growth(): Promise<void> {
  const largest = await anySolution('2000x2000', scrambled(2000));
  const half = await anySolution('1000x1000', scrambled(1000));
  report({ title: 'Any solution, sides doubled', unit: 'ms', ours: largest, peer: half, goal: 10 });
  for (const ours of [
    await anySolution('2000x2000 wrapped', { ...allOff(2000), wrap: true }),
    await anySolution('1983x1983 (nullity 1280)', allOff(1983)),
    await anySolution('2000x1', allOff(2000, 1)),
    await anySolution('7x2000', allOff(7, 2000)),
  ]) {
    report({ title: 'Any solution, other shapes', unit: 'ms', ours, peer: largest });
  }
}

function memory(options: string): void {
  const tellPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const args = ['--import', tellPeak, bundled('cli.cjs'), 'solve', ...options.split(' ')];
  const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  assert.equal(status, 0);
  const ours = { label: 'ours', value: Number(stderr.toString().trim().split('\n').at(-1)) / 1024 };
  const peer = { label: 'the limit', value: 300 };
  report({ title: `Peak memory of solve ${options}`, unit: 'MB', ours, peer, goal: 1 });
}

function weighEverySolution(board: Puzzle): number {
  const system = new LightsSystem(board);
  const answer = system.pressesFor(offLights(board));
  assert(answer.kind === 'presses');
  let best = Infinity;
  const alone = { index: 0, of: 1, record: new Int32Array(1) };
  for (const { found } of searchAll(answer.presses, system.quietPatterns(), alone)) {
    best = Math.min(best, weightOf(found));
  }
  return best;
}

async function fewestPresses(): Promise<void> {
  const twoFrames = { label: 'two frames', value: 2000 / 60 };
  for (const [side, count] of [
    [19, 141],
    [30, 376],
  ]) {
    const ours = await timed('proved', () => prove(side, count));
    report({ title: `Fewest presses, ${side}x${side}`, unit: 'ms', ours, peer: twoFrames, goal: 1 });
  }
  report({
    title: 'Fewest presses, 39x39',
    unit: 'ms',
    ours: await timed('561 proved, starting the threads too', () => prove(39, 561), 1, 0),
    peer: await timed('weighing all 2^32 on one core', () => assert.equal(weighEverySolution(allOff(39)), 561), 1, 0),
  });
  report({
    title: 'Fewest presses, 61x61 (nullity 40)',
    unit: 'ms',
    ours: await timed(`${availableParallelism()} threads`, () => prove(61), 1, 0),
    peer: await timed('1 thread', () => prove(61, undefined, 1), 1, 0),
  });
}

async function randomPlay(): Promise<void> {
  const games = 20;
  const player = new RandomPlayer(allOff(5), seededRandom(1));
  let presses = 0;
  const time = await medianTime(() => playGames(player, games, { onGame: (count) => (presses += count) }), 1, 0);
  const ours = { label: 'ours', value: (time / presses) * 8_773_774 };
  const peer = { label: 'a second', value: 1000 };
  report({ title: 'Random play, the 8.8 million presses of a mean 5x5', unit: 'ms', ours, peer, goal: 1 });
}

await againstDenseElimination();
await growth();
memory('--size 2000x2000 --json');
memory('--size 2000x2000 --json --wrap --time-limit 3');
await fewestPresses();
await randomPlay();
