import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { GradeView } from '../../../shared/grading/view';
import { InputError } from '../../../shared/input-error';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { courseView } from '../../course/course-view';
import { unlessUnreachable } from '../../storage/data-folder';
import type { StoredFile } from '../../storage/stored-file';
import { withGradebook } from '../class-record';
import { FileStore } from '../file-store';
import type { Gradebook } from '../gradebook/gradebook';
import { matchStudents } from '../gradebook/match-students';
import { gradingJobs } from '../grading-jobs';
import { type FolderIntake, readClassFolder, refuseIfNoHandIns } from '../intake/class-folder';
import type { Intake } from '../intake/read-class';
import { CLASSES_FOLDER, GRADING, type GradingSettings } from './formats';
import { SavedClass, type ClassServices } from './saved-class';
import { isSameClass, isSameFolder, newsOf, unusedTitle } from './sorting-zips';

const CLASS_ID = /^[0-9a-f-]{36}$/;

/** The teacher's saved classes, one of them open. They belong to the data folder, and to no student's profile. */
export class ClassLibrary {
  #settingsFile: StoredFile<GradingSettings> | undefined;
  readonly #classes = new Map<string, SavedClass>();
  /** Where a zip's files wait until it is known whose they are. It is on this machine's own disk. */
  readonly #incoming: FileStore;
  /** Two zips dropped together, or a delete during a read, take turns. */
  readonly #inTurn = pLimit(1);
  #reading: { name: string; cancel: AbortController } | undefined;
  #waitingGradebook: Gradebook | undefined;
  #quitting = false;

  constructor(private readonly services: ClassServices) {
    this.#incoming = new FileStore(join(services.storage.localFolder, 'incoming'));
  }

  /** Reads the classes, clears up after a kill, and resumes what it cut short. After `Unreachable`, call it again. */
  async start(): Promise<void> {
    const { files, folder } = this.services.storage;
    for (const id of files.foldersIn(join(folder, CLASSES_FOLDER))) if (CLASS_ID.test(id)) this.#load(id);
    await this.#incoming.delete().catch(() => undefined);
    await this.current?.carryOn();
  }

  get current(): SavedClass | undefined {
    return this.#classes.get(this.#settings.value.openId ?? '') ?? this.#classes.values().next().value;
  }

  get view(): GradeView {
    const classes = [...this.#classes.values()].map(({ id, title }) => ({ id, title }));
    classes.sort((a, b) => a.title.localeCompare(b.title));
    return {
      course: courseView(this.current?.course ?? this.services.inForce().course),
      classes,
      open: this.current?.view,
      reading: this.#reading?.name,
      hideNames: this.#settings.value.hideNames,
    };
  }

  classWith(id: string): SavedClass {
    const found = this.#classes.get(id);
    if (!found) throw new InputError('That class has been deleted.');
    return found;
  }

  hideNames(hideNames: boolean): void {
    this.#settings.update((settings) => ({ ...settings, hideNames }));
    this.services.changed();
  }

  open(id: string): Promise<void> {
    return this.#inTurn(() => this.#open(this.classWith(id)));
  }

  delete(id: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#classes.get(id)?.delete();
      this.#classes.delete(id);
      await this.current?.carryOn();
      this.services.changed();
    });
  }

  /** Grades a zip or folder as a new class, or as a newer zip of a saved one, in which case it says what is new. */
  grade(source: string | OpenedClass): Promise<string | undefined> {
    return this.#inTurn(async () => {
      if (this.#quitting) return undefined;
      const cancel = new AbortController();
      this.#reading = { name: basename(typeof source === 'string' ? source : source.folder), cancel };
      this.services.changed();
      try {
        return await this.#file(await this.#read(source, cancel.signal), cancel.signal);
      } catch (error) {
        if (cancel.signal.aborted) return undefined;
        throw error;
      } finally {
        await this.#incoming.delete().catch(() => undefined);
        this.#reading = undefined;
        this.services.changed();
      }
    });
  }

  /** Gives a dropped gradebook to the open class if it lists any of them. Otherwise it waits for the next zip. */
  offerGradebook(gradebook: Gradebook): 'added' | 'waiting' {
    const { current } = this;
    const fits = current && matchStudents(current.record.submissions, gradebook.students).size > 0;
    if (fits) current.change('Add the gradebook', (record) => withGradebook(record, gradebook, current.course));
    this.#waitingGradebook = fits ? undefined : gradebook;
    return fits ? 'added' : 'waiting';
  }

  async cancel(): Promise<void> {
    if (this.#reading) this.#reading.cancel.abort();
    else await this.current?.setPaused(true);
  }

  /** For quitting: unlike `cancel`, the checks resume next time. */
  async stop(): Promise<void> {
    this.#quitting = true;
    this.#reading?.cancel.abort();
    await this.#inTurn(() => Promise.all([...this.#classes.values()].map((saved) => saved.stop())));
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

  async #read(source: string | OpenedClass, signal: AbortSignal): Promise<Intake | FolderIntake> {
    if (typeof source !== 'string') {
      const intake = await readClassFolder(source, (bytes) => (signal.throwIfAborted(), this.#incoming.keep(bytes)));
      refuseIfNoHandIns([intake]);
      return intake;
    }
    const gradebook = this.#waitingGradebook ?? this.current?.record.gradebook;
    const knownIds = gradebook?.students.map(({ id }) => id);
    const { fileName } = this.services.inForce().course;
    const input = {
      source,
      fileName,
      storeFolder: this.#incoming.folder,
      skip: [this.services.storage.folder, this.#incoming.folder],
      knownIds,
    };
    return gradingJobs.run('readClass', input, { signal });
  }

  async #file(intake: Intake | FolderIntake, signal: AbortSignal): Promise<string | undefined> {
    const saved = [this.current ?? [], ...this.#classes.values()].flat();
    // The same students hand in every week, so a zip under another course is another class.
    const { title } = this.services.inForce().course;
    const same = saved.find(({ record, course }) =>
      'info' in intake ? isSameFolder(record, intake) : course.title === title && isSameClass(record, intake),
    );
    const before = same?.record;
    const target = same ?? new SavedClass(randomUUID(), this.services, { isNew: true });
    const titles = saved.map(({ title }) => title);
    const { storage } = this.services;
    const newTitle = unusedTitle('info' in intake ? intake.info.title : intake.sourceName, titles);
    await storage.whenReachable(() => target.take(intake, this.#incoming, newTitle), { signal });
    this.#classes.set(target.id, target);
    await storage.whenReachable(() => this.#open(target), { signal });
    if (this.#waitingGradebook) this.offerGradebook(this.#waitingGradebook);
    return before && newsOf(before, target.record);
  }

  async #open(saved: SavedClass): Promise<void> {
    if (saved !== this.current) await this.current?.stop();
    await saved.carryOn();
    this.#settings.update((settings) => ({ ...settings, openId: saved.id }));
    this.services.changed();
  }
}
