import { spawnSync } from 'node:child_process';
import { bundled } from '../../system/bundle';
import { needsElectron } from './needs-electron';

/** Runs the built `lights-on` with no display, as a script would. */
export function lightsOn(args: string[], input: string | Uint8Array = '', more: NodeJS.ProcessEnv = {}) {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env;
  const { status, stdout, stderr } = spawnSync(process.execPath, [bundled('cli.cjs'), ...args], {
    input,
    env: { ...env, ...more },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (stderr.includes('ELECTRON_OVERRIDE_DIST_PATH is set')) needsElectron();
  return { status, stdout, stderr };
}
