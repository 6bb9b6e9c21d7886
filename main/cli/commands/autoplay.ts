import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import type { Puzzle } from '../../../shared/board/puzzle';
import { type GameLengths, noGames } from '../../../shared/lights/experiments';
import { type Forecast, forecastText, overGames, pressesText, whyTooLong } from '../../../shared/lights/forecast';
import { gamesText } from '../../../shared/lights/words';
import { counted, grouped } from '../../../shared/text/plural';
import { forecast } from '../../engine/lights/forecast';
import { seededRandom } from '../../engine/random';
import { playFast } from '../../why/random-runs';
import { type BoardOptions, boardTitle, readPuzzle, takesBoard } from '../puzzle-input';
import { wholeNumber } from '../options';
import { ProgressLine } from '../progress-line';

interface Options extends BoardOptions {
  games: number;
  seed?: number;
  json?: boolean;
}

type AutoplayResult =
  { kind: 'dead end' } | { kind: 'too long'; reason: string } | { kind: 'played'; lengths: GameLengths; seed: number };

export function define(command: Command): void {
  takesBoard(command)
    .description('Press lights at random until all are on, and compare with what is expected.')
    .option('--games <N>', 'how many games to play', wholeNumber(1, 1e9), 1)
    .option('--seed <N>', 'play the same games again', wholeNumber(0, 2 ** 32 - 1))
    .option('--json', 'print JSON, for scripts')
    .action(async (file: string | undefined, options: Options) => {
      const puzzle = await readPuzzle(command, file, options);
      const outlook = forecast(puzzle);
      if (!options.json) console.log(`${boardTitle(puzzle)}: ${forecastText(outlook)}`);
      const run = runFor(puzzle, outlook, options);
      if (options.json) console.log(JSON.stringify({ ...runJson(run), ...expectationJson(outlook) }));
      else if (run.kind === 'too long') console.log(run.reason);
      else if (run.kind === 'played') console.log(`${gamesText(run.lengths)}\nTo repeat this, add --seed ${run.seed}`);
    });
}

function runFor(puzzle: Puzzle, outlook: Forecast, { games, seed = randomInt(1e6) }: Options): AutoplayResult {
  if (outlook.kind === 'never') return { kind: 'dead end' };
  if (outlook.presses === 0) return { kind: 'played', lengths: { ...noGames(0), games, shortest: 0 }, seed };
  const reason = whyTooLong(outlook, games);
  if (reason) return { kind: 'too long', reason };
  const line = new ProgressLine();
  const outOf = `of about ${pressesText(overGames(outlook, games))} expected`;
  const { lengths } = playFast(puzzle, games, seededRandom(seed), (run) =>
    line.show(`Game ${grouped(run.lengths.games + 1)}: ${counted(run.lengths.total + run.presses, 'press')} ${outOf}`),
  );
  line.clear();
  return { kind: 'played', lengths, seed };
}

function runJson(run: AutoplayResult): object {
  if (run.kind === 'dead end') return { solvable: false, games: 0, meanPresses: null };
  if (run.kind === 'too long') return { solvable: true, games: 0, meanPresses: null, notPlayed: run.reason };
  const { games, total, shortest, longest } = run.lengths;
  return { solvable: true, games, meanPresses: total / games, shortest, longest, seed: run.seed };
}

/** JSON has no Infinity, so an expectation past 10^308 is null there, and only its logarithm tells. */
function expectationJson(outlook: Forecast): object {
  if (outlook.kind === 'never') return { expectedPresses: null };
  return { expectedPresses: outlook.presses, expectedLog10: outlook.log10, exact: outlook.kind === 'exact' };
}
