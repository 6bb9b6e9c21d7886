import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { causeOf } from '../system/cause';
import { type DataFolder, Unreachable, unlessUnreachable } from './data-folder';
import { type Format, wrap } from './format';
import { backupOf, readStored, recover, type Recovered, removeAbandonedWrites, setAside } from './recovery';
import { WriteLane } from './write-lane';

export interface StoredFileOptions {
  notice(text: string): void;
  /** `problem` has changed. */
  problemChanged(): void;
  /** The file went missing while in use, and so may its neighbours have. */
  vanished?(): void;
  /**
   * Another machine wrote `theirs` over `base`, the text that we last read or wrote. Answer with `moveTo`, or `set` a
   * value that holds both. Without this, the last writer wins.
   */
  conflict?(theirs: string, base: string | undefined): Promise<void>;
  /** This run made up the path, so the file starts empty even when the folder cannot be reached. */
  isNew?: boolean;
}

const BACKUP_DELAY_MS = 1000;
/** A system may keep half a minute of writes in memory, and the computer's play makes some sixty a second. */
const MOST_OWN_TEXTS = 2000;

/**
 * A value in memory that is kept on disk. Each change replaces the file at once, by a rename, which is all that
 * surviving a kill takes. Waiting for the disk itself can be slow, so that is left to the backup, which follows
 * within a second and is what survives a power cut. A failed write never throws: see `problem`.
 */
export class StoredFile<T> {
  #value: T;
  #hold: string | undefined;
  #failure: string | undefined;
  #closed = false;
  /** What we last read or wrote, to tell our own writes from another machine's. */
  #known: { text: string; stamp?: string } | undefined;
  /** Digests of what we read or tried to write. A pulled stick loses its last writes, and comes back with one of these. */
  readonly #ownTexts: string[] = [];
  /** Whether there has been an outage or a failed write since we last saw the file. */
  #isInDoubt = false;
  #isUnsaved = false;
  #isCatchingUp = false;
  readonly #file = new WriteLane(() => this.#writeFile());
  readonly #backup = new WriteLane(() => this.#writeBackup());

  constructor(
    private readonly files: DataFolder,
    private path: string,
    readonly format: Format<T>,
    private readonly options: StoredFileOptions,
  ) {
    const { value, onDisk, needsRepair, notice, hold } = unlessUnreachable<Recovered<T>>(
      () => recover(files, path, format),
      (error) => {
        if (options.isNew) return { value: format.empty() };
        throw error;
      },
    );
    this.#value = value;
    this.#hold = hold;
    if (onDisk !== undefined) this.#known = { text: this.#own(onDisk) };
    if (notice) options.notice(notice);
    if (needsRepair) this.save();
    if (!files.outage) removeAbandonedWrites(path);
  }

  get value(): T {
    return this.#value;
  }

  /** Why changes are not reaching the disk, in words that follow "because". */
  get problem(): string | undefined {
    return this.#hold ?? this.#failure;
  }

  /** Whether `problem` has kept a change from the disk. */
  get hasUnsavedChanges(): boolean {
    return this.#failure !== undefined || (this.#hold !== undefined && this.#isUnsaved);
  }

  /** Set when what is on disk could not be used, so that `value` lacks it: why. */
  get hold(): string | undefined {
    return this.#hold;
  }

  set(value: T): void {
    this.#value = value;
    this.save();
  }

  /** For `conflict`: takes the other machine's value as it is, which needs no write. */
  adopt(value: T): void {
    this.#value = value;
  }

