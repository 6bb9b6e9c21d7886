import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { InputError } from '../../shared/input-error';
import type { KeptCourseSummary } from '../../shared/ipc/courses';
import { unlessUnreachable } from '../storage/data-folder';
import type { Format } from '../storage/format';
import type { Storage } from '../storage/storage';
import type { StoredFile } from '../storage/stored-file';
import { originalOf } from './draft/original';
import { type CourseFile, CourseFileSchema, DEFAULT_FILE } from './file/format';

export const COURSES_FOLDER = 'courses';

const KeptCourseSchema = v.object({ file: CourseFileSchema, isEdited: v.boolean() });
export type KeptCourse = v.InferOutput<typeof KeptCourseSchema>;

const KEPT_COURSE: Format<KeptCourse> = {
  name: 'course',
  version: 1,
  schema: KeptCourseSchema,
  empty: () => ({ file: DEFAULT_FILE, isEdited: false }),
};

const newId = (): string => randomBytes(6).toString('hex');
const pathOf = (id: string): string => join(COURSES_FOLDER, id, 'course.json');

const titleOf = ({ title, lab }: CourseFile): string =>
  (typeof title === 'string' && title.trim()) || originalOf({ lab }).title;

/** The courses that were opened or made with this data folder. An opened one is copied, since its stick may leave. */
export class KeptCourses {
  readonly #open = new Map<string, StoredFile<KeptCourse>>();

  constructor(
    private readonly storage: Storage,
    /** Another machine changed a course too, so ours goes on under a new id. */
    private readonly onFork: (oldId: string, id: string) => void,
  ) {}

  /** In an outage, only those that are already open. */
  get list(): KeptCourseSummary[] {
    const titled = this.#entries.map(([id, { file, isEdited }]) => ({ id, title: titleOf(file), isEdited }));
    titled.sort(
      (a, b) => a.title.localeCompare(b.title) || Number(b.isEdited) - Number(a.isEdited) || a.id.localeCompare(b.id),
    );
    return titled.map(({ id, title, isEdited }, index) => {
      const earlier = titled.slice(0, index).filter((other) => other.title === title).length;
      return { id, name: earlier > 0 ? `${title} (${earlier + 1})` : title, isEdited };
    });
  }

  /** Throws `Unreachable` in an outage, unless it is open already. */
  has(id: string): boolean {
    return this.#open.has(id) || this.#idsOnDisk.includes(id);
  }

  get(id: string): StoredFile<KeptCourse> {
    if (!this.has(id)) throw new InputError('That course has been deleted.');
    return this.#open.get(id) ?? this.#openFile(id, false);
  }

  add(kept: KeptCourse): string {
    const id = newId();
    this.#openFile(id, true).set(kept);
    return id;
  }

  /** A newer file of a course takes the place of its older copy, but never of what was edited here. */
  takeIn(file: CourseFile): string {
    const entries = this.#entries;
    const same = entries.find(([, kept]) => isDeepStrictEqual(kept.file, file));
    if (same) return same[0];
    const older = entries.find(
      ([id, kept]) => !kept.isEdited && !this.get(id).hold && titleOf(kept.file) === titleOf(file),
    );
    if (!older) return this.add({ file, isEdited: false });
    this.get(older[0]).set({ file, isEdited: false });
    return older[0];
  }

  async delete(id: string): Promise<void> {
    const { storage } = this;
    storage.files.reach();
    const stored = this.get(id);
    await storage.close(stored);
    this.#open.delete(id);
    await storage.files.delete(join(storage.folder, COURSES_FOLDER, id)).catch((error: unknown) => {
      this.#openFile(id, true).set(stored.value);
      throw error;
    });
  }

  get #idsOnDisk(): string[] {
    return this.storage.files.foldersIn(join(this.storage.folder, COURSES_FOLDER));
  }

  get #entries(): [string, KeptCourse][] {
    const ids = new Set([
      ...this.#open.keys(),
      ...unlessUnreachable(
        () => this.#idsOnDisk,
        () => [],
      ),
    ]);
    return [...ids].flatMap((id) =>
      unlessUnreachable<[string, KeptCourse][]>(
        () => [[id, this.get(id).value]],
        () => [],
      ),
    );
  }

  #openFile(firstId: string, isNew: boolean): StoredFile<KeptCourse> {
    let id = firstId;
    const stored: StoredFile<KeptCourse> = this.storage.open(pathOf(id), KEPT_COURSE, {
      isNew,
      conflict: async () => {
        const oldId = id;
        id = newId();
        stored.moveTo(join(this.storage.folder, pathOf(id)));
        this.#open.delete(oldId);
        this.#open.set(id, stored);
        this.onFork(oldId, id);
      },
    });
    this.#open.set(id, stored);
    return stored;
  }
}
