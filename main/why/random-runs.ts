import { setTimeout as sleep } from 'node:timers/promises';
import { litCells } from '../../shared/board/board';
import { pressed, type Puzzle } from '../../shared/board/puzzle';
import { InputError } from '../../shared/input-error';
import { type GameLengths, noGames, type RandomRun, recordGame } from '../../shared/lights/experiments';
import { forecastText, whyTooLong } from '../../shared/lights/forecast';
import { forecast } from '../engine/lights/forecast';
import { playGames, RandomPlayer, WORDS_A_TURN } from '../engine/lights/random-play';
import { solve } from '../engine/lights/solve';
import type { Random } from '../engine/random';
import { atIntervals } from '../jobs/throttle';

/** Each glimpse changes half the lights, and a screen must not flash more than three times a second. */
const GLIMPSE_MS = 250;

/** Plays games at full speed, and keeps only a histogram of their lengths. */
export function playFast(puzzle: Puzzle, games: number, random: Random, report: (run: RandomRun) => void): RandomRun {
  const { player, lengths, view } = setUp(puzzle, games, random);
  playGames(player, games, {
    onGame: (presses) => recordGame(lengths, presses),
    onPause: atIntervals(() => report(view()), GLIMPSE_MS),
  });
  return view();
}

/** The two press in step, slowly enough to watch, until the solver wins. Then the random player goes at full speed. */
export async function race(
  puzzle: Puzzle,
  random: Random,
  report: (run: RandomRun) => void,
  watchMs = 3500,
): Promise<RandomRun> {
  const { player, lengths, view } = setUp(puzzle, 1, random);
  const result = solve(puzzle);
  const plan = result.kind === 'solved' ? litCells(result.presses) : [];
  let solver = { board: puzzle, presses: 0 };
  for (const cell of plan) {
    await sleep(watchMs / Math.max(plan.length, 8));
    // The solver's are the fewest presses, so the random player cannot win before the last of them.
    player.pressOnce();
    solver = { board: pressed(solver.board, [cell]), presses: solver.presses + 1 };
    report({ ...view(), solver });
  }
  const pause = atIntervals(() => report({ ...view(), solver }), GLIMPSE_MS);
  while (!player.play(WORDS_A_TURN)) pause();
  recordGame(lengths, player.presses);
  return { ...view(), solver };
}

function setUp(
  puzzle: Puzzle,
  games: number,
  random: Random,
): { player: RandomPlayer; lengths: GameLengths; view: () => RandomRun } {
  const outlook = forecast(puzzle);
  if (outlook.kind === 'never' || outlook.presses === 0) throw new InputError(forecastText(outlook));
  const tooLong = whyTooLong(outlook, games);
  if (tooLong) throw new InputError(tooLong);
  const player = new RandomPlayer(puzzle, random);
  const lengths = noGames(outlook.presses);
  return { player, lengths, view: () => ({ board: player.board, presses: player.presses, lengths }) };
}
