import { stat } from 'node:fs/promises';
import { causeOf } from '../system/cause';
import { writeWhole } from '../system/write-file';
import { type Format, wrap } from './format';
import { backupOf, readStored, recover, removeAbandonedWrites, setAside } from './recovery';
import { WriteLane } from './write-lane';

export interface StoredFileListener {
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
}

const BACKUP_DELAY_MS = 1000;
const RETRY_MS = 2000;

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
  readonly #file = new WriteLane(() => this.#writeFile());
  readonly #backup = new WriteLane(() => this.#writeBackup());

  constructor(
    private path: string,
    readonly format: Format<T>,
    private readonly listener: StoredFileListener,
  ) {
    const { value, onDisk, needsRepair, notice, hold } = recover(path, format);
    this.#value = value;
    this.#hold = hold;
    if (onDisk !== undefined) this.#known = { text: onDisk };
    if (notice) listener.notice(notice);
    if (needsRepair) this.save();
    removeAbandonedWrites(path);
  }

  get value(): T {
    return this.#value;
  }

  /** Why changes are not reaching the disk, in words that follow "because". */
  get problem(): string | undefined {
    return this.#hold ?? this.#failure;
  }

  /** Set when what is on disk could not be used, so that `value` lacks it: why. */
  get hold(): string | undefined {
    return this.#hold;
  }

  set(value: T): void {
    this.#value = value;
    this.save();
  }

  update(change: (value: T) => T): void {
    this.set(change(this.#value));
  }

  save(): void {
    this.#file.request();
  }

  /** Carries the value to a new file, and leaves the old one as it is. */
  moveTo(path: string): void {
    this.path = path;
    this.#known = this.#hold = undefined;
    this.listener.problemChanged();
    this.save();
  }

  async flush(): Promise<void> {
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
      await this.#checkForOtherWriters();
      const { path } = this;
      const text = JSON.stringify(wrap(this.format, this.#value));
      await writeWhole(path, text, { durable: false });
      const stamp = await stampOf(path);
      // After a `moveTo` during this write, the new file is still to come.
      if (path !== this.path) return;
      this.#known = { text, stamp };
      this.#backup.requestWithin(BACKUP_DELAY_MS);
      this.#setFailure(undefined);
    } catch (error) {
      this.#setFailure(causeOf(error));
      this.#file.requestWithin(RETRY_MS);
    }
  }

  async #writeBackup(): Promise<void> {
    const { path } = this;
    const known = this.#known;
    // If another machine has written since, its backup is the newer one.
    if (!known || this.#closed || (await stampOf(path)) !== known.stamp) return;
    // The file itself is whole, and the next change tries again.
    await writeWhole(backupOf(path), known.text).catch(() => undefined);
  }

  async #checkForOtherWriters(): Promise<void> {
    const stamp = await stampOf(this.path);
    if (stamp !== undefined && stamp === this.#known?.stamp) return;
    const found = readStored(this.path, this.format);
    if (found.kind === 'unreadable') throw new Error(found.cause);
    if (found.kind === 'damaged') setAside(this.path);
    else if (found.kind === 'absent') this.#noteAbsence();
    else if (found.text === this.#known?.text) return;
    else if (this.listener.conflict) await this.listener.conflict(found.text, this.#known?.text);
    else if (found.kind === 'newer') throw new Error('a newer version of Lights On is using this folder');
  }

  #noteAbsence(): void {
    if (!this.#known) return;
    this.#known = undefined;
    this.listener.vanished?.();
  }

  #setFailure(failure: string | undefined): void {
    if (failure === this.#failure) return;
    this.#failure = failure;
    this.listener.problemChanged();
  }
}

async function stampOf(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found && `${found.ino} ${found.size} ${found.mtimeMs}`;
}
