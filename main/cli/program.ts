import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { COMMAND_NAMES, commandIn, type CommandName } from './command-names';
import { notBlank, wholeNumber } from './options';
import { printError } from './output';

/** What `lights-on` with no command asks of the app. */
export interface Launch {
  file?: string;
  part?: 1 | 2 | 3 | 4;
  present?: boolean;
  teacher?: boolean;
  dataDir?: string;
  course?: string;
  class?: string;
}

export type ProgramResult = { kind: 'exit'; status: number } | { kind: 'launch'; launch: Launch };

/** A command's file gives it its arguments, options and action. It is loaded only when wanted. */
const COMMANDS: Record<CommandName, () => Promise<{ define(command: Command): void }>> = {
  solve: () => import('./commands/solve'),
  autoplay: () => import('./commands/autoplay'),
  machines: () => import('./commands/machines'),
  serve: () => import('./commands/serve'),
  check: () => import('./commands/check'),
  grade: () => import('./commands/grade'),
  class: () => import('./commands/class'),
  'hand-in': () => import('./commands/hand-in'),
  'self-test': () => import('./commands/self-test'),
};

export function asksForHelp(args: readonly string[]): boolean {
  return args.some((arg) => ['--help', '-h', '--version', '-V'].includes(arg));
}

/**
 * Runs the command in `args`, or says how to launch the app if there is none. A command in `onlyParse` is not run:
 * its help and bad usage are answered here, and otherwise it too asks for a launch.
 */
export async function runProgram(
  args: readonly string[],
  { onlyParse = [] }: { onlyParse?: readonly CommandName[] } = {},
): Promise<ProgramResult> {
  let launch: Launch | undefined;
  const program = makeProgram().action((file: string | undefined, options: Launch) => {
    launch = { ...options, file };
  });

  const named = commandIn(args);
  for (const name of named ? [named] : asksForHelp(args) ? COMMAND_NAMES : []) {
    const command = program.command(name).version(version);
    (await COMMANDS[name]()).define(command);
    if (onlyParse.includes(name)) command.action(() => void (launch = {}));
  }

  try {
    if (!named && !asksForHelp(args)) refuseMistypedCommand(program, args[0]);
    await program.parseAsync(args, { from: 'user' });
    return launch ? { kind: 'launch', launch } : { kind: 'exit', status: 0 };
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return { kind: 'exit', status: error.exitCode === 0 ? 0 : 2 };
    printError(error);
    return { kind: 'exit', status: 1 };
  }
}

function makeProgram(): Command {
  return new Command('lights-on')
    .description('Open Lights On, or run one of its commands.')
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError('(--help shows the usage)')
    .argument('[FILE]', 'a board, machines, Python, profile, course or class file to open')
    .option('--part <N>', 'open free play of part 1 to 4, on its saved game', wholeNumber(1, 4))
    .option('--present', 'present the lesson from its first step')
    .option('--teacher', "show the teacher's screens, unless the policy switches them off")
    .option('--course <FILE>', 'follow this course, until the app ends', notBlank)
    .option('--class <FOLDER>', 'open the app in this class', notBlank)
    .option('--data-dir <DIR>', 'keep profiles and settings in this folder', notBlank);
}

/** A plain word that names no file was meant as a command, and a script must not get a window for it. */
function refuseMistypedCommand(program: Command, first = ''): void {
  if (!/^[a-z][a-z-]*$/i.test(first) || existsSync(first)) return;
  program.error(`error: there is no command or file "${first}". The commands are ${COMMAND_NAMES.join(', ')}.`);
}
