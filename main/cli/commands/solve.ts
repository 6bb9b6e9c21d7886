import type { Command } from 'commander';
import { counted } from '../../../shared/text/plural';
import { DEFAULT_TIME_LIMIT_MS } from '../../engine/lights/solve';
import { findFewest } from '../../solving/fewest';
import { type BoardOptions, readPuzzle, takesBoard } from '../puzzle-input';
import { seconds } from '../options';
import { print } from '../output';
import { ProgressLine } from '../progress-line';
import { resultJson, resultText } from '../solve-output';

interface Options extends BoardOptions {
  timeLimit: number;
  summary?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  takesBoard(command)
    .description('Find the fewest presses that turn every light on, or prove that none do.')
    .option(
      '--time-limit <S>',
      'seconds to search before giving the best so far; 0 is any solution at once',
      seconds,
      DEFAULT_TIME_LIMIT_MS / 1000,
    )
    .option('--summary', 'leave out the presses and the witness')
    .option('--json', 'print JSON, for scripts')
    .action(async (file: string | undefined, options: Options) => {
      const puzzle = await readPuzzle(command, file, options);
      const line = new ProgressLine();
      const result = await findFewest(puzzle, {
        timeLimitMs: options.timeLimit * 1000,
        onProgress: ({ done, best }) => {
          const proof = done > 0 ? `, ${Math.floor(done * 100)}% of the proof done` : '';
          line.show(`Searching: ${counted(best, 'press')} so far${proof}`);
        },
      });
      line.clear();
      await print((options.json ? resultJson : resultText)({ puzzle, result, summary: options.summary }));
    });
}
