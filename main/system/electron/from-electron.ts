import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

/**
 * Runs the `electron` package's installer, which checks its download and honours ELECTRON_MIRROR. It unpacks beside
 * itself, where a global install may not write, so a copy of it runs in `scratch` with the original's packages.
 */
export function fetchFromElectron(electronPackage: string, scratch: string): string {
  const unwanted = ['node_modules', 'dist'].map((name) => join(electronPackage, name));
  cpSync(electronPackage, scratch, { recursive: true, filter: (path) => !unwanted.includes(path) });
  const packageFolders = createRequire(join(electronPackage, 'install.js')).resolve.paths('@electron/get') ?? [];
  const { status, stderr } = spawnSync(process.execPath, ['--no-warnings', join(scratch, 'install.js')], {
    env: { ...process.env, NODE_PATH: packageFolders.join(delimiter) },
    stdio: ['ignore', 2, 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(/^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim());
  return join(scratch, 'dist');
}
