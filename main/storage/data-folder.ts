import { randomBytes } from 'node:crypto';
import { accessSync, constants, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { InputError } from '../../shared/input-error';
import { causeOf, errorCode } from '../system/cause';
import { whenFree } from '../system/held-files';
import { missingFolders } from '../system/write-file';
import { parseStored, wrap } from './format';
import { identityOf, statIfThere, WHEREABOUTS, type Whereabouts, whereaboutsOf, whyAway } from './whereabouts';

/** Something stored cannot be got at just now. That says nothing of whether it is there, or of what it holds. */
export class Unreachable extends InputError {
  /** `why` follows "because". */
  constructor(readonly why: string) {
    super(`That cannot be done now, because ${why}.`);
  }
}

/** Gives what `read` gives, or what `instead` makes of an `Unreachable`. */
export function unlessUnreachable<T>(read: () => T, instead: (error: Unreachable) => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreachable) return instead(error);
    throw error;
  }
}

export const isTemporary = (name: string): boolean => /\.tmp-\w+$/.test(name);

interface DataFolderListener {
  /** An outage has begun or ended. */
  outageChanged(): void;
  /** The folder at the path has other numbers than it had. On some disks it has at every look. */
  renumbered(): void;
}

/** Every read and write of the data folder. None takes an outage for an absence, or makes a folder in an outage. */
export class DataFolder {
  /** Whether an earlier run on this machine had the folder, so that there is work in it to wait for. */
  readonly wasUsedBefore: boolean;
  #last: Whereabouts;
  #isSameRun = false;
  #outage: Unreachable | undefined;
  #latestOutage: Unreachable | undefined;

  constructor(
    readonly path: string,
    private readonly whereaboutsFile: string,
    private readonly listener: DataFolderListener,
  ) {
    this.#last = readWhereabouts(whereaboutsFile);
    this.wasUsedBefore = this.#last.length > 0;
  }

  /** Until the next `look`, nothing touches the disk: a network that is down can take long to say so. */
  get outage(): Unreachable | undefined {
    return this.#outage;
  }

  /** Whether the outage rests only on an earlier run's word, so that the folder may be gone for good. */
  get mayBeGone(): boolean {
    return this.#last.length > 0 && !this.#isSameRun;
  }

  /** Stops expecting the folder back. A new one is made in its place, if that can be done. */
  giveUp(): void {
    this.#last = [];
    this.look();
    this.listener.outageChanged();
  }

  /** The folder's own entry may come from a cache. `inside` also lists it, which is slower and surer. */
  look({ inside = this.#outage !== undefined } = {}): void {
    const before = this.#outage;
    let cause: string | undefined;
    try {
      cause = this.#find(inside);
    } catch (error) {
      cause = causeOf(error);
    }
    this.#outage = cause ? new Unreachable(`the data folder cannot be reached (${cause})`) : undefined;
    this.#latestOutage = this.#outage ?? this.#latestOutage;
    if (before?.why !== this.#outage?.why) this.listener.outageChanged();
  }

  /** Throws in an outage. */
  reach({ inside = false } = {}): void {
    if (!this.#outage) this.look({ inside });
    if (this.#outage) throw this.#outage;
  }

  /** Does something with files in the folder. If it fails and there was an outage meanwhile, that is what is thrown. */
  async attempt<T>(work: () => Promise<T>): Promise<T> {
    this.reach();
    const earlier = this.#latestOutage;
    try {
      return await work();
    } catch (error) {
      this.reach({ inside: true });
      throw this.#latestOutage === earlier ? error : this.#latestOutage;
    }
  }

  /** Nothing, if the file is truly not there. */
  read(path: string): Buffer | undefined {
    return this.#ifThere(path, () => readFileSync(path));
  }

  foldersIn(path: string): string[] {
    const entries = this.#ifThere(path, () => readdirSync(path, { withFileTypes: true })) ?? [];
    return entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.')).map(({ name }) => name);
  }

  /**
   * Replaces a file in one step. `durable` also waits for the disk itself. This is not `writeWhole`, whose library
   * makes any missing folder on the way, and so would make a second data folder if the stick left during the write.
   */
  write(path: string, data: string | Uint8Array, { durable = true } = {}): Promise<void> {
    const temporary = `${path}.tmp-${randomBytes(8).toString('hex')}`;
    return this.attempt(async () => {
      makeFolderNow(dirname(path));
      try {
        await writeFile(temporary, data, { flush: durable });
        await whenFree(() => (this.reach(), rename(temporary, path)));
      } catch (error) {
        await rm(temporary, { force: true }).catch(() => undefined);
        throw error;
      }
    });
  }

  /** Deletes a file or a folder. If an outage cuts in, there seems to be nothing left to delete. */
  async delete(path: string): Promise<void> {
    await this.attempt(() => rm(path, { recursive: true, force: true, maxRetries: 3 })).catch((error: unknown) => {
      throw error instanceof Unreachable
        ? error
        : new InputError(`${path} cannot be deleted, because ${causeOf(error)}.`);
    });
    this.reach();
  }

  #ifThere<T>(path: string, read: () => T): T | undefined {
    this.reach();
    try {
      return read();
    } catch (error) {
      const isAbsent = errorCode(error) === 'ENOENT';
      this.reach({ inside: !isAbsent });
      if (isAbsent) return undefined;
      throw new Unreachable(`${basename(path)} cannot be read (${causeOf(error)})`);
    }
  }

  /** Gives the cause of an outage, or throws it. */
  #find(inside: boolean): string | undefined {
    const { path } = this;
    const found = statIfThere(path);
    if (this.#isSameRun && found && identityOf(found) === this.#last[0].identity) {
      if (inside) readdirSync(path);
      return undefined;
    }
    const isEmpty = !found || readdirSync(path).every(isTemporary);
    const cause = whyAway(this.#last, { isEmpty, isSameRun: this.#isSameRun });
    if (cause || (!found && this.#isSameRun)) return cause;
    makeFolderNow(path);
    // An empty folder that is not ours to write in is how a mount point looks without its disk.
    if (isEmpty) accessSync(path, constants.W_OK);
    this.#last = whereaboutsOf(path);
    this.#isSameRun = true;
    writeWhereabouts(this.whereaboutsFile, this.#last);
    this.listener.renumbered();
    return undefined;
  }
}

/** With no pause after the look that allowed it, in which the disk could leave. */
function makeFolderNow(path: string): void {
  for (const folder of missingFolders(path).reverse()) {
    try {
      mkdirSync(folder);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
  }
}

function readWhereabouts(file: string): Whereabouts {
  try {
    const stored = parseStored(WHEREABOUTS, readFileSync(file, 'utf8'));
    return stored.kind === 'whole' ? stored.value : [];
  } catch {
    return [];
  }
}

function writeWhereabouts(file: string, whereabouts: Whereabouts): void {
  try {
    writeFileSync(file, JSON.stringify(wrap(WHEREABOUTS, whereabouts)));
  } catch {
    // The next launch is then like a first one.
  }
}
