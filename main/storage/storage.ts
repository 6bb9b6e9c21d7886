import { join } from 'node:path';
import type { Format } from './format';
import { StoredFile, type StoredFileListener } from './stored-file';

export interface StorageListener {
  notice(text: string): void;
  problemChanged(): void;
}

type AnyFile = Pick<StoredFile<unknown>, 'problem' | 'isBehind' | 'flush' | 'close'>;

/** The data folder, and the files open in it. */
export class Storage {
  readonly #open = new Set<AnyFile>();

  constructor(
    readonly folder: string,
    readonly listener: StorageListener,
  ) {}

  /** Why some change is not reaching the disk, if one is not. */
  get problem(): string | undefined {
    return [...this.#open].find((file) => file.problem)?.problem;
  }

  /** Opens a file by its path within the data folder. Open each just once, and keep it. */
  open<T>(
    path: string,
    format: Format<T>,
    events: Pick<StoredFileListener, 'conflict' | 'vanished'> = {},
  ): StoredFile<T> {
    const file = new StoredFile(join(this.folder, path), format, { ...this.listener, ...events });
    this.#open.add(file);
    if (file.problem) this.listener.problemChanged();
    return file;
  }

  async close(file: AnyFile): Promise<void> {
    await file.close();
    this.#open.delete(file);
    if (file.problem) this.listener.problemChanged();
  }

  /** One file's write can set off others, when it finds its folder wiped or shared, so this goes round until all rest. */
  async flush(): Promise<void> {
    do await Promise.all([...this.#open].map((file) => file.flush()));
    while ([...this.#open].some((file) => file.isBehind));
  }
}
