import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import type { LimitFunction } from 'p-limit';
import type { Answer, StudentChange } from '../../../shared/grading/proposal';
import { messageOf } from '../../../shared/input-error';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { courseOf } from '../../course/file/course-file';
import { emptyClass, withGradebook, type ClassRecord } from '../class-record';
import { FileStore } from '../file-store';
import { type Gradebook, listsGroups } from '../gradebook/gradebook';
import { gradingJobs } from '../grading-jobs';
import { type FolderIntake, readClassFolder, refuseIfNoHandIns } from '../intake/class-folder';
import type { ClassServices } from './class-checks';
import { studentChanges } from './differences';
import {
  changesNothing,
  type Drop,
  type Fit,
  fitOf,
  isSameFolder,
  notesOn,
  titleFor,
  unusedTitle,
  withDrop,
  withScoresBefore,
} from './drop';
import { gradebookFit } from './gradebook-fit';
import { isSame } from './patch';
import type { Proposed } from './proposal';
import { SavedClass } from './saved-class';

/** What cannot be deleted now goes at the next start. */
const discard = (files: FileStore): Promise<undefined> =>
  files.delete().then(
    () => undefined,
    () => undefined,
  );

/** A file that is still being checked has no grade to lose. */
const keepsGrade = ({ from, to }: StudentChange): boolean => from === to || (from === undefined && to === 'unchecked');

/** What the queue needs of the library. */
interface Classes {
  all(): SavedClass[];
  current(): SavedClass | undefined;
  add(saved: SavedClass): void;
  /** For work that already has its turn. */
  open(saved: SavedClass): Promise<void>;
  inTurn: LimitFunction;
}

/** Reads what the teacher drops, finds its class, and puts it to them, one drop at a time. */
export class DropQueue {
  /** Where a zip's files wait until it is known whose they are. It is on this machine's own disk. */
  readonly #incoming: FileStore;
  #reading: { name: string; cancel: AbortController } | undefined;
  #waitingGradebook: Gradebook | undefined;
  /** Drops that have been read, each to be put to the teacher once the one before is answered. It may have news. */
  readonly #unasked: (() => Promise<string | undefined>)[] = [];
  readonly #quitting = new AbortController();

  constructor(
    private readonly services: ClassServices,
    private readonly classes: Classes,
  ) {
    this.#incoming = new FileStore(join(services.storage.localFolder, 'incoming'));
  }

