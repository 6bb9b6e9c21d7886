import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import type { Board } from '../../../shared/board/board';
import {
  durationText,
  type Expectation,
  FAST_PRESSES_A_SECOND,
  type Forecast,
  forecastText,
  MOST_RANDOM_PRESSES,
  overGames,
  pressesText,
} from '../../../shared/lights/forecast';
import { counted, grouped } from '../../../shared/text/plural';
import { forecast } from '../../engine/lights/forecast';
import { playGames, RandomPlayer } from '../../engine/lights/random-play';
import { seededRandom } from '../../engine/random';
import { type BoardOptions, boardTitle, readBoard, takesBoard } from '../board-input';
import { wholeNumber } from '../options';
import { ProgressLine } from '../progress-line';

interface Options extends BoardOptions {
  games: number;
  seed?: number;
  json?: boolean;
}

interface Played {
  games: number;
  meanPresses: number;
  shortest: number;
  longest: number;
  seed: number;
}

type Run = Played | { games: 0; meanPresses: null; notPlayed?: string };

export function define(command: Command): void {
  takesBoard(command)
    .description('Press lights at random until all are on, and compare with what is expected.')
    .option('--games <N>', 'how many games to play', wholeNumber(1, 1e9), 1)
    .option('--seed <N>', 'play the same games again', wholeNumber(0, 2 ** 32 - 1))
    .option('--json', 'print JSON, for scripts')
    .action(async (file: string | undefined, options: Options) => {
      const board = await readBoard(command, file, options);
      const outlook = forecast(board, options.wrap);
      if (!options.json) console.log(`${boardTitle(board, options.wrap)}: ${forecastText(outlook)}`);
      const run = runFor(board, outlook, options);
      if (options.json) {
        console.log(JSON.stringify({ solvable: outlook.kind !== 'never', ...run, ...expectationJson(outlook) }));
      } else if (run.meanPresses !== null) console.log(playedText(run));
      else if (run.notPlayed) console.log(run.notPlayed);
    });
}

function runFor(board: Board, outlook: Forecast, { wrap = false, games, seed = randomInt(1e6) }: Options): Run {
  if (outlook.kind === 'never') return { games: 0, meanPresses: null };
  if (outlook.presses === 0) return { games, meanPresses: 0, shortest: 0, longest: 0, seed };
  const total = overGames(outlook, games);
  if (total.presses > MOST_RANDOM_PRESSES) {
    const cost = `${counted(games, 'game')} would take about ${durationText(total, FAST_PRESSES_A_SECOND)}`;
    const limit = `The limit is ${grouped(MOST_RANDOM_PRESSES)} expected presses in all.`;
    return { games: 0, meanPresses: null, notPlayed: `Not started: ${cost}. ${limit}` };
  }
  return { ...play(new RandomPlayer(board, wrap, seededRandom(seed)), games, total), seed };
}

function play(player: RandomPlayer, games: number, expected: Expectation): Omit<Played, 'seed'> {
  const line = new ProgressLine();
  const tally = { games: 0, presses: 0, shortest: Infinity, longest: 0 };
  const outOf = `of about ${pressesText(expected)} expected`;
  playGames(player, games, {
    onGame(presses) {
      tally.games++;
      tally.presses += presses;
      tally.shortest = Math.min(tally.shortest, presses);
      tally.longest = Math.max(tally.longest, presses);
    },
    onPause: () =>
      line.show(`Game ${grouped(tally.games + 1)}: ${counted(tally.presses + player.presses, 'press')} ${outOf}`),
  });
  line.clear();
  return { games, meanPresses: tally.presses / games, shortest: tally.shortest, longest: tally.longest };
}

/** JSON has no Infinity, so an expectation past 10^308 is null there, and only its logarithm tells. */
function expectationJson(outlook: Forecast): object {
  if (outlook.kind === 'never') return { expectedPresses: null };
  return { expectedPresses: outlook.presses, expectedLog10: outlook.log10, exact: outlook.kind === 'exact' };
}

function playedText({ games, meanPresses, shortest, longest, seed }: Played): string {
  if (games === 1) return `Won in ${counted(longest, 'press')} (seed ${seed}).`;
  const mean = pressesText({ presses: meanPresses, log10: Math.log10(meanPresses) });
  const range = `the shortest took ${grouped(shortest)} and the longest ${grouped(longest)}`;
  return `Won ${grouped(games)} games in ${mean} presses on average: ${range} (seed ${seed}).`;
}
