import { app } from 'electron';
import { runProgram } from '../cli/program';
import { userArguments } from './arguments';
import { prepareChromium } from './protocol-scheme';

prepareChromium();
app.on('window-all-closed', () => undefined);
void runProgram(userArguments()).then((outcome) => {
  if (outcome.kind === 'exit') process.stdout.write('', () => app.exit(outcome.status));
});
