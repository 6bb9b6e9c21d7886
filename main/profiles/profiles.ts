import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import type { ProfileSummary } from '../../shared/ipc/profiles';
import { IDENTITY, newProfileId, Profile, PROFILES_FOLDER, type SectionFormats, sectionPath } from './profile';
import { checkedName, freeName, tidyName } from './profile-name';
import { unlessUnreachable } from '../storage/data-folder';
import { backupOf, readStored } from '../storage/recovery';
import type { Storage } from '../storage/storage';

const DEFAULT_NAME = 'Student';
/** With the number that `freeName` may have added. */
const UNNAMED = new RegExp(`^${DEFAULT_NAME}( \\(\\d+\\))?$`);
const UNREADABLE_NAME = 'A profile that cannot be read';

/** Every profile in the data folder, and the one in use. One is made if need be, so nobody has to sign in. */
export class Profiles {
  /** Nothing, while the data folder has been out of reach since the launch. */
  #current: Profile | undefined;
  /** The current profile, and any whose work could not be saved and so lives only here. */
  readonly #open = new Set<Profile>();
  #unclaimed: Profile | undefined;
  readonly #switchListeners: (() => void)[] = [];

  constructor(
    private readonly storage: Storage,
    readonly formats: SectionFormats,
    private readonly preferredId: () => string | undefined,
    /** Called whenever the current profile, or its name or folder, changes. */
    private readonly onChange: () => void,
  ) {
    void this.#start().then(onChange);
  }

