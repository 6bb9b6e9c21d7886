#!/usr/bin/env node
// `lights-on` under plain Node. Whatever needs Chromium is handed to Electron, which runs main/app/main.ts.
import { hasDisplay } from '../system/display';
import { withoutRuntimeSwitches } from '../system/electron/switches';
import { commandIn, ELECTRON_COMMANDS } from './command-names';
import { endIfOutputFails } from './output';
import { runProgram } from './program';

async function run(typed: string[]): Promise<number> {
  const args = withoutRuntimeSwitches(typed);
  const result = await runProgram(args, { onlyParse: ELECTRON_COMMANDS });
  if (result.kind === 'exit') return result.status;
  const { runInElectron } = await import('./run-in-electron');
  const command = commandIn(args);
  return runInElectron(typed, { headless: command === 'self-test' ? !hasDisplay() : command !== undefined });
}

endIfOutputFails();
void run(process.argv.slice(2)).then((status) => (process.exitCode = status));
