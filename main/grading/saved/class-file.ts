import { join } from 'node:path';
import { parseStored } from '../../storage/format';
import type { Storage } from '../../storage/storage';
import type { StoredFile } from '../../storage/stored-file';
import type { ClassRecord } from '../class-record';
import { CLASS, CLASSES_FOLDER, type StoredClass } from './formats';
import { mergedClass } from './merge';
import { pathsChanged } from './patch';
import { afterStep, type Direction, NO_STEPS, type Step, type Steps, withStep } from './steps';

/** Typing in one box is undone as a whole, unless it stops for this long. */
const TYPING_PAUSE_MS = 2000;

const recordIn = ({ steps, ...record }: StoredClass): ClassRecord => record;

/** A class's `class.json`: its record, the steps that undo it, and what another machine writes there. */
export class ClassFile {
  #file: StoredFile<StoredClass>;
  #record: ClassRecord;
  /** The last change, with the class as it was before the typing that it is part of. */
  #typing: { paths: string; at: number; record: ClassRecord; steps: Steps } | undefined;

  constructor(
    private readonly id: string,
    private readonly storage: Storage,
    private readonly options: { isNew: boolean; onMerged(before: ClassRecord): Promise<void> },
  ) {
    this.#file = this.#open(options.isNew);
    this.#record = recordIn(this.#file.value);
  }

  get record(): ClassRecord {
    return this.#record;
  }

  next(direction: Direction): Step | undefined {
    return this.#steps[direction].at(-1);
  }

  /** A step of its own. */
  change(what: string, record: ClassRecord): void {
    this.#store(record, withStep(this.#steps, what, this.#record, record));
  }

  /** One step with the change before, if that was a moment ago and to the same fields. */
  edit(what: string, record: ClassRecord): void {
    const [paths, at] = [String(pathsChanged(this.#record, record)), Date.now()];
    if (paths === '') return;
    const last = this.#typing;
    const start =
      last?.paths === paths && at - last.at < TYPING_PAUSE_MS ? last : { record: this.#record, steps: this.#steps };
    this.#store(record, withStep(start.steps, what, start.record, record));
    this.#typing = { ...start, paths, at };
  }

  /** For what is not the teacher's to undo. */
  setWithoutStep(record: ClassRecord): void {
    this.#store(record, this.#steps);
  }

  step(direction: Direction): void {
    const after = afterStep(this.#record, this.#steps, direction);
    if (after) this.#store(after.record, after.steps);
  }

  flush(): Promise<void> {
    return this.#file.flush();
  }

  close(): Promise<void> {
    return this.storage.close(this.#file);
  }

  /** After `close`. The file may be gone by then. */
  reopen(): void {
    const { value } = this.#file;
    this.#file = this.#open(true);
    this.#file.set(value);
  }

  get #steps(): Steps {
    return this.#file.value.steps ?? NO_STEPS;
  }

  #store(record: ClassRecord, steps: Steps): void {
    this.#record = record;
    this.#typing = undefined;
    this.#file.set({ ...record, steps });
  }

  #open(isNew: boolean): StoredFile<StoredClass> {
    return this.storage.open(join(CLASSES_FOLDER, this.id, 'class.json'), CLASS, {
      isNew,
      conflict: (theirs, base) => this.#merge(theirs, base),
    });
  }

  /** The class is open on another machine too. What we have changed meanwhile becomes one step on top of its steps. */
  async #merge(theirText: string, baseText = ''): Promise<void> {
    const [theirs, base] = [parseStored(CLASS, theirText), parseStored(CLASS, baseText)];
    if (theirs.kind !== 'whole') throw new Error('a newer version of Lights On is using this class');
    const [ours, their] = [this.#record, recordIn(theirs.value)];
    const merged = mergedClass(recordIn(base.kind === 'whole' ? base.value : CLASS.empty()), ours, their);
    this.#store(merged, withStep(theirs.value.steps ?? NO_STEPS, this.next('undo')?.what ?? 'Changes', their, merged));
    await this.options.onMerged(ours);
  }
}
