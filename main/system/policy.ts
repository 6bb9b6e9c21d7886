import { lstatSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../shared/input-error';
import type { Policy } from '../../shared/policy';
import { causeOf, errorCode } from './cause';
import { jsonText } from './read-file';

export interface LoadedPolicy extends Policy {
  dataDir?: string;
  /** The whole path of a course file. */
  course?: string;
  /** The whole path of a class folder. */
  class?: string;
  /** Set if the file is there but cannot be used. */
  problem?: string;
}

const allowed = v.optional(v.boolean('must be true or false'), true);
const place = v.optional(v.pipe(v.string('must be a path in quotes'), v.nonEmpty('must not be empty')));
const PolicySchema = v.strictObject(
  {
    version: v.optional(v.literal(1, 'must be 1')),
    dataDir: place,
    course: place,
    class: place,
    hints: allowed,
    teacherTools: allowed,
    socket: allowed,
  },
  'is not known: the settings are version, dataDir, course, class, hints, teacherTools and socket',
);

function systemPolicyPath(): string {
  if (process.platform === 'win32') return join(process.env.ProgramData ?? 'C:\\ProgramData', 'Lights On/policy.json');
  if (process.platform === 'darwin') return '/Library/Application Support/Lights On/policy.json';
  return '/etc/lights-on/policy.json';
}

/** The administrator's file. `LIGHTS_ON_POLICY` names one to try out, and cannot overrule the system's. */
export function policyPath(systemPath = systemPolicyPath()): string | undefined {
  return isAbsent(systemPath) ? process.env.LIGHTS_ON_POLICY : systemPath;
}

export async function loadPolicy(systemPath?: string): Promise<LoadedPolicy> {
  const path = policyPath(systemPath);
  if (!path) return v.parse(PolicySchema, {});
  try {
    const result = v.safeParse(PolicySchema, JSON.parse(await jsonText(readFileSync(path))));
    if (!result.success)
      return broken(path, `"${v.getDotPath(result.issues[0]) ?? 'its content'}" ${result.issues[0].message}`);
    const whole = (place?: string): string | undefined => place && resolve(dirname(path), expandPath(place));
    return { ...result.output, course: whole(result.output.course), class: whole(result.output.class) };
  } catch (error) {
    // JSON's own words for this slip, which any Windows path invites, do not say how to mend it.
    const advice = /escape/i.test(causeOf(error)) ? ': write each \\ in a path twice' : '';
    return broken(path, causeOf(error) + advice);
  }
}

/** `~` and `${NAME}` let one policy give every user a place of their own. */
export function expandPath(path: string): string {
  return path
    .replace(/^~(?=$|[\\/])/, () => homedir())
    .replace(/\$\{(\w+)\}/g, (written, name: string) => process.env[name] ?? written);
}

/** Why a `dataDir` that can be used is unlikely to be the folder that was meant. */
export function slipInDataDir(dataDir: string): string | undefined {
  const path = expandPath(dataDir);
  const unset = /\$\{\w+\}/.exec(path);
  if (unset) return `dataDir has ${unset[0]}, and this user has no such variable.`;
  const misspelt = /%(\w+)%|(?<=^|[\\/])\$(\w+)/.exec(path);
  if (misspelt) return `dataDir has ${misspelt[0]}, but a variable is written \${${misspelt[1] ?? misspelt[2]}}.`;
  return isAbsolute(path) ? undefined : 'dataDir is not a full path, so it changes with where Lights On is started.';
}

const SWITCHED_OFF: Record<keyof Policy, string> = {
  hints: 'Hints are switched off on this machine.',
  teacherTools: 'Teacher tools are switched off on this machine.',
  socket: "The socket is switched off on this machine by the administrator's policy.",
};

/** Refuses what the policy has switched off, with the policy's own trouble if that is the reason. */
export function requireAllowed(policy: LoadedPolicy, setting: keyof Policy): void {
  if (!policy[setting]) throw new InputError(policy.problem ?? SWITCHED_OFF[setting]);
}

/** `existsSync` would also deny a file in a folder that users may not enter, or a link to a drive that is not mounted. */
function isAbsent(path: string): boolean {
  try {
    lstatSync(path);
    return false;
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
  }
}

/** Whoever wrote a policy meant to switch something off, so a typing slip must not switch it on. */
function broken(path: string, cause: string): LoadedPolicy {
  const problem = `The policy file ${path} cannot be used (${cause}). Hints, teacher tools and the socket are off until it is mended.`;
  return { hints: false, teacherTools: false, socket: false, problem };
}
