import { app } from 'electron';

const INTERRUPTED = 130;

/** Makes Electron end as a command should. Left alone, it ends as an app does: with a dialog, or with status 0. */
export function mindCommandManners(): void {
  // A reader that has seen enough, such as `head`, is no fault.
  process.stdout.on('error', () => process.exit(0));
  process.on('uncaughtException', (error) => {
    console.error('lights-on:', error);
    app.exit(1);
  });
  // Chromium takes Ctrl+C and SIGTERM for itself, and quits. A command that listens for them is told instead.
  app.on('before-quit', (event) => {
    event.preventDefault();
    if (!process.emit('SIGINT', 'SIGINT')) app.exit(INTERRUPTED);
  });
}
