import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Format } from '../storage/format';
import type { Storage } from '../storage/storage';
import type { StoredFile } from '../storage/stored-file';

export const PROFILES_FOLDER = 'profiles';

export const IDENTITY: Format<{ name: string }> = {
  name: 'profile',
  version: 1,
  schema: v.object({ name: v.pipe(v.string(), v.nonEmpty()) }),
  empty: () => ({ name: 'Recovered profile' }),
};

/** Every section that a profile may hold. They load when first needed, which keeps them off the launch. */
export type SectionFormats = () => Promise<readonly Format<unknown>[]>;

/** A folder has a random name, and is never named after its student, so any name is safe and renaming moves nothing. */
export const newProfileId = (): string => randomBytes(6).toString('hex');

export const sectionPath = (id: string, format: { name: string }): string =>
  join(PROFILES_FOLDER, id, `${format.name}.json`);

/** One student's work: a folder with a file for each section, so that a move never rewrites their Python. */
export class Profile {
  readonly #sections = new Map<string, StoredFile<unknown>>();
  /** Each section as its screen first set it up, such as with a board newly dealt. */
  readonly #asOpened = new Map<StoredFile<unknown>, unknown>();
  readonly #asExported = new Map<StoredFile<unknown>, unknown>();
  #forking: Promise<void> | undefined;

  constructor(
    private readonly storage: Storage,
    readonly formats: SectionFormats,
    public id: string,
    /** Whether this run made it, so that it has no earlier work to wait for in an outage. */
    private readonly isNew: boolean,
    /** Called after another machine's writes made this profile move to a new folder. */
    private readonly onFork: (profile: Profile) => void,
  ) {}

  get name(): string {
    return this.section(IDENTITY).value.name;
  }

  set name(name: string) {
    this.section(IDENTITY).set({ name });
  }

  get hasUnsavedWork(): boolean {
    return [...this.#sections.values()].some((section) => section.problem);
  }

  /** Whether someone has done something in it that is neither on disk nor in an export. */
  get isAtRisk(): boolean {
    return [...this.#sections.values()].some(
      (section) =>
        section.hasUnsavedChanges && section.value !== (this.#asExported.get(section) ?? this.#asOpened.get(section)),
    );
  }

  noteExport(): void {
    this.#sections.forEach((section) => this.#asExported.set(section, section.value));
  }

  /** Whether anyone has done more in it than to look. */
  get isUsed(): boolean {
    return [...this.#sections.values()].some((section) => section.value !== this.#asOpened.get(section));
  }

  get openFormats(): Format<unknown>[] {
    return [...this.#sections.values()].map(({ format }) => format);
  }

  /** One feature's part of the profile, read on first use. That throws `Unreachable` in an outage. */
  section<T>(format: Format<T>): StoredFile<T> {
    return (this.#sections.get(format.name) ?? this.#open(format)) as StoredFile<T>;
  }

  async flush(): Promise<void> {
    await Promise.all([...this.#sections.values()].map((section) => section.flush()));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sections.values()].map((section) => this.storage.close(section)));
  }

  #open(format: Format<unknown>): StoredFile<unknown> {
    const section = this.storage.open(sectionPath(this.id, format), format, {
      isNew: this.isNew,
      vanished: () => this.#sections.forEach((file) => file.save()),
      conflict: () => (this.#forking ??= this.#fork().finally(() => (this.#forking = undefined))),
    });
    this.#sections.set(format.name, section);
    queueMicrotask(() => this.#asOpened.set(section, section.value));
    return section;
  }

  /** Two machines have this profile open. Neither may overwrite the other, so this one carries on in a copy. */
  async #fork(): Promise<void> {
    const sections = (await this.formats()).map((format) => this.section(format));
    this.id = newProfileId();
    for (const section of sections) section.moveTo(join(this.storage.folder, sectionPath(this.id, section.format)));
    this.onFork(this);
  }
}
