import { readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import type { ProfileSummary } from '../../shared/ipc/profiles';
import { causeOf } from '../system/cause';
import { IDENTITY, newProfileId, Profile, PROFILES_FOLDER, type SectionFormats, sectionPath } from './profile';
import { checkedName, freeName } from './profile-name';
import { backupOf, readStored } from '../storage/recovery';
import type { Storage } from '../storage/storage';

const DEFAULT_NAME = 'Student';

/** Every profile in the data folder, and the one in use. There always is one, so nobody has to sign in. */
export class Profiles {
  #current: Profile;
  /** The current profile, and any whose work could not be saved and so lives only here. */
  readonly #open = new Set<Profile>();
  readonly #switchListeners: (() => void)[] = [];

  constructor(
    private readonly storage: Storage,
    readonly formats: SectionFormats,
    preferredId: string | undefined,
    /** Called whenever the current profile, or its name or folder, changes. */
    private readonly onChange: () => void,
  ) {
    const ids = this.#idsOnDisk();
    const id = ids.find((id) => id === preferredId) ?? ids.at(0);
    this.#current = id === undefined ? this.#add(DEFAULT_NAME) : this.#load(id);
  }

  /** Ask for this on each use and do not keep it: another student may have sat down. */
  get current(): Profile {
    return this.#current;
  }

  /** For stopping what the last student left running. `current` is already the new profile. */
  onSwitch(listener: () => void): void {
    this.#switchListeners.push(listener);
  }

  list(): ProfileSummary[] {
    const names = new Map(this.#idsOnDisk().map((id) => [id, this.#nameOnDisk(id)]));
    for (const profile of this.#open) names.set(profile.id, profile.name);
    return [...names].map(([id, name]) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name));
  }

  async create(name: string): Promise<void> {
    await this.#activate(this.#add(checkedName(name, this.#names())));
  }

  /** Adds a filled profile beside the others, under a new name if its own is taken. */
  async adopt(name: string, fill: (profile: Profile) => void): Promise<void> {
    const profile = this.#add(freeName(name, this.#names()));
    fill(profile);
    await this.#activate(profile);
  }

  async switchTo(id: string): Promise<void> {
    if (id !== this.#current.id) await this.#activate(this.#existing(id));
  }

  async rename(id: string, typed: string): Promise<void> {
    const name = checkedName(typed, this.#names(id));
    const profile = this.#existing(id);
    profile.name = name;
    this.onChange();
    await this.#release(profile);
  }

  async remove(id: string): Promise<void> {
    const profile = this.#existing(id);
    if (profile === this.#current) {
      const next = this.list().find((other) => other.id !== id);
      await this.#activate(next ? this.#existing(next.id) : this.#add(DEFAULT_NAME));
    }
    this.#open.delete(profile);
    await profile.close();
    if (!this.#idsOnDisk().includes(id)) return;
    await rm(join(this.storage.folder, PROFILES_FOLDER, id), { recursive: true, force: true }).catch((error) => {
      throw new InputError(`${profile.name} cannot be deleted, because ${causeOf(error)}.`);
    });
  }

  async #activate(profile: Profile): Promise<void> {
    const previous = this.#current;
    this.#current = profile;
    this.#switchListeners.forEach((listener) => listener());
    this.onChange();
    await this.#release(previous);
  }

  /** A profile that is safely on disk is forgotten, so that coming back to it finds what other machines added. */
  async #release(profile: Profile): Promise<void> {
    await profile.flush();
    if (profile === this.#current || profile.hasUnsavedWork) return;
    this.#open.delete(profile);
    await profile.close();
  }

  #existing(id: string): Profile {
    const open = [...this.#open].find((profile) => profile.id === id);
    if (!open && !this.#idsOnDisk().includes(id)) throw new InputError('That profile is no longer there.');
    return open ?? this.#load(id);
  }

  #add(name: string): Profile {
    const profile = this.#load(newProfileId());
    profile.name = name;
    return profile;
  }

  #load(id: string): Profile {
    const profile = new Profile(this.storage, this.formats, id, (fork) => this.#nameFork(fork));
    this.#open.add(profile);
    return profile;
  }

  #nameFork(fork: Profile): void {
    const original = fork.name;
    fork.name = freeName(original, [original, ...this.#names()]);
    this.storage.listener.notice(
      `${original} is also in use on another machine. So that nothing is lost, your work here goes on as ${fork.name}.`,
    );
    this.onChange();
  }

  #names(exceptId?: string): string[] {
    return this.list().flatMap(({ id, name }) => (id === exceptId ? [] : [name]));
  }

  #idsOnDisk(): string[] {
    try {
      const entries = readdirSync(join(this.storage.folder, PROFILES_FOLDER), { withFileTypes: true });
      return entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.')).map(({ name }) => name);
    } catch {
      return [];
    }
  }

  #nameOnDisk(id: string): string {
    const path = join(this.storage.folder, sectionPath(id, IDENTITY));
    for (const candidate of [path, backupOf(path)]) {
      const reading = readStored(candidate, IDENTITY);
      if (reading.kind === 'whole') return reading.value.name;
    }
    return IDENTITY.empty().name;
  }
}
