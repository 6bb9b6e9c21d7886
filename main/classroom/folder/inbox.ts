import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Disk } from './disk';
import { LARGEST_FILE } from './layout';

/** A share answers slowly, but answers several requests at once. */
const READS_AT_ONCE = 16;
/** A file that will not open may still be arriving. After this many polls it is tried only at every tenth. */
const EAGER_TRIES = 10;

/** The files of one folder that are of one kind. A file never changes, so a poll is one listing, and reads what is new. */
export class Inbox<T> {
  readonly #opened = new Map<string, T>();
  readonly #failures = new Map<string, number>();

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    private readonly isWanted: (name: string) => boolean,
    private readonly open: (bytes: Uint8Array, name: string) => Promise<T | undefined>,
  ) {}

  /** What was in the folder at the last poll. */
  get items(): T[] {
    return [...this.#opened.values()];
  }

  /** Files with a name of this kind that are cut short, forged, or of another class. */
  get unreadable(): string[] {
    return [...this.#failures.keys()].sort();
  }

  /** Gives what is new. Throws if the folder cannot be listed. Inboxes of one folder can share a `listing`. */
  async poll(listing: Promise<string[]> = this.disk.list(this.folder)): Promise<T[]> {
    const names = new Set((await listing).filter(this.isWanted));
    for (const known of [this.#opened, this.#failures]) {
      for (const name of known.keys()) if (!names.has(name)) known.delete(name);
    }
    const unread = [...names].filter((name) => !this.#opened.has(name));
    return (await pLimit(READS_AT_ONCE).map(unread, (name) => this.#read(name))).filter((item) => item !== undefined);
  }

  async #read(name: string): Promise<T | undefined> {
    const failures = this.#failures.get(name) ?? 0;
    const isDue = failures < EAGER_TRIES || failures % EAGER_TRIES === 0;
    const bytes = isDue && (await this.disk.read(join(this.folder, name), LARGEST_FILE).catch(() => undefined));
    const item = bytes ? await this.open(bytes, name) : undefined;
    if (item === undefined) return void this.#failures.set(name, failures + 1);
    this.#failures.delete(name);
    this.#opened.set(name, item);
    return item;
  }
}
