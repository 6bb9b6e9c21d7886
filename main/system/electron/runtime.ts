// The Electron runtime, for a checkout and for an npm install. The installers carry their own.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../../../shared/input-error';
import { cacheFolder, fillCache } from '../cache';
import { nodeVersionProblem } from '../node-version.js';
import { CONDA_ELECTRON_VERSION, CONDA_HAS_ELECTRON, fetchFromConda } from './from-conda';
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

function usualSources(): Source[] {
  const cacheOf = (version: string): string => cacheFolder(`electron-${version}-${process.arch}`);
  const own: Source = {
    name: `Electron ${ELECTRON_VERSION} from its own releases`,
    cache: cacheOf(ELECTRON_VERSION),
    fetch: fetchFromElectron,
  };
  const fallback: Source = {
    name: `the older Electron ${CONDA_ELECTRON_VERSION} from conda-forge`,
    cache: cacheOf(CONDA_ELECTRON_VERSION),
    fetch: fetchFromConda,
  };
  return CONDA_HAS_ELECTRON ? [own, fallback] : [own];
}

/** The first of `sources` that is cached, or else the first that can be fetched. */
export function runtimeFrom(sources: readonly Source[], notify: (notice: string) => void): Runtime {
  const cached = sources.map(({ cache }) => runtimeIn(cache)).find(({ executable }) => existsSync(executable));
  if (cached) return cached;
  const problem = nodeVersionProblem();
  if (problem) throw new InputError(`Electron cannot be fetched. ${problem}`);
  for (const { name, cache, fetch } of sources) {
    notify(`Getting ${name}...`);
    try {
      fillCache(cache, runtimeIn(cache).executable, fetch);
      return runtimeIn(cache);
    } catch (error) {
      notify(`That did not work: ${messageOf(error)}`);
    }
  }
  throw new InputError(
    'There is no Electron runtime. Put right what is said above, and try again: the download needs the internet, and ' +
      'behind a proxy HTTPS_PROXY. Or unpack an Electron release, and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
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
