// A course that the policy or `--course` names by its path. That may be on a share that is away, or does not answer.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { messageOf } from '../../shared/input-error';
import { unlessUnreachable } from '../storage/data-folder';
import type { Format } from '../storage/format';
import type { Storage } from '../storage/storage';
import type { StoredFile } from '../storage/stored-file';
import { readCourseFile } from './file/course-file';
import { type CourseFile, CourseFileSchema } from './file/format';
import { COURSES_FOLDER } from './kept-courses';

/** By the path. */
type LastRead = Record<string, CourseFile>;

const LAST_READ: Format<LastRead> = {
  name: 'last-read-courses',
  version: 1,
  schema: v.record(v.string(), CourseFileSchema),
  empty: () => ({}),
};

const MOST_PATHS = 10;

export interface Waits {
  /** How long a file may take to answer before its last copy stands in. */
  slowMs: number;
  retryMs: number;
}

interface Listener {
  use(file: CourseFile): void;
  /** The file cannot be used for now. `hasCopy` says whether an earlier copy has been given to `use`. */
  trouble(why: string, hasCopy: boolean): void;
  /** The trouble is over, and `use` has had the file itself. */
  mended(): void;
}

export class NamedCourses {
  #lastRead: StoredFile<LastRead> | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly waits: Waits = { slowMs: 1500, retryMs: 10_000 },
  ) {}

  /** Resolves once there is a course or trouble, and goes on trying until the file has been read. */
  async read(path: string, listener: Listener): Promise<void> {
    const attempt = (): Promise<CourseFile | string> => readCourseFile(path).catch(messageOf);
    const use = (file: CourseFile): void => {
      listener.use(file);
      void this.storage.whenReachable(() => this.#remember(path, file));
    };
    const reading = attempt();
    const first = await Promise.race([reading, pause(this.waits.slowMs, `${path} does not answer.`, { ref: false })]);
    if (typeof first !== 'string') return use(first);

    const copy = unlessUnreachable<CourseFile | undefined>(
      () => this.#copies.value[path],
      () => undefined,
    );
    if (copy) listener.use(copy);
    listener.trouble(first, copy !== undefined);
    void (async (): Promise<void> => {
      // One attempt at a time, since each that hangs holds one of the few threads that all files share.
      let file = await reading;
      while (typeof file === 'string') file = await pause(this.waits.retryMs, undefined, { ref: false }).then(attempt);
      use(file);
      listener.mended();
    })();
  }

  get #copies(): StoredFile<LastRead> {
    return (this.#lastRead ??= this.storage.open(join(COURSES_FOLDER, 'last-read.json'), LAST_READ));
  }

  #remember(path: string, file: CourseFile): void {
    const { [path]: old, ...others } = this.#copies.value;
    if (!isDeepStrictEqual(old, file))
      this.#copies.set(Object.fromEntries([...Object.entries(others), [path, file]].slice(-MOST_PATHS)));
  }
}