  /** Ask for this on each use and do not keep it: another student may have sat down. It may throw `Unreachable`. */
  get current(): Profile {
    return (this.#current ??= this.#isPreferredGone
      ? this.#addUnclaimed()
      : (this.#usual() ?? this.#add(DEFAULT_NAME)));
  }

  /**
   * When the profile in use has been deleted, any other is a classmate's. So an empty one stands in, while the window
   * asks who is playing. Choosing another discards it, and `claim` keeps it.
   */
  get isUnclaimed(): boolean {
    return this.#unclaimed !== undefined && this.#unclaimed === this.#current;
  }

  claim(): void {
    this.#unclaimed = undefined;
    this.onChange();
  }

  get summary(): ProfileSummary | undefined {
    return this.#current && { id: this.#current.id, name: this.#current.name };
  }

  /** Those with work that quitting would lose. */
  get atRisk(): Profile[] {
    return [...this.#open].filter((profile) => profile.isAtRisk);
  }

  /** For stopping what the last student left running. `current` is already the new profile. */
  onSwitch(listener: () => void): void {
    this.#switchListeners.push(listener);
  }

  /** In an outage, only those that are open. */
  list(): ProfileSummary[] {
    const ids = unlessUnreachable(
      () => this.#idsOnDisk(),
      () => [],
    );
    const names = new Map(
      ids.map((id) => [
        id,
        unlessUnreachable(
          () => this.#nameOnDisk(id),
          () => UNREADABLE_NAME,
        ),
      ]),
    );
    for (const profile of this.#open) names.set(profile.id, profile.name);
    if (this.#unclaimed) names.delete(this.#unclaimed.id);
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
    if (id !== this.#current?.id) await this.#activate(this.#existing(id));
  }

  async rename(id: string, typed: string): Promise<void> {
    const name = checkedName(typed, this.#names(id));
    const profile = this.#existing(id);
    profile.name = name;
    this.onChange();
    await this.#release(profile);
  }

  /** For a name that the student has given elsewhere. A profile keeps any name but the `former` one given there. */
  nameIfUnnamed(name: string, former?: string): void {
    const profile = this.current;
    if (!UNNAMED.test(profile.name) && profile.name !== former) return;
    profile.name = freeName(tidyName(name), this.#names(profile.id));
    this.onChange();
  }

  async remove(id: string): Promise<void> {
    const profile = this.#existing(id);
    this.storage.files.reach();
    if (profile === this.#current) {
      const isShared = this.#names(id).length > 0;
      await this.#activate(isShared ? this.#addUnclaimed(id) : this.#add(DEFAULT_NAME));
    }
    this.#open.delete(profile);
    await profile.close();
    await this.storage.files.delete(join(this.storage.folder, PROFILES_FOLDER, id));
  }

  /**
   * A folder that this machine has never had may never come, so work starts without it. If it does come, with profiles
   * in it, a stand-in that nobody has used gives way to the usual one.
   */
  async #start(): Promise<void> {
    const { storage } = this;
    const isOpen = unlessUnreachable(
      () => Boolean(this.current),
      () => false,
    );
    if (isOpen || storage.files.wasUsedBefore) return void (await storage.whenReachable(() => this.current));
    const standIn = (this.#current = this.#load(newProfileId(), DEFAULT_NAME));
    await storage.whenReachable(async () => {
      const usual = standIn === this.#current && !standIn.isUsed && this.#usual(standIn);
      if (!usual) return this.#joinOthers(standIn);
      await this.#activate(usual);
      await this.remove(standIn.id).catch(() => this.#joinOthers(standIn));
    });
  }

  /** For a profile that was named in an outage, when the names of the others could not be read. */
  #joinOthers(profile: Profile): void {
    if (this.#idsOnDisk().every((id) => id === profile.id) || !this.#open.has(profile)) return;
    profile.name = freeName(profile.name, this.#names(profile.id));
    this.storage.emit(
      'notice',
      `The data folder is back. What was done without it is kept as ${profile.name}, and earlier work is in the other profiles.`,
    );
    this.onChange();
  }

  get #isPreferredGone(): boolean {
    const [id, ids] = [this.preferredId(), this.#idsOnDisk()];
    return id !== undefined && ids.length > 0 && !ids.includes(id);
  }

  #addUnclaimed(inPlaceOfId?: string): Profile {
    return (this.#unclaimed = this.#add(freeName(DEFAULT_NAME, this.#names(inPlaceOfId))));
  }

  #usual(except?: Profile): Profile | undefined {
    const ids = this.#idsOnDisk().filter((id) => id !== except?.id);
    const id = ids.find((id) => id === this.preferredId()) ?? ids.at(0);
    return id === undefined ? undefined : this.#existing(id);
  }

  async #activate(profile: Profile): Promise<void> {
    const previous = this.#current;
    // What the screens have open is read first, so that an outage stops the switch whole and never half-way.
    try {
      previous?.openFormats.forEach((format) => profile.section(format));
    } catch (error) {
      await this.#release(profile);
      throw error;
    }
    const isDiscarded = previous === this.#unclaimed;
    if (isDiscarded) this.#unclaimed = undefined;
    this.#current = profile;
    this.#switchListeners.forEach((listener) => listener());
    this.onChange();
    if (!previous) return;
    // If it cannot be deleted just now, an empty profile is left, which harms nobody.
    if (isDiscarded) await this.remove(previous.id).catch(() => this.#release(previous));
    else await this.#release(previous);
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
    const profile = this.#load(newProfileId(), name);
    if (this.storage.files.outage) void this.storage.whenReachable(() => this.#joinOthers(profile));
    return profile;
  }

  /** With a name, it is a new profile. */
  #load(id: string, name?: string): Profile {
    const profile = new Profile(this.storage, this.formats, id, name !== undefined, (fork) => this.#nameFork(fork));
    const identity = profile.section(IDENTITY);
    if (name !== undefined) identity.set({ name });
    this.#open.add(profile);
    return profile;
  }

  #nameFork(fork: Profile): void {
    const original = fork.name;
    fork.name = freeName(original, [original, ...this.#names()]);
    this.storage.emit(
      'notice',
      `${original} is also in use on another machine. So that nothing is lost, your work here goes on as ${fork.name}.`,
    );
    this.onChange();
  }

  #names(exceptId?: string): string[] {
    return this.list().flatMap(({ id, name }) => (id === exceptId ? [] : [name]));
  }

  #idsOnDisk(): string[] {
    return this.storage.files.foldersIn(join(this.storage.folder, PROFILES_FOLDER));
  }

  #nameOnDisk(id: string): string {
    const path = join(this.storage.folder, sectionPath(id, IDENTITY));
    for (const candidate of [path, backupOf(path)]) {
      const reading = readStored(this.storage.files, candidate, IDENTITY);
      if (reading.kind === 'whole') return reading.value.name;
    }
    return IDENTITY.empty().name;
  }
}
