import { randomUUID } from 'node:crypto';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../../shared/input-error';
import { causeOf, errorCode } from './cause';
import { whenFree } from './held-files';
import { makeFolder, removeEmptyFolders } from './write-file';

/** Inside an owned folder. It holds a file for each claim, named after the process and holding the machine's name. */
export const CLAIMS_FOLDER = '.lights-on-owner';
const CLAIM = /^(\d+)-[\w-]+$/;
const RENEW_MS = 5000;
/** A claim that is not renewed was left by a machine that has stopped, or by a process whose number is now another's. */
const ABANDONED_MS = 60_000;
/** Long enough for an owner that was told to end to do so. */
const WAIT_MS = 2000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Who else claims the folder. Times are compared with our own claim's, so both come from the disk's clock. */
async function rivalOf(folder: string, claim: string): Promise<string | undefined> {
  const now = (await stat(join(folder, claim))).mtimeMs;
  for (const name of await readdir(folder)) {
    const pid = Number(CLAIM.exec(name)?.[1]);
    if (!pid || name === claim) continue;
    const path = join(folder, name);
    const [machine, found] = await Promise.all([readFile(path, 'utf8'), stat(path)]).catch(() => []);
    if (!found) continue;
    const hasEnded = machine === hostname() && !isRunning(pid);
    if (!hasEnded && now - found.mtimeMs < ABANDONED_MS) return `process ${pid} on ${machine || hostname()}`;
    await rm(path, { force: true });
  }
  return undefined;
}

/**
 * Makes this process the one owner of a folder, until it calls what is returned, or dies. Each contender first writes a
 * claim of its own and then looks for others, so of two that come at once at least one sees the other and steps back.
 */
export async function ownFolder(folder: string): Promise<() => Promise<void>> {
  const claims = join(folder, CLAIMS_FOLDER);
  const claim = `${process.pid}-${randomUUID()}`;
  const path = join(claims, claim);
  async function withdraw(): Promise<void> {
    await whenFree(() => rm(path, { force: true })).catch(() => undefined);
    await removeEmptyFolders([claims]);
  }
  for (const deadline = performance.now() + WAIT_MS; ;) {
    let rival: string | undefined;
    try {
      await makeFolder(claims);
      await writeFile(path, hostname());
      rival = await rivalOf(claims, claim);
    } catch (error) {
      await withdraw();
      // Another contender has just removed the folder of claims.
      if (errorCode(error) === 'ENOENT' && performance.now() < deadline) continue;
      throw new InputError(`Nothing can be saved in ${folder}, because ${causeOf(error)}.`);
    }
    if (!rival) break;
    await withdraw();
    if (performance.now() > deadline) {
      throw new InputError(`${folder} is in use by another run (${rival}). Let that end, or choose another folder.`);
    }
    await pause(20 + Math.random() * 100);
  }
  const renewal = setInterval(() => void renew(path), RENEW_MS).unref();
  return () => (clearInterval(renewal), withdraw());
}

/** By writing, because `utimes` would stamp it with this machine's clock. */
function renew(claim: string): Promise<void> {
  return writeFile(claim, hostname(), { flag: 'r+' }).catch(() => undefined);
}
