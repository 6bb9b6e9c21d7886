import { spawnSync } from 'node:child_process';
import { isatty } from 'node:tty';
import {
  adviceOn,
  cureOf,
  missingLibraries,
  missingPackages,
  type Obstacle,
  RUNTIME_PACKAGES,
  sandboxObstacles,
  succeeds,
} from '../../main/system/electron/obstacles';
import { installedRuntime, type Runtime } from '../../main/system/electron/runtime';
import { InputError } from '../../shared/input-error';

/** Something a task wants from a Linux system, and the Debian packages that bring it. */
export interface Need {
  packages: readonly string[];
  isMet(): boolean;
  /** The task can go on without it. */
  optional?: boolean;
}

export function hasProgram(name: string): boolean {
  return succeeds('sh', '-c', `command -v ${name}`);
}

export function programFrom(debianPackage: string, name = debianPackage): Need {
  return { packages: [debianPackage], isMet: () => hasProgram(name) };
}

/** Does as root what it can: at once if we are root, and after one question from sudo if a person is there to answer. */
function tryToClear(obstacles: Obstacle[]): void {
  const isRoot = process.getuid?.() === 0;
  if (obstacles.length === 0 || !(isRoot || isatty(0))) return;
  console.error(
    isRoot ? obstacles.map(({ problem }) => problem).join('\n') : `${adviceOn(obstacles)}\nRunning it now.`,
  );
  // sudo remembers a password for some minutes, and then would not ask. The prompt is the person's chance to say no.
  const [program, ...args] = [...(isRoot ? [] : ['sudo', '--reset-timestamp']), 'sh', '-c', cureOf(obstacles)];
  spawnSync(program, args, { stdio: ['inherit', 'ignore', 'inherit'] });
}

function lacking(needs: readonly Need[]): Obstacle[] {
  const packages = new Set(needs.filter((need) => !need.isMet()).flatMap((need) => need.packages));
  return packages.size > 0 ? [missingPackages([...packages])] : [];
}

/** Meets `needs` and clears the `others`, all in one go. What is left, unless optional, is an error that gives the cure. */
export function meetNeeds(needs: readonly Need[], others: () => Obstacle[] = () => []): void {
  if (process.platform !== 'linux') return;
  const found = [...lacking(needs), ...others()];
  if (found.length === 0) return;
  tryToClear(hasProgram('apt-get') ? found : others());
  const left = [...lacking(needs), ...others()];
  if (lacking(needs.filter((need) => !need.optional)).length + others().length > 0)
    throw new InputError(adviceOn(left));
  if (left.length > 0) console.error(`${adviceOn(left)}\nGoing on without them.`);
}

/** Gets the Electron runtime, and on Linux all that it needs to start, and the task's other `needs`. */
export function prepareMachine(needs: readonly Need[] = []): Runtime {
  const runtime = installedRuntime();
  // Playwright and the `electron` package look here, and would otherwise download a runtime of their own.
  process.env.ELECTRON_OVERRIDE_DIST_PATH = runtime.folder;
  const libraries: Need = { packages: RUNTIME_PACKAGES, isMet: () => missingLibraries(runtime).length === 0 };
  meetNeeds([libraries, ...needs], () => sandboxObstacles(runtime));
  return runtime;
}
