import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { InputError } from '../../shared/input-error';
import { PACKAGE_ROOT } from '../system/bundle';
import { obstacleTo } from '../system/electron/obstacles';
import { installedRuntime } from '../system/electron/runtime';
import { chromiumSwitches } from '../system/electron/switches';
import { printError } from './output';

const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function run(args: readonly string[], headless: boolean): Promise<number> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (!headless && process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) {
    throw new InputError('There is no display to open the window on. --help lists the commands that need none.');
  }
  const runtime = installedRuntime();
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const child = spawn(runtime.executable, [...chromiumSwitches({ headless }), PACKAGE_ROOT, ...args], {
    stdio: 'inherit',
    env,
  });

  let received: NodeJS.Signals | undefined;
  for (const signal of PASSED_ON) process.on(signal, () => child.kill((received = signal)));
  const [status, fatal] = (await once(child, 'exit')) as [number, null] | [null, NodeJS.Signals];
  // Electron answers a signal by quitting with status 0, which would pass an interrupted command off as finished.
  if (received) return 128 + constants.signals[received];

  // Looking for the cause takes time, so it waits until the loader (127) or Chromium (a signal) has given up.
  const obstacle = status === 127 || fatal ? obstacleTo(runtime) : undefined;
  if (obstacle) throw new InputError(obstacle);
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
