// What Electron runs, through entry.ts. An installed Lights On has no other Node, so its commands run here too.
import { app } from 'electron';
import { commandIn } from '../cli/command-names';
import { runProgram } from '../cli/program';
import { takeUserArguments } from './arguments';
import { endWithLauncher } from './end-with-launcher';
import { exitAsCommand } from './exit-as-command';
import { keepChromiumLocal } from './folders';
import { prepareChromium } from './protocol-scheme';
import { lockDown } from './security';
import { startApp } from './start-app';

const args = takeUserArguments();
prepareChromium();
lockDown();
endWithLauncher();
if (commandIn(args)) {
  keepChromiumLocal('commands');
  exitAsCommand();
  // On macOS, a command would otherwise bounce in the Dock.
  app.dock?.hide();
}
// Closing a sandbox's window must not end a command. The app ends with its main window.
app.on('window-all-closed', () => undefined);

void runProgram(args).then((result) => {
  if (result.kind === 'launch') void startApp(result.launch);
  else process.stderr.write('', () => process.stdout.write('', () => app.exit(result.status)));
});
