import { type Command, Option } from 'commander';
import { LIMITS } from '../../../shared/limits';
import { countText, describeFailure } from '../../../shared/machines/answer';
import { describeProgress } from '../../../shared/machines/file-progress';
import { MACHINE_PARTS, partNumber } from '../../../shared/machines/machine';
import { grouped } from '../../../shared/text/plural';
import { fileJson } from '../../machines/file-json';
import { FILE_TIME_LIMIT_SECONDS, type FileOptions, solveFile } from '../../machines/solve-file';
import { readUserText } from '../../system/read-file';
import { seconds } from '../options';
import { print } from '../output';
import { ProgressLine } from '../progress-line';

interface Options {
  part?: '1' | '2';
  timeLimit: number;
  json?: boolean;
}

interface PrintedTotals {
  output: Iterable<string>;
  /** For standard error: why a total is not a number. */
  notes: string[];
}

const MOST_NOTES = 10;

export function define(command: Command): void {
  command
    .description('Find the fewest presses for a file of machines, in both parts.')
    .argument('<FILE>', 'one machine a line, or - for standard input')
    .addOption(new Option('--part <N>', 'only the lights (1) or only the counters (2)').choices(['1', '2']))
    .option('--time-limit <S>', 'seconds for all of the file’s long searches', seconds, FILE_TIME_LIMIT_SECONDS)
    .option('--json', 'print JSON, with each machine’s presses')
    .action(run);
}

async function run(file: string, options: Options): Promise<void> {
  const text = await readUserText(file, LIMITS.machineFileBytes);
  const parts = MACHINE_PARTS.filter((part) => !options.part || options.part === String(partNumber(part)));
  const line = new ProgressLine();
  const solving: FileOptions = {
    parts,
    timeLimitMs: options.timeLimit * 1000,
    onProgress: (progress) => line.show(describeProgress(progress)),
  };
  let report: PrintedTotals;
  try {
    report = options.json ? { output: fileJson(text, solving), notes: [] } : totalsReport(text, solving);
  } finally {
    line.clear();
  }
  for (const note of report.notes) console.error(note);
  await print(report.output);
}

function totalsReport(text: string, options: FileOptions): PrintedTotals {
  const notes: string[] = [];
  let more = 0;
  const { totals } = solveFile(text, {
    ...options,
    onAnswer({ line }, part, answer) {
      if (answer.kind === 'fewest') return;
      const why = `${answer.kind}${answer.kind === 'unproved' ? ' at the time limit' : ''}. ${describeFailure(answer)}`;
      if (notes.length < MOST_NOTES) notes.push(`Line ${line}, part ${partNumber(part)} is ${why}`);
      else more++;
    },
  });
  if (more > 0) notes.push(`And ${grouped(more)} more; --json lists them all.`);
  return { output: options.parts.map((part) => `part ${partNumber(part)}: ${countText(totals[part])}\n`), notes };
}
