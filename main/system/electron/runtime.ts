// The Electron runtime, for a checkout and for an npm install. The installers carry their own.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { InputError, messageOf } from '../../../shared/input-error';
import { CONDA_ELECTRON_VERSION, fetchFromConda } from './from-conda';
import { ELECTRON_VERSION, fetchFromElectron } from './from-electron';

export interface Runtime {
  folder: string;
  executable: string;
}

/** A place to get the runtime from. `fetch` works in an empty folder, and gives the path of the distribution in it. */
export interface Source {
  name: string;
  /** Where its runtime is kept between runs. */
  cache: string;
  fetch(scratch: string): string;
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

export function runtimeIn(folder: string): Runtime {
  return { folder, executable: join(folder, EXECUTABLES[process.platform] ?? 'electron') };
}

function cacheFolder(version: string): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  const caches = (process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME) || join(homedir(), usual);
  return join(caches, 'lights-on', `electron-${version}-${process.arch}`);
}

function usualSources(): Source[] {
  return [
    {
      name: `Electron ${ELECTRON_VERSION} from its own releases`,
      cache: cacheFolder(ELECTRON_VERSION),
      fetch: fetchFromElectron,
    },
    {
      name: `the older Electron ${CONDA_ELECTRON_VERSION} from conda-forge`,
      cache: cacheFolder(CONDA_ELECTRON_VERSION),
      fetch: fetchFromConda,
    },
  ];
}

/** The runtime appears in the cache by one rename, so an interrupted or a simultaneous fetch leaves no half of one. */
function fillCache({ cache, fetch }: Source): Runtime {
  mkdirSync(dirname(cache), { recursive: true });
  const scratch = mkdtempSync(`${cache}.partial-`);
  try {
    const fetched = fetch(scratch);
    if (!existsSync(runtimeIn(cache).executable)) {
      rmSync(cache, { recursive: true, force: true });
      renameSync(fetched, cache);
    }
    return runtimeIn(cache);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The first of `sources` that is cached, or else the first that can be fetched. */
export function runtimeFrom(sources: readonly Source[], notify: (notice: string) => void): Runtime {
  const cached = sources.map(({ cache }) => runtimeIn(cache)).find(({ executable }) => existsSync(executable));
  if (cached) return cached;
  for (const source of sources) {
    notify(`Getting ${source.name}...`);
    try {
      return fillCache(source);
    } catch (error) {
      notify(`That did not work: ${messageOf(error)}`);
    }
  }
  throw new InputError(
    'There is no Electron runtime. Connect to the internet and try again, ' +
      'or unpack an Electron release and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  );
}

/** Looks in ELECTRON_OVERRIDE_DIST_PATH, the cache, Electron's own releases and conda-forge, in that order. */
export function installedRuntime(): Runtime {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return runtimeFrom(usualSources(), console.error);
  const runtime = runtimeIn(resolve(override));
  if (existsSync(runtime.executable)) return runtime;
  throw new InputError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${runtime.executable}.`);
}
