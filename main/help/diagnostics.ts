// Facts for whoever is asked to help. No path, name or error message is among them, because each can hold a
// student's name: only numbers, versions and words from this file.
import { access, constants, statfs } from 'node:fs/promises';
import { arch, availableParallelism, freemem, homedir, release, totalmem, type } from 'node:os';
import { sep } from 'node:path';
import type { Policy } from '../../shared/policy';
import type { LoadedPolicy } from '../system/policy';
import { errorCode } from '../system/cause';

export type Facts = Record<string, string | number>;

const gigabytes = (bytes: number): string => `${(bytes / 2 ** 30).toFixed(1)} GB`;

export function systemFacts(): Facts {
  return {
    System: `${type()} ${release()} ${arch()}`,
    Cores: availableParallelism(),
    Memory: `${gigabytes(freemem())} free of ${gigabytes(totalmem())}`,
  };
}

export async function dataFolderFacts(folder: string): Promise<Facts> {
  const place = folder.startsWith(homedir() + sep) ? 'in the home folder' : 'outside the home folder';
  try {
    await access(folder, constants.W_OK);
    const { bavail, bsize } = await statfs(folder);
    return { 'Data folder': `${place}, writable, ${gigabytes(bavail * bsize)} free` };
  } catch (error) {
    return { 'Data folder': `${place}, not writable (${errorCode(error)})` };
  }
}

export function policyFacts(policy: LoadedPolicy): Facts {
  const state = (setting: keyof Policy): string => (policy[setting] ? 'on' : 'off');
  const settings = `hints ${state('hints')}, teacher tools ${state('teacherTools')}, socket ${state('socket')}`;
  return { Policy: policy.problem ? `its file cannot be used, so ${settings}` : settings };
}

export function factsText(facts: Facts): string {
  return Object.entries(facts)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
}
