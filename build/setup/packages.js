import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

/**
 * The npm command that brings `root`'s node_modules up to its lock file, if one is needed. npm records what it
 * installed in a lock file of its own, so this costs two reads and can run before every script.
 */
export function installCommand(root) {
  const modules = lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false });
  if (!modules) return 'ci';
  // Linked packages belong to another checkout.
  if (modules.isSymbolicLink()) return undefined;
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  const current = Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  return current ? undefined : 'install --no-save';
}

export function ensurePackages() {
  const command = installCommand(ROOT);
  if (!command) return;
  console.error('Installing packages...');
  // No package needs its install script, and our own `prepare` would come back here. The flags from --include on
  // undo settings inherited from an outer npm, as in `npm install --global` from a git URL.
  const flags =
    '--ignore-scripts --no-audit --no-fund --loglevel=error ' +
    '--include=dev --global=false --location=project --prefix=. --dry-run=false';
  // Its output goes to standard error, because scripts read the standard output of `npm pack`.
  const { status } = spawnSync(`npm ${command} ${flags}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
