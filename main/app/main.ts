// Electron's entry. An installed Lights On has no other Node, so its commands run here too.
import { app } from 'electron';
import { commandIn } from '../cli/command-names';
import { runProgram } from '../cli/program';
import { userArguments } from './arguments';
import { exitAsCommand } from './exit-as-command';
import { keepChromiumLocal } from './folders';
import { prepareChromium } from './protocol-scheme';
import { lockDown } from './security';
import { startApp } from './start-app';

const args = userArguments();
prepareChromium();
lockDown();
if (commandIn(args)) {
  keepChromiumLocal('commands');
  exitAsCommand();
}
// Closing a sandbox's window must not end a command. The app ends with its main window.
app.on('window-all-closed', () => undefined);

void runProgram(args).then((result) => {
  if (result.kind === 'launch') startApp(result.launch);
  else process.stdout.write('', () => app.exit(result.status));
});
