import { Socket } from 'node:net';
import { app } from 'electron';
import { LAUNCHER_PIPE } from '../cli/launcher';

/** A launcher that is killed outright cannot pass the signal on, and its Electron would race the next run. */
export function endWithLauncher(): void {
  const fd = Number(process.env[LAUNCHER_PIPE]);
  if (!fd) return;
  // A program that is opened from here has no such pipe.
  process.env[LAUNCHER_PIPE] = '';
  const pipe = new Socket({ fd, readable: true, writable: false });
  pipe.on('error', () => undefined).on('close', () => app.quit());
  pipe.resume();
}
