import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../system/bundle';

/** Runs `lights-on` again inside Electron, and gives its exit status. */
export async function runInElectron(args: readonly string[], { headless }: { headless: boolean }): Promise<number> {
  const switches = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(headless && process.platform === 'linux' ? ['--ozone-platform=headless', '--disable-gpu'] : []),
  ];
  const electron = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? '', 'electron');
  const child = spawn(electron, [...switches, PACKAGE_ROOT, ...args], { stdio: 'inherit' });
  const [status] = (await once(child, 'exit')) as [number | null];
  return status ?? 1;
}
