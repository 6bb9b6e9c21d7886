#!/usr/bin/env node
// `lights-on` under plain Node. Whatever needs Chromium is handed to Electron, whose entry is main/app/main.ts.
import { withoutRuntimeSwitches } from '../system/electron/switches';
import { commandIn, ELECTRON_COMMANDS } from './command-names';
import { asksForHelp, runProgram } from './program';

async function run(typed: string[]): Promise<number> {
  const args = withoutRuntimeSwitches(typed);
  const command = commandIn(args);
  const headless = command !== undefined && ELECTRON_COMMANDS.includes(command) && !asksForHelp(args);
  if (!headless) {
    const outcome = await runProgram(args);
    if (outcome.kind === 'exit') return outcome.status;
  }
  const { runInElectron } = await import('./run-in-electron');
  return runInElectron(typed, { headless });
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', () => process.exit(0));
void run(process.argv.slice(2)).then((status) => (process.exitCode = status));
