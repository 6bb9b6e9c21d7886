// `npm start [-- ARGUMENTS]`: sets up, builds, and runs `lights-on` with the arguments.
import { pathToFileURL } from 'node:url';
import { commandIn, ELECTRON_COMMANDS } from '../../main/cli/command-names';
import { asksForHelp } from '../../main/cli/program';
import { bundled } from '../../main/system/bundle';
import { hasDisplay } from '../../main/system/display';
import { withoutRuntimeSwitches } from '../../main/system/electron/switches';
import { A_DISPLAY, ensureDisplay } from '../setup/display';
import { prepareMachine } from '../setup/machine';

const args = withoutRuntimeSwitches(process.argv.slice(2));
const command = commandIn(args);
const opensWindow = !command && !asksForHelp(args);

if (opensWindow) prepareMachine([A_DISPLAY]);
else if (command && ELECTRON_COMMANDS.includes(command)) prepareMachine();
await import('../bundle');
if (opensWindow && !hasDisplay()) {
  await ensureDisplay();
  console.error(
    `There is no display, so Lights On opens on the virtual screen ${process.env.DISPLAY}. Ctrl+C ends it.`,
  );
}
// npm moves to the project's folder, but a relative path is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(bundled('cli.cjs')).href);