  /**
   * Reads a zip, a folder or class folders. The first is graded at once, and any other is proposed. Gives what there is
   * to tell the teacher apart from that.
   */
  grade(source: string | OpenedClass | OpenedClass[]): Promise<string[]> {
    const from = typeof source === 'string' ? source : [source].flat();
    return this.classes.inTurn(async () => {
      const news: string[] = [];
      const name = basename(typeof from === 'string' ? from : from[0].folder);
      await this.#whileReading(name, async (signal) => {
        const drops = await (typeof from === 'string'
          ? this.#readZip(from, signal)
          : this.#readSticks(from, signal, news));
        this.#unasked.push(...drops.map((drop) => () => this.#ask(drop)));
      });
      return [...news, ...(await this.#askNext())];
    });
  }

  /** Proposes a gradebook for the class that it lists best, or for `saved`. If it lists nobody, it waits for the next zip. */
  offerGradebook(gradebook: Gradebook, saved?: SavedClass): Promise<string[]> {
    return this.offer(() => this.#askGradebook(gradebook, saved));
  }

  /** Calls `ask` once every earlier drop has been answered. It gets the way to open a class, and may give news. */
  offer(ask: (open: (saved: SavedClass) => Promise<void>) => Promise<string | undefined>): Promise<string[]> {
    return this.classes.inTurn(() => {
      this.#unasked.push(() => ask((saved) => this.classes.open(saved)));
      return this.#askNext();
    });
  }

  /** Answers a class's proposal, and goes on to the next drop. */
  async answer(saved: SavedClass, answer: Answer, id?: number): Promise<string[]> {
    await saved.answer(answer, id);
    return this.#unasked.length > 0 ? this.classes.inTurn(() => this.#askNext()) : [];
  }

  /** The name of what is being read. */
  get reading(): string | undefined {
    return this.#reading?.name;
  }

  cancelReading(): void {
    this.#reading?.cancel.abort();
  }

  /** For quitting: nothing more is read or asked about. */
  stop(): void {
    this.#quitting.abort();
    this.cancelReading();
  }

  /** Deletes the files of drops that were never answered. */
  clear(): Promise<undefined> {
    return discard(this.#incoming);
  }

  /** Shows that `work` is under way, and lets the teacher cancel it. */
  async #whileReading(name: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.#quitting.signal.aborted) return;
    const cancel = new AbortController();
    this.#reading = { name, cancel };
    this.services.changed();
    try {
      await work(cancel.signal);
    } catch (error) {
      if (!cancel.signal.aborted) throw error;
    } finally {
      this.#reading = undefined;
      this.services.changed();
    }
  }

  /** Gives `read` a store of its own, which is deleted if it fails. */
  async #readInto<T>(read: (files: FileStore) => Promise<T>): Promise<{ read: T; files: FileStore; takenAt: number }> {
    const files = new FileStore(join(this.#incoming.folder, randomUUID()));
    try {
      return { read: await read(files), files, takenAt: Date.now() };
    } catch (error) {
      await discard(files);
      throw error;
    }
  }

  async #readZip(source: string, signal: AbortSignal): Promise<Drop[]> {
    const gradebook = this.#waitingGradebook ?? this.classes.current()?.record.gradebook;
    const knownIds = gradebook?.students.map(({ id }) => id);
    const { fileName } = this.services.inForce().course;
    const input = { source, fileName, skip: [this.services.storage.folder, this.#incoming.folder], knownIds };
    const drop = await this.#readInto(({ folder }) =>
      gradingJobs.run('readClass', { ...input, storeFolder: folder }, { signal }),
    );
    return [{ ...drop, name: drop.read.sourceName }];
  }

  /** Thirty sticks of one class are one drop, and one question. One that cannot be read does not hold up the rest. */
  async #readSticks(sticks: OpenedClass[], signal: AbortSignal, news: string[]): Promise<Drop[]> {
    const drops: (Drop & { read: FolderIntake[] })[] = [];
    for (const stick of sticks) {
      const read = async (files: FileStore): Promise<FolderIntake[]> => {
        const intake = await readClassFolder(stick, (bytes) => (signal.throwIfAborted(), files.keep(bytes)));
        refuseIfNoHandIns([intake]);
        return [intake];
      };
      try {
        const same = drops.find((drop) => isSameFolder(drop.read[0].info, stick.info));
        if (same) same.read.push(...(await read(same.files)));
        else drops.push({ ...(await this.#readInto(read)), name: stick.info.title });
      } catch (error) {
        if (signal.aborted || sticks.length === 1) throw error;
        news.push(messageOf(error));
      }
    }
    return drops;
  }

  async #askNext(): Promise<string[]> {
    const news: string[] = [];
    while (this.#unasked.length > 0 && !this.classes.current()?.isAsking && !this.#quitting.signal.aborted) {
      const ask = this.#unasked.shift();
      // One that fails must not leave those behind it waiting.
      const told = await (this.#unasked.length > 0 ? ask?.().catch(messageOf) : ask?.());
      if (told) news.push(told);
    }
    return news;
  }

  /** The class that something fits best, and of equals the open one. */
  #likeliest(fitIn: (saved: SavedClass) => Fit): { saved: SavedClass; fit: Fit } | undefined {
    const readable = [this.classes.current() ?? [], ...this.classes.all()].flat().filter(({ record }) => record.title);
    return [...new Set(readable)]
      .map((saved) => ({ saved, fit: fitIn(saved) }))
      .sort((a, b) => Number(b.fit.belongs) - Number(a.fit.belongs) || b.fit.inCommon - a.fit.inCommon)
      .at(0);
  }

  async #ask(drop: Drop): Promise<string | undefined> {
    const likeliest = this.#likeliest((saved) => fitOf(saved, drop, this.services.inForce().course));
    if (!likeliest) return this.#startClass(drop).then(() => discard(drop.files));
    const { saved, fit } = likeliest;
    await this.#patiently(() => this.classes.open(saved));
    if (fit.belongs && changesNothing(saved, drop)) {
      await this.#patiently(() => saved.storeFiles(drop.files).then(() => saved.setPaused(false)));
      await discard(drop.files);
      return [
        `${drop.name} changes nothing: ${drop.name === saved.title ? 'the class' : saved.title} already has all of its work.`,
        ...notesOn(saved.record, drop),
      ].join(' ');
    }
    const proposed: Proposed = {
      what: `Add ${drop.name === saved.title ? 'new work' : drop.name} to “${saved.title}”`,
      notes: notesOn(saved.record, drop),
      action: 'Update this class',
      change: (record) => withScoresBefore(saved.scoring, withDrop({ course: saved.course, record }, drop)),
      beforeApplying: async () => {
        await this.#patiently(() => saved.storeFiles(drop.files));
        this.#offerWaitingGradebook(saved);
      },
      alternative: {
        action: 'Start another class',
        isLikelier: !fit.belongs,
        reason: fit.reason,
        take: () => this.classes.inTurn(() => this.#startClass(drop)),
      },
      onClosed: () => discard(drop.files),
    };
    return this.#patiently(() => saved.propose(proposed));
  }

  #startClass(drop: Drop): Promise<void> {
    const file = Array.isArray(drop.read) ? drop.read[0].info.course : this.services.inForce().file;
    const course = courseOf(file);
    const title = unusedTitle(
      titleFor(drop.name, course),
      this.classes.all().map((saved) => saved.title),
    );
    const saved = new SavedClass(randomUUID(), this.services, { isNew: true });
    return this.#whileReading(drop.name, async (signal) => {
      const { storage } = this.services;
      await storage.whenReachable(() => saved.storeFiles(drop.files), { signal });
      await saved.begin(withDrop({ course, record: { ...emptyClass(course, file), title } }, drop));
      this.classes.add(saved);
      await storage.whenReachable(() => this.classes.open(saved), { signal });
      this.#offerWaitingGradebook(saved);
    });
  }

  #offerWaitingGradebook(saved: SavedClass): void {
    const gradebook = this.#waitingGradebook;
    if (!gradebook) return;
    this.#unasked.unshift(async () =>
      gradebookFit(saved.record, gradebook).inCommon > 0 ? this.#askGradebook(gradebook, saved) : undefined,
    );
  }

  async #askGradebook(gradebook: Gradebook, chosen?: SavedClass): Promise<string | undefined> {
    const fitIn = ({ record }: SavedClass): Fit => gradebookFit(record, gradebook);
    // A course's gradebook lists every week's class, and is dropped for the one in view.
    const current = this.classes.current();
    const saved = chosen ?? (current && fitIn(current).belongs ? current : this.#likeliest(fitIn)?.saved);
    const fit = saved && fitIn(saved);
    const isWaiting = !saved || !fit || (!chosen && fit.inCommon === 0);
    this.#waitingGradebook = isWaiting ? gradebook : undefined;
    if (isWaiting) return 'Now drop the zip of this gradebook’s class.';

    const isOpen = saved === current;
    await this.#patiently(() => this.classes.open(saved));
    const change = (record: ClassRecord): ClassRecord => withGradebook(record, gradebook, saved.course);
    const { scoring, record } = saved;
    if (isSame(record, change(record))) return `That gradebook changes nothing: ${saved.title} already has it.`;
    const changes = studentChanges(scoring, { ...scoring, record: change(record) });
    if (isOpen && fit.belongs && !record.gradebook && changes.every(keepsGrade)) {
      saved.change('Add the gradebook', change);
      return 'The gradebook has been added.';
    }
    const noun = gradebook.worksheet ? 'worksheet' : 'gradebook';
    const verb = listsGroups(gradebook)
      ? 'Add the groups to'
      : record.gradebook
        ? `Replace the ${noun} of`
        : `Add a ${noun} to`;
    const keep = (): Promise<void> => Promise.resolve(void (this.#waitingGradebook = gradebook));
    const proposed: Proposed = {
      what: `${verb} “${saved.title}”`,
      action: 'Update this class',
      change,
      alternative: { action: 'Keep it for the next zip', isLikelier: !fit.belongs, reason: fit.reason, take: keep },
    };
    return this.#patiently(() => saved.propose(proposed));
  }

  /** Waits out an outage, until the app quits. */
  async #patiently(work: () => Promise<void>): Promise<undefined> {
    await this.services.storage.whenReachable(work, { signal: this.#quitting.signal });
  }
}
