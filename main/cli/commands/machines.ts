import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { LIMITS } from '../../../shared/limits';
import { type Answer, describeBounds, describeObstacle, type Total } from '../../../shared/machines/answer';
import { describeProgress } from '../../../shared/machines/file-progress';
import { MACHINE_PARTS, type MachinePart, partNumber } from '../../../shared/machines/machine';
import { decodeText } from '../../../shared/text/decode';
import { grouped } from '../../../shared/text/plural';
import { type Answers, machineJson, totalJson } from '../../machines/answer-json';
import { FILE_TIME_LIMIT_SECONDS, type FileOptions, type FileResult, solveFile } from '../../machines/solve-file';
import { readUserFile } from '../../system/read-file';
import { seconds } from '../options';
import { ProgressLine } from '../progress-line';

interface Options {
  part?: '1' | '2';
  timeLimit: number;
  json?: boolean;
}

type Solve = (onAnswer: FileOptions['onAnswer']) => FileResult;

const MOST_NOTES = 10;
const MACHINES_PER_WRITE = 4096;

export function define(command: Command): void {
  command
    .description('find the fewest presses for a file of machines, in both parts')
    .argument('<FILE>', 'one machine a line, or - for standard input')
    .addOption(new Option('--part <N>', 'only the lights (1) or only the counters (2)').choices(['1', '2']))
    .option('--time-limit <S>', "seconds for all of the file's long searches", seconds, FILE_TIME_LIMIT_SECONDS)
    .option('--json', "print each machine's presses too, as JSON")
    .action(run);
}

async function run(file: string, options: Options): Promise<void> {
  const { text } = decodeText(await readUserFile(file, LIMITS.machineFileBytes));
  const parts = MACHINE_PARTS.filter((part) => !options.part || options.part === String(partNumber(part)));
  const solve: Solve = (onAnswer) => {
    const line = new ProgressLine();
    const timeLimitMs = options.timeLimit * 1000;
    try {
      return solveFile(text, { parts, timeLimitMs, onAnswer, onProgress: (now) => line.show(describeProgress(now)) });
    } finally {
      line.clear();
    }
  };
  await (options.json ? printJson : printTotals)(parts, solve);
}

/** The totals go to standard output, and the reason for any that is not a number to standard error. */
function printTotals(parts: MachinePart[], solve: Solve): void {
  const notes: string[] = [];
  let more = 0;
  const { totals } = solve(({ line }, part, answer) => {
    if (answer.kind === 'fewest') return;
    if (notes.length < MOST_NOTES) notes.push(`Line ${line}, part ${partNumber(part)} ${noteOn(answer)}`);
    else more++;
  });
  for (const note of notes) console.error(note);
  if (more > 0) console.error(`And ${grouped(more)} more; --json lists them all.`);
  for (const part of parts) console.log(`part ${partNumber(part)}: ${totalText(totals[part])}`);
}

function noteOn(answer: Exclude<Answer, { kind: 'fewest' }>): string {
  return answer.kind === 'unreachable'
    ? `is unreachable. ${describeObstacle(answer.obstacle)}`
    : `is unproved at the time limit. ${describeBounds(answer)}`;
}

function totalText(total: Total): string {
  if (total.kind === 'fewest') return String(total.count);
  return total.kind === 'unreachable' ? 'none' : 'unproved';
}

async function printJson(parts: MachinePart[], solve: Solve): Promise<void> {
  const machines: string[] = [];
  // A machine becomes text as soon as its parts are in, which takes far less memory than its answers do.
  const unfinished = new Map<number, Answers>();
  const { totals } = solve(({ index, line }, part, answer) => {
    const answers = { ...unfinished.get(index), [part]: answer };
    const finished = parts.every((wanted) => answers[wanted]);
    machines[index] = finished ? machineJson(line, answers) : '';
    if (finished) unfinished.delete(index);
    else unfinished.set(index, answers);
  });

  await write(`{${parts.map((part) => `"part${partNumber(part)}":${totalJson(totals[part])},`).join('')}"machines":[`);
  for (let start = 0; start < machines.length; start += MACHINES_PER_WRITE) {
    await write(`${start === 0 ? '' : ','}\n${machines.slice(start, start + MACHINES_PER_WRITE).join(',\n')}`);
  }
  await write('\n]}\n');
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}
