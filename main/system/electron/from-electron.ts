import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };

export const ELECTRON_VERSION: string = manifest.devDependencies.electron;

/**
 * Runs the `electron` package's installer, which checks its download and honours ELECTRON_MIRROR. It unpacks beside
 * itself, where a global install may not write, so the package is fetched afresh into `scratch`.
 */
export function fetchFromElectron(scratch: string): string {
  const options = { cwd: scratch, encoding: 'utf8' } as const;
  const flags = '--prefix=. --global=false --ignore-scripts --no-audit --no-fund --loglevel=error';
  const npm = spawnSync(`npm install electron@${ELECTRON_VERSION} ${flags}`, { ...options, shell: true });
  if (npm.status !== 0) throw new Error(npm.stderr.trim());

  const folder = join(scratch, 'node_modules/electron');
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], options);
  if (status !== 0) throw new Error(/^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim());
  return join(folder, 'dist');
}
