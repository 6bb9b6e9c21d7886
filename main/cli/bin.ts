#!/usr/bin/env node
// `lights-on` under plain Node. Whatever needs Chromium is handed to Electron, whose entry is main/app/main.ts.
import { commandIn, ELECTRON_COMMANDS } from './command-names';
import { asksForHelp, runProgram } from './program';

async function run(args: string[]): Promise<number> {
  const command = commandIn(args);
  const headless = command !== undefined && ELECTRON_COMMANDS.includes(command) && !asksForHelp(args);
  if (!headless) {
    const outcome = await runProgram(args);
    if (outcome.kind === 'exit') return outcome.status;
  }
  const { runInElectron } = await import('./run-in-electron');
  return runInElectron(args, { headless });
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', () => process.exit(0));
void run(process.argv.slice(2)).then((status) => (process.exitCode = status));
