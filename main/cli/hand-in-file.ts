// What `hand-in` does. It is apart from the command's options, so that `--help` does not load the sealing library.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { codeOf, type Names, namesText } from '../../shared/classroom/names';
import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { SECTIONS } from '../app/sections';
import { SavedSettings } from '../app/settings';
import { lookForClass } from '../classroom/folder/class-file';
import type { ClassInfo } from '../classroom/folder/class-info';
import { directDisk } from '../classroom/folder/disk';
import { folderOf } from '../classroom/folder/layout';
import { checkedNames } from '../classroom/names';
import { joinClass, membershipIn } from '../classroom/student/join';
import { Member } from '../classroom/student/member';
import { type Memberships, MEMBERSHIPS } from '../classroom/student/section';
import { Profiles } from '../profiles/profiles';
import { Storage } from '../storage/storage';
import type { StoredFile } from '../storage/stored-file';
import { chooseDataFolder } from '../system/data-folder-path';
import { readContent } from '../system/file-kind';
import { loadPolicy } from '../system/policy';
import { readUserFile } from '../system/read-file';

export interface HandInOptions extends Names {
  to: string;
  dataDir?: string;
  wait: number;
  newClass?: boolean;
}

const RETRY_MS = 250;

export async function handInFile(path: string, options: HandInOptions): Promise<void> {
  const names = checkedNames(options);
  const bytes = await readUserFile(path, LIMITS.pythonFileBytes);
  const { kind } = await readContent(bytes);
  if (kind !== 'text') throw new InputError(`${path} is ${kind === 'empty' ? 'empty' : 'not a Python file'}.`);

  const local = await mkdtemp(join(tmpdir(), 'lights-on-hand-in-'));
  const storage = new Storage(chooseDataFolder(options.dataDir, (await loadPolicy()).dataDir), local);
  storage.on('notice', (text) => console.error(`lights-on: ${text}`));
  try {
    const file = currentMemberships(storage);
    const folder = folderOf(resolve(options.to));
    const info = await classToJoin(file.value, folder, options.newClass);
    await joinClass(file, { info, folder }, names);
    await storage.flush();
    // Without its keys, this profile's next hand-in would pass for somebody else's.
    if (storage.problem)
      throw new InputError(`Nothing is handed in, because the profile cannot be saved: ${storage.problem}.`);
    await deliver(new Member(directDisk, file, info.id), bytes, options.wait);
  } finally {
    await storage.flush();
    await rm(local, { recursive: true, force: true });
  }
}

function currentMemberships(storage: Storage): StoredFile<Memberships> {
  storage.files.reach();
  const settings = new SavedSettings(storage);
  const profiles = new Profiles(
    storage,
    async () => SECTIONS,
    () => settings.value.profileId,
    () => undefined,
  );
  return profiles.current.section(MEMBERSHIPS);
}

/** The class in the folder, or the one that was there if the folder is away. */
async function classToJoin(memberships: Memberships, folder: string, isNewExpected = false): Promise<ClassInfo> {
  const joined = memberships.classes.findLast((membership) => membership.folder === folder);
  const reading = await lookForClass(directDisk, folder);
  if (reading.kind === 'away' && joined) return joined.info;
  if (reading.kind !== 'whole')
    throw new InputError(`${folder} cannot be used as a class folder, because ${reading.why}.`);
  if (!joined || isNewExpected || membershipIn(memberships, reading.info.id)) return reading.info;
  throw new InputError(
    `Nothing is handed in: the key or the course in ${folder} has changed since you joined “${joined.info.title}”. ` +
      `Tell your teacher. If their class code is ${codeOf(reading.info.id)}, add --new-class.`,
  );
}

async function deliver(member: Member, bytes: Uint8Array, waitSeconds: number): Promise<void> {
  const receipt = await member.handIn(bytes);
  const deadline = performance.now() + waitSeconds * 1000;
  for (let tries = 0; ; tries++) {
    const state = await member.exchange.round();
    const { handIns, info, folder } = member.membership;
    const handIn = handIns.find((one) => one.receipt === receipt);
    if (handIn?.isDelivered) {
      const when = new Date(handIn.madeAt).toLocaleString('en-GB');
      console.log(`Handed in to “${info.title}” for ${namesText(handIn.names)}, at ${when}.`);
      return console.log(`Receipt: ${codeOf(receipt)} (hand-in ${handIn.number})`);
    }
    const trouble = `${folder} cannot be used, because ${state.kind === 'present' ? 'it is busy' : state.why}.`;
    if (performance.now() >= deadline) {
      throw new InputError(
        `Not handed in yet: ${trouble} The work waits in your profile, and goes with your next hand-in, or when the app finds the folder.`,
      );
    }
    if (tries === 0) console.error(`lights-on: ${trouble} Waiting for it…`);
    await pause(RETRY_MS);
  }
}
