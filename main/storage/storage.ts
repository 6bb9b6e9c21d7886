import { EventEmitter, once } from 'node:events';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DataFolder, Unreachable } from './data-folder';
import type { Format } from './format';
import { StoredFile, type StoredFileOptions } from './stored-file';

interface StorageEvents {
  notice: [text: string];
  /** `problem` has changed, or what can be read has. */
  change: [];
  retry: [];
}

type AnyFile = Pick<
  StoredFile<unknown>,
  'problem' | 'hasUnsavedChanges' | 'isBehind' | 'flush' | 'close' | 'retry' | 'doubt' | 'verify'
> & { format: { name: string } };

/** The data folder, and the files open in it. */
export class Storage extends EventEmitter<StorageEvents> {
  readonly files: DataFolder;
  readonly #open = new Set<AnyFile>();

  constructor(
    readonly folder: string,
    /** A private folder on this machine's own disk, which no outage touches. It does not last, so it holds no work. */
    readonly localFolder: string,
  ) {
    super();
    this.setMaxListeners(0);
    this.files = new DataFolder(folder, join(localFolder, 'whereabouts.json'), {
      renumbered: () => this.#open.forEach((file) => file.doubt()),
      outageChanged: () => {
        if (!this.files.outage) this.#open.forEach((file) => file.verify());
        this.emit('change');
      },
    });
  }

  /** Why changes are not reaching the disk, if they are not. */
  get problem(): string | undefined {
    return this.files.outage?.why ?? [...this.#open].find((file) => file.problem)?.problem;
  }

  /** The format of each file with changes that could not be saved. */
  get unsavedFormats(): string[] {
    return [...this.#open].filter((file) => file.hasUnsavedChanges).map(({ format }) => format.name);
  }

  /** Opens a file by its path within the data folder, or throws `Unreachable`. Open each just once, and keep it. */
  open<T>(
    path: string,
    format: Format<T>,
    options: Pick<StoredFileOptions, 'conflict' | 'vanished' | 'isNew'> = {},
  ): StoredFile<T> {
    const file = new StoredFile(this.files, join(this.folder, path), format, {
      notice: (text) => this.emit('notice', text),
      problemChanged: () => this.emit('change'),
      ...options,
    });
    this.#open.add(file);
    if (file.problem) this.emit('change');
    return file;
  }

  async close(file: AnyFile): Promise<void> {
    await file.close();
    this.#open.delete(file);
    if (file.problem) this.emit('change');
  }

  /** Does `work` now, and from its start again at each `retry` for as long as it throws `Unreachable`. */
  async whenReachable<T>(
    work: () => T | Promise<T>,
    { signal, onWait }: { signal?: AbortSignal; onWait?: (why: string) => void } = {},
  ): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        onWait?.(error.why);
        await once(this, 'retry', { signal });
      }
    }
  }

  /** Looks for the folder, and tries again all that failed or waits. The app does this every second. */
  async retry(): Promise<void> {
    // A disk that has stopped answering holds up this call, and not the whole thread.
    await stat(this.folder).catch(() => undefined);
    this.files.look();
    this.#open.forEach((file) => file.retry());
    this.emit('retry');
  }

  /** One file's write can set off others, when it finds its folder wiped or shared, so this goes round until all rest. */
  async flush(): Promise<void> {
    this.files.look();
    do await Promise.all([...this.#open].map((file) => file.flush()));
    while ([...this.#open].some((file) => file.isBehind));
  }
}