  /** Calls `conflict` if another machine has written, though we have nothing to write. A file that is gone stays gone. */
  async catchUp(): Promise<void> {
    const stamp = await this.#stamp();
    if (stamp === undefined || stamp === this.#known?.stamp) return;
    this.#isCatchingUp = true;
    this.#file.request();
    await this.#file.flush();
    this.#isCatchingUp = false;
  }

  update(change: (value: T) => T): void {
    this.set(change(this.#value));
  }

  save(): void {
    this.#isUnsaved = true;
    this.#file.request();
  }

  retry(): void {
    if (this.#failure) this.#file.request();
  }

  /** The next write will not take for granted that earlier ones arrived. */
  doubt(): void {
    this.#isInDoubt = true;
  }

  /** After an outage: writes the file again if it has lost anything. */
  verify(): void {
    this.doubt();
    this.#file.request();
  }

  /** Carries the value to a new file, and leaves the old one as it is. */
  moveTo(path: string): void {
    this.path = path;
    this.#known = this.#hold = undefined;
    this.options.problemChanged();
    this.save();
  }

  async flush(): Promise<void> {
    if (this.#isInDoubt) this.#file.request();
    await this.#file.flush();
    await this.#backup.flush();
  }

  /** Whether a change is still on its way to the file or its backup. */
  get isBehind(): boolean {
    return this.#file.isWriting || this.#backup.isWriting || this.#backup.isWaiting;
  }

  /** Writes what is pending, and nothing after that. */
  async close(): Promise<void> {
    await this.flush();
    this.#closed = true;
  }

  async #writeFile(): Promise<void> {
    if (this.#hold || this.#closed) return;
    try {
      await this.#compareWithDisk();
      this.#isInDoubt = false;
      if (this.#isUnsaved) await this.#replace();
      this.#backup.requestWithin(BACKUP_DELAY_MS);
      this.#setFailure(undefined);
    } catch (error) {
      this.#isInDoubt = true;
      if (this.#isUnsaved) this.#setFailure(error instanceof Unreachable ? error.why : causeOf(error));
    }
  }

  async #replace(): Promise<void> {
    const { path } = this;
    const text = this.#own(JSON.stringify(wrap(this.format, this.#value)));
    this.#isUnsaved = false;
    await this.files.write(path, text, { durable: false }).catch((error: unknown) => {
      this.#isUnsaved = true;
      throw error;
    });
    const stamp = await this.#stamp();
    // After a `moveTo` during this write, the new file is still to come.
    if (path === this.path) this.#known = { text, stamp };
  }

  async #writeBackup(): Promise<void> {
    const { path } = this;
    const known = this.#known;
    // If another machine has written since, its backup is the newer one.
    if (!known?.stamp || this.#closed || (await this.#stamp()) !== known.stamp) return;
    // The file itself is whole, and the next change tries again.
    await this.files.write(backupOf(path), known.text).catch(() => undefined);
  }

  async #compareWithDisk(): Promise<void> {
    const stamp = await this.#stamp();
    if (stamp !== undefined && stamp === this.#known?.stamp && !this.#isInDoubt) return;
    const { path } = this;
    const found = readStored(this.files, path, this.format);
    if (found.kind === 'absent') return this.#noteAbsence();
    if (found.text === this.#known?.text) return void (this.#known = { text: found.text, stamp });
    if (found.kind === 'damaged' || (this.#isInDoubt && this.#ownTexts.includes(digestOf(found.text)))) {
      this.#isUnsaved = true;
      if (found.kind === 'damaged') setAside(path);
      return;
    }
    // Another machine has written. That is no conflict until we have something to write too.
    if (!this.#isUnsaved && !this.#isCatchingUp) return;
    if (this.options.conflict) await this.options.conflict(found.text, this.#known?.text);
    else if (found.kind === 'newer') throw new Error('a newer version of Lights On is using this folder');
    if (path === this.path) this.#known = { text: found.text };
  }

  #noteAbsence(): void {
    if (!this.#known) return;
    this.#known = undefined;
    this.#isUnsaved = true;
    this.options.vanished?.();
  }

  #own(text: string): string {
    if (this.#ownTexts.push(digestOf(text)) > MOST_OWN_TEXTS) this.#ownTexts.shift();
    return text;
  }

  /** Enough to tell, without reading it, that the file is as we left it. */
  async #stamp(): Promise<string | undefined> {
    const found = this.files.outage ? undefined : await stat(this.path).catch(() => undefined);
    return found && `${found.ino} ${found.size} ${found.mtimeMs}`;
  }

  #setFailure(failure: string | undefined): void {
    if (failure === this.#failure) return;
    this.#failure = failure;
    this.options.problemChanged();
  }
}

const digestOf = (text: string): string => createHash('sha1').update(text).digest('base64');
