import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { InputError } from '../../shared/input-error';
import { hasProgram, type Need } from './machine';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export const A_DISPLAY: Need = {
  packages: ['xvfb', 'xauth', 'fonts-dejavu-core'],
  isMet: () => hasDisplay() || hasProgram('Xvfb'),
};

/** Where there is no display, gives this process and its children a virtual screen of a projector's size. */
export async function ensureDisplay(): Promise<void> {
  if (hasDisplay()) return;
  // Without -noreset the server restarts when its last window closes, and turns away one that opens just then.
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1920x1080x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => server.kill());
  const [answer] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!Buffer.isBuffer(answer)) throw new InputError('There is no display, and Xvfb could not start one.');
  process.env.DISPLAY = `:${answer.toString().trim()}`;
  server.unref();
  (server.stdout as Socket).unref();
}
