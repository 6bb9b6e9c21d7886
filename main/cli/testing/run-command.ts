import { spawnSync } from 'node:child_process';
import { isHere } from '../../../build/testing/left-out';
import { bundled } from '../../system/bundle';
import { needsElectron } from './needs-electron';

/** Runs the built `lights-on` with no display, as a script would. */
export function lightsOn(args: string[], input: string | Uint8Array = '', more: NodeJS.ProcessEnv = {}) {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env;
  const start = () =>
    spawnSync(process.execPath, [bundled('cli.cjs'), ...args], {
      input,
      env: { ...env, ...more },
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
  let ended = start();
  // Wine has been seen to fail to start a process. Nothing has run then, so it can be tried again.
  if (typeof ended.stderr !== 'string' && isHere('wine')) ended = start();
  const { status, stdout, stderr, error } = ended;
  if (typeof stderr !== 'string') throw error;
  if (stderr.includes('ELECTRON_OVERRIDE_DIST_PATH is set')) needsElectron();
  return { status, stdout, stderr };
}
