import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { ClassView, GradeView } from '../../../shared/grading/view';
import { InputError } from '../../../shared/input-error';
import { courseView } from '../../course/course-view';
import { unlessUnreachable } from '../../storage/data-folder';
import type { StoredFile } from '../../storage/stored-file';
import type { ClassRecord } from '../class-record';
import type { FileStore } from '../file-store';
import type { ClassServices } from './class-checks';
import { otherRubricNotices } from './differences';
import { unusedTitle } from './drop';
import { DropQueue } from './drop-queue';
import { CLASSES_FOLDER, GRADING, type GradingSettings } from './formats';
import { SavedClass } from './saved-class';

const CLASS_ID = /^[0-9a-f-]{36}$/;

/** The teacher's saved classes, one of them open. They belong to the data folder, and to no student's profile. */
export class ClassLibrary {
  readonly drops: DropQueue;
  #settingsFile: StoredFile<GradingSettings> | undefined;
  readonly #classes = new Map<string, SavedClass>();
  /** Two zips dropped together, or a delete during a read, take turns. */
  readonly #inTurn = pLimit(1);

  constructor(private readonly services: ClassServices) {
    this.drops = new DropQueue(services, {
      all: () => this.all,
      current: () => this.current,
      add: (saved) => this.#classes.set(saved.id, saved),
      open: (saved) => this.#open(saved),
      inTurn: this.#inTurn,
    });
  }

  /** Reads the classes, clears up after a kill, and resumes what it cut short. After `Unreachable`, call it again. */
  async start(): Promise<void> {
    const { files, folder } = this.services.storage;
    for (const id of files.foldersIn(join(folder, CLASSES_FOLDER))) if (CLASS_ID.test(id)) this.#load(id);
    await this.drops.clear();
    await this.current?.carryOn();
    this.services.storage.off('retry', this.#catchUp).on('retry', this.#catchUp);
  }

  get current(): SavedClass | undefined {
    return this.#classes.get(this.#settings.value.openId ?? '') ?? this.#classes.values().next().value;
  }

  get all(): SavedClass[] {
    return [...this.#classes.values()];
  }

  get view(): GradeView {
    const classes = [...this.#classes.values()].map(({ id, title }) => ({ id, title }));
    classes.sort((a, b) => a.title.localeCompare(b.title));
    return {
      course: courseView(this.current?.course ?? this.services.inForce().course),
      classes,
      open: this.current && this.#viewOf(this.current),
      reading: this.drops.reading,
      hideNames: this.#settings.value.hideNames,
    };
  }

  classWith(id: string): SavedClass {
    const found = this.#classes.get(id);
    if (!found) throw new InputError('That class has been deleted.');
    return found;
  }

  /** The open class, while its names are hidden. */
  get hiddenClass(): SavedClass | undefined {
    return this.#settings.value.hideNames ? this.current : undefined;
  }

  hideNames(hideNames: boolean): void {
    this.#settings.update((settings) => ({ ...settings, hideNames }));
    this.services.changed();
  }

  open(id: string): Promise<void> {
    return this.#inTurn(() => this.#open(this.classWith(id)));
  }

  /** Opens a class that was made elsewhere. `fill` stores its files, which go in before the record names them. */
  add(record: ClassRecord, fill: (store: FileStore) => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      const saved = new SavedClass(randomUUID(), this.services, { isNew: true });
      const titles = this.all.map(({ title }) => title);
      await fill(saved.store);
      await saved.begin({ ...record, title: unusedTitle(record.title, titles) });
      this.#classes.set(saved.id, saved);
      await this.#open(saved);
    });
  }

  delete(id: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#classes.get(id)?.delete();
      this.#classes.delete(id);
      await this.current?.carryOn();
      this.services.changed();
    });
  }

  async cancel(): Promise<void> {
    if (this.drops.reading !== undefined) this.drops.cancelReading();
    else await this.current?.setPaused(true);
  }

  /** For quitting: unlike `cancel`, the checks resume next time. */
  async stop(): Promise<void> {
    this.drops.stop();
    this.services.storage.off('retry', this.#catchUp);
    await this.#inTurn(() => Promise.all([...this.#classes.values()].map((saved) => saved.stop())));
    await this.drops.clear();
  }

  #viewOf(saved: SavedClass): ClassView {
    const { view } = saved;
    const records = this.all.map(({ record }) => record);
    return { ...view, notices: [...view.notices, ...otherRubricNotices(saved.scoring, records)] };
  }

  get #settings(): StoredFile<GradingSettings> {
    return (this.#settingsFile ??= this.services.storage.open(join(CLASSES_FOLDER, 'grading.json'), GRADING));
  }

  /** One class whose file cannot be read does not keep the teacher from the others. It joins them when it can be. */
  #load(id: string): void {
    const { storage } = this.services;
    const load = (): void => void (this.#classes.has(id) || this.#classes.set(id, new SavedClass(id, this.services)));
    unlessUnreachable(load, ({ why }) => {
      storage.files.reach();
      storage.emit('notice', `A saved class is left out for now, because ${why}.`);
      void storage.whenReachable(() => (load(), this.current?.carryOn()));
    });
  }

  /** Once a second. What cannot be read now is tried again then. */
  readonly #catchUp = (): void => {
    if (this.#inTurn.activeCount === 0) void this.#inTurn(() => this.current?.catchUp()).catch(() => undefined);
  };

  async #open(saved: SavedClass): Promise<void> {
    if (saved !== this.current) await this.current?.answer('cancel').then(() => this.current?.stop());
    await saved.catchUp();
    await saved.carryOn();
    this.#settings.update((settings) => ({ ...settings, openId: saved.id }));
    this.services.changed();
  }
}
