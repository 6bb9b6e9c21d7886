import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { InputError } from '../../shared/input-error';
import { PACKAGE_ROOT } from '../system/bundle';
import { hasDisplay } from '../system/display';
import { adviceOn, obstaclesTo } from '../system/electron/obstacles';
import { installedRuntime } from '../system/electron/runtime';
import { chromiumSwitches, isRuntimeSwitch, withoutRuntimeSwitches } from '../system/electron/switches';
import { LAUNCHER_PIPE, TYPED_ARGUMENTS_FOLLOW } from './launcher';
import { printError } from './output';
import { spawnRelayed } from './relay-streams';

const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** On Linux, Chromium reads the path of its own helpers by the locale, and over ssh or from cron that may know no accents. */
function localeFor(executable: string): { LC_ALL?: string } {
  if (process.platform !== 'linux' || /^[ -~]*$/.test(executable)) return {};
  const { stdout } = spawnSync('locale', ['charmap'], { encoding: 'utf8' });
  return stdout === 'UTF-8\n' ? {} : { LC_ALL: 'C.UTF-8' };
}

async function run(args: readonly string[], headless: boolean): Promise<number> {
  if (!headless && !hasDisplay()) {
    throw new InputError('There is no display to open the window on. --help lists the commands that need none.');
  }
  const runtime = installedRuntime();
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const switches = [...chromiumSwitches({ headless }), ...args.filter(isRuntimeSwitch)];
  const all = [...switches, PACKAGE_ROOT, ...TYPED_ARGUMENTS_FOLLOW, ...withoutRuntimeSwitches(args)];
  const child =
    process.platform === 'win32'
      ? spawnRelayed(runtime.executable, all, env)
      : spawn(runtime.executable, all, {
          stdio: [0, 1, 2, 'pipe'],
          env: { ...env, ...localeFor(runtime.executable), [LAUNCHER_PIPE]: '3' },
        });

  let received: NodeJS.Signals | undefined;
  for (const signal of PASSED_ON) process.on(signal, () => child.kill((received = signal)));
  const [status, fatal] = (await once(child, 'exit')) as [number, null] | [null, NodeJS.Signals];
  // Chromium's helper processes may still hold the other end.
  child.stdio[3]?.destroy();
  // Electron answers a signal by quitting with status 0, which would pass an interrupted command off as finished.
  if (received) return 128 + constants.signals[received];

  // Looking for the cause takes time, so it waits until the loader (127) or Chromium (a signal) has given up.
  const obstacles = status === 127 || fatal ? obstaclesTo(runtime) : [];
  if (obstacles.length > 0) throw new InputError(adviceOn(obstacles));
  // A display that cannot be opened makes Chromium crash without a word.
  if (fatal === 'SIGSEGV' && !headless && process.platform === 'linux') {
    throw new InputError('It crashed, as it does if the display is not this user’s. Run it at their desktop.');
  }
  return fatal ? 128 + constants.signals[fatal] : status;
}

/** Runs `lights-on` again inside Electron, and gives its exit status. */
export async function runInElectron(args: readonly string[], { headless }: { headless: boolean }): Promise<number> {
  try {
    return await run(args, headless);
  } catch (error) {
    printError(error);
    return 1;
  }
}
