import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import type { GradeView } from '../../../shared/grading/view';
import { InputError } from '../../../shared/input-error';
import { courseView } from '../../course/course-view';
import { Turns } from '../../jobs/turns';
import type { StoredFile } from '../../storage/stored-file';
import { causeOf } from '../../system/cause';
import { withGradebook } from '../class-record';
import { FileStore } from '../file-store';
import type { Gradebook } from '../gradebook/gradebook';
import { matchStudents } from '../gradebook/match-students';
import { gradingJobs } from '../grading-jobs';
import type { Intake } from '../intake/read-class';
import { CLASSES_FOLDER, GRADING, type GradingSettings } from './formats';
import { SavedClass, type ClassServices } from './saved-class';
import { isSameClass, newsOf, unusedTitle } from './sorting-zips';

const CLASS_ID = /^[0-9a-f-]{36}$/;

/** The teacher's saved classes, one of them open. They belong to the data folder, and to no student's profile. */
export class ClassLibrary {
  readonly #settings: StoredFile<GradingSettings>;
  readonly #classes = new Map<string, SavedClass>();
  /** Where a zip's files wait until it is known whose they are. Machines that share the folder have one each. */
  readonly #incoming: FileStore;
  /** Two zips dropped together, or a delete during a read, take turns. */
  readonly #turns = new Turns();
  #reading: { name: string; cancel: AbortController } | undefined;
  #waitingGradebook: Gradebook | undefined;
  #quitting = false;

  constructor(private readonly services: ClassServices) {
    const folder = join(services.storage.folder, CLASSES_FOLDER);
    for (const id of classIdsIn(folder)) this.#classes.set(id, new SavedClass(id, services));
    this.#settings = services.storage.open(join(CLASSES_FOLDER, 'grading.json'), GRADING);
    this.#incoming = new FileStore(join(folder, `incoming-${encodeURIComponent(hostname())}`));
  }

  /** Clears up after a kill, and resumes what it cut short. */
  async start(): Promise<void> {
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
      course: courseView(this.services.course),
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
    return this.#turns.take(() => this.#open(this.classWith(id)));
  }

  delete(id: string): Promise<void> {
    return this.#turns.take(async () => {
      await this.classWith(id).delete();
      this.#classes.delete(id);
      await this.current?.carryOn();
      this.services.changed();
    });
  }

  /** Grades a zip or folder as a new class, or as a newer zip of a saved one, in which case it says what is new. */
  grade(source: string): Promise<string | undefined> {
    return this.#turns.take(async () => {
      if (this.#quitting) return undefined;
      const cancel = new AbortController();
      this.#reading = { name: basename(source), cancel };
      this.services.changed();
      try {
        return await this.#file(await this.#read(source, cancel.signal));
      } catch (error) {
        if (error === cancel.signal.reason) return undefined;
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
    if (fits) current.change((record) => withGradebook(record, gradebook, this.services.course));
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
    await this.#turns.over();
    await this.current?.stop();
  }

  #read(source: string, signal: AbortSignal): Promise<Intake> {
    const gradebook = this.#waitingGradebook ?? this.current?.record.gradebook;
    const knownIds = gradebook?.students.map(({ id }) => id);
    const { fileName } = this.services.course;
    const input = {
      source,
      fileName,
      storeFolder: this.#incoming.folder,
      skip: [this.services.storage.folder],
      knownIds,
    };
    return gradingJobs.run('readClass', input, { signal });
  }

  async #file(intake: Intake): Promise<string | undefined> {
    const saved = [this.current ?? [], ...this.#classes.values()].flat();
    const same = saved.find(({ record }) => isSameClass(record, intake));
    const before = same?.record;
    const target = same ?? new SavedClass(randomUUID(), this.services);
    const titles = saved.map(({ title }) => title);
    await target.take({ ...intake, sourceName: unusedTitle(intake.sourceName, titles) }, this.#incoming);
    await this.#open(target);
    if (this.#waitingGradebook) this.offerGradebook(this.#waitingGradebook);
    return before && newsOf(before, target.record);
  }

  async #open(saved: SavedClass): Promise<void> {
    if (saved !== this.current) await this.current?.stop();
    await saved.carryOn();
    this.#classes.set(saved.id, saved);
    this.#settings.update((settings) => ({ ...settings, openId: saved.id }));
    this.services.changed();
  }
}

function classIdsIn(folder: string): string[] {
  try {
    return (existsSync(folder) ? readdirSync(folder) : []).filter((name) => CLASS_ID.test(name));
  } catch (error) {
    throw new InputError(`${folder} cannot be read, because ${causeOf(error)}.`);
  }
}
