import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder, fillCache } from '../../main/system/cache';
import { type CondaPackage, unpackFromConda } from '../../main/system/conda';
import { MINGW } from '../package/windows-launcher';
import { ROOT } from '../project';
import { projectFiles } from '../project-files';
import { meetNeeds, type Need, programFrom } from '../setup/machine';
import { WINDOWS_NODE, WINDOWS_NODE_VERSION, WINE_PREFIX, wineEnvironment } from './wine';

const NODE: CondaPackage = {
  spec: `nodejs=${WINDOWS_NODE_VERSION}=h80d1838_0`,
  platform: 'win-64',
  sha256: 'cfc634e30f0a8346eff67d9f49590c41d906907bb0cf34b8ef92a28b65c7c72a',
};
const NEEDS: Need[] = [
  { ...programFrom('wine'), packages: ['wine', 'wine64'] },
  programFrom('gcc-mingw-w64-x86-64-win32', MINGW),
  programFrom('nsis', 'makensis'),
];
const PRNG_LIBRARY = 'drive_c/windows/system32/bcryptprimitives.dll';

function makePrefix(scratch: string): string {
  const prefix = join(scratch, 'prefix');
  const options = { env: wineEnvironment(prefix), stdio: 'ignore' } as const;
  execFileSync('wine', ['winecfg', '-v', 'win10'], options);
  // The registry is written when Wine's server ends.
  execFileSync('wineserver', ['--wait'], options);
  execFileSync(MINGW, ['-shared', join(ROOT, 'build/wine/process-prng.c'), '-o', join(prefix, PRNG_LIBRARY)]);
  return prefix;
}

/** Gets Wine and Windows' Node, unless they are in the cache. */
export function prepareWine(): void {
  meetNeeds(NEEDS);
  fillCache(dirname(WINDOWS_NODE), WINDOWS_NODE, (scratch) => unpackFromConda(NODE, scratch));
  fillCache(WINE_PREFIX, join(WINE_PREFIX, PRNG_LIBRARY), makePrefix);
}

/** The lock file's packages as Windows would install them. Only one set is kept. */
function windowsPackages(): string {
  const lock = createHash('sha256').update(readFileSync(join(ROOT, 'package-lock.json')));
  const folder = cacheFolder(`windows-packages/${lock.digest('hex').slice(0, 16)}`);
  fillCache(folder, join(folder, '.package-lock.json'), (scratch) => {
    for (const name of ['package.json', 'package-lock.json']) copyFileSync(join(ROOT, name), join(scratch, name));
    const flags = '--os=win32 --cpu=x64 --include=dev --ignore-scripts --prefer-offline --no-audit --loglevel=error';
    execFileSync('npm', ['ci', '--prefix=.', ...flags.split(' ')], { cwd: scratch, stdio: ['ignore', 'ignore', 2] });
    return join(scratch, 'node_modules');
  });
  const others = readdirSync(dirname(folder)).map((name) => join(dirname(folder), name));
  for (const other of others) if (other !== folder && !other.includes('.partial-')) rmSync(other, { recursive: true });
  return folder;
}

/** A clean copy of the project with Windows' packages, in a path with a space and an accent. It goes at exit. */
export function cleanCopy(): string {
  const packages = windowsPackages();
  // In the cache, because hard links cannot cross from one disk to another.
  const scratch = mkdtempSync(cacheFolder('windows-run-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.once('SIGINT', () => process.exit(130));
  const copy = join(scratch, 'Salle des élèves', 'lights on');
  mkdirSync(copy, { recursive: true });
  for (const file of projectFiles()) cpSync(join(ROOT, file), join(copy, file));
  execFileSync('cp', ['--archive', '--link', packages, join(copy, 'node_modules')]);
  return copy;
}
