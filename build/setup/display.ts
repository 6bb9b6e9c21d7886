import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { hasDisplay } from '../../main/system/display';
import { InputError } from '../../shared/input-error';
import { hasProgram, type Need } from './machine';

export function hasVirtualScreens(): boolean {
  return process.platform === 'linux' && hasProgram('Xvfb');
}

const packages = ['xvfb', 'xauth', 'fonts-dejavu-core'];
export const A_DISPLAY: Need = { packages, isMet: () => hasDisplay() || hasVirtualScreens() };
/** Without them, the end-to-end tests take turns on the real display. */
export const VIRTUAL_SCREENS: Need = { packages, isMet: hasVirtualScreens, optional: true };

/** Gives this process and its children a screen of their own, of a projector's size, until the process ends. */
export async function useVirtualScreen(): Promise<void> {
  // Without -noreset the server restarts when its last window closes, and turns away one that opens just then.
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1920x1080x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => server.kill());
  const [answer] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (!Buffer.isBuffer(answer)) throw new InputError('Xvfb could not start a virtual screen.');
  process.env.DISPLAY = `:${answer.toString().trim()}`;
  // Electron would prefer a Wayland desktop.
  delete process.env.WAYLAND_DISPLAY;
  delete process.env.XDG_SESSION_TYPE;
  server.unref();
  (server.stdout as Socket).unref();
}

export async function ensureDisplay(): Promise<void> {
  if (!hasDisplay()) await useVirtualScreen();
}
