import { app } from 'electron';
import { endIfOutputFails, printError } from '../cli/output';

const INTERRUPTED = 130;

/** Makes Electron end as a command should. Left alone, it ends as an app does: with a dialog, or with status 0. */
export function exitAsCommand(): void {
  endIfOutputFails();
  process.on('uncaughtException', (error) => {
    printError(error);
    app.exit(1);
  });
  // Chromium takes Ctrl+C and SIGTERM for itself, and quits. A command that listens for them is told instead.
  app.on('before-quit', (event) => {
    event.preventDefault();
    if (!process.emit('SIGINT', 'SIGINT')) app.exit(INTERRUPTED);
  });
}
