// Runs Windows' programs on Linux. Wine is not Windows, but its paths, letter case, illegal names and held files are.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cacheFolder } from '../../main/system/cache';

export const WINDOWS_NODE_VERSION = '22.22.2';
export const WINDOWS_NODE: string = join(cacheFolder(`windows-node-${WINDOWS_NODE_VERSION}`), 'node.exe');
/** Wine's `C:` drive and registry. */
export const WINE_PREFIX: string = cacheFolder('wine');

/** A Linux path as Wine's programs write it. */
export const windowsPath = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;

/** Only what Wine needs, so that no Linux path or setting of npm reaches Windows' programs. */
export function wineEnvironment(prefix = WINE_PREFIX): NodeJS.ProcessEnv {
  const { PATH, HOME, PROPERTY_SEED } = process.env;
  return {
    PATH,
    HOME,
    PROPERTY_SEED,
    LANG: 'C.UTF-8',
    NO_COLOR: '1',
    LIGHTS_ON_WINE: '1',
    // There is no Electron for Wine. A command that wants one fails at once, and does not try to download it.
    ELECTRON_OVERRIDE_DIST_PATH: 'C:\\no Electron',
    WINEPREFIX: prefix,
    WINEPATH: windowsPath(join(WINDOWS_NODE, '..')),
    WINEDEBUG: '-all',
    // Otherwise Wine offers to download .NET and a browser, and adds entries to the desktop's menu. Its
    // manager of drives is asked at every look at a file, and makes that three times as slow.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,mountmgr.sys=',
  };
}

export interface Start {
  cwd?: string;
  input?: string;
  env?: NodeJS.ProcessEnv;
}

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A Windows program, running. Its standard streams are files, because Node cannot open a Unix pipe under Wine. */
export class WindowsProcess {
  readonly ended: Promise<Ending>;
  readonly #child: ChildProcess;
  readonly #streams = mkdtempSync(join(tmpdir(), 'lights-on-wine-'));

  constructor(command: readonly string[], { cwd, input = '', env }: Start = {}) {
    writeFileSync(join(this.#streams, 'stdin'), input);
    const stdio = ['stdin', 'stdout', 'stderr'].map((name, fd) => openSync(join(this.#streams, name), fd ? 'a' : 'r'));
    this.#child = spawn('wine', command, { cwd, stdio, env: { ...wineEnvironment(), ...env } });
    stdio.forEach((fd) => closeSync(fd));
    this.ended = once(this.#child, 'exit')
      .then(([status]) => ({ status, stdout: this.printed('stdout'), stderr: this.printed('stderr') }))
      .finally(() => rmSync(this.#streams, { recursive: true }));
  }

  /** What it has printed so far. */
  printed(stream: 'stdout' | 'stderr'): string {
    return readFileSync(join(this.#streams, stream), 'utf8');
  }

  kill(): Promise<Ending> {
    this.#child.kill('SIGKILL');
    return this.ended;
  }
}

export function runOnWindows(command: readonly string[], start?: Start): Promise<Ending> {
  return new WindowsProcess(command, start).ended;
}
