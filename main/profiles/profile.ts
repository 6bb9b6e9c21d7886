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
  #forking: Promise<void> | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly formats: SectionFormats,
    public id: string,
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

  /** One feature's part of the profile, read on first use. */
  section<T>(format: Format<T>): StoredFile<T> {
    let section = this.#sections.get(format.name);
    if (!section) {
      section = this.storage.open<unknown>(sectionPath(this.id, format), format, {
        vanished: () => this.#sections.forEach((file) => file.save()),
        conflict: () => (this.#forking ??= this.#fork().finally(() => (this.#forking = undefined))),
      });
      this.#sections.set(format.name, section);
    }
    return section as StoredFile<T>;
  }

  async allSections(): Promise<StoredFile<unknown>[]> {
    return (await this.formats()).map((format) => this.section(format));
  }

  async flush(): Promise<void> {
    await Promise.all([...this.#sections.values()].map((section) => section.flush()));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sections.values()].map((section) => this.storage.close(section)));
  }

  /** Two machines have this profile open. Neither may overwrite the other, so this one carries on in a copy. */
  async #fork(): Promise<void> {
    const sections = await this.allSections();
    this.id = newProfileId();
    for (const section of sections) section.moveTo(join(this.storage.folder, sectionPath(this.id, section.format)));
    this.onFork(this);
  }
}
