import { randomUUID } from 'node:crypto';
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

const MOST_WRITERS = 100;
const MOST_REMEMBERED = 200;

const recordIn = ({ steps, writers, ...record }: StoredClass): ClassRecord => record;

/** A class's `class.json`: its record, the steps that undo it, and what another machine writes there. */
export class ClassFile {
  #file: StoredFile<StoredClass>;
  #record: ClassRecord;
  /** The last change, with the class as it was before the typing that it is part of. */
  #typing: { paths: string; at: number; record: ClassRecord; steps: Steps } | undefined;
  readonly #writer = `w${randomUUID().slice(0, 8)}`;
  #changes = 0;
  /** The class before each of our last changes. */
  readonly #before: ClassRecord[] = [];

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

  /** Takes in what another machine has saved since. */
  catchUp(): Promise<void> {
    return this.#file.catchUp();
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

  #store(record: ClassRecord, steps: Steps, writers = this.#file.value.writers): void {
    if (this.#before.push(this.#record) > MOST_REMEMBERED) this.#before.shift();
    this.#record = record;
    this.#typing = undefined;
    const others = Object.entries(writers ?? {}).filter(([writer]) => writer !== this.#writer);
    const latest = [...others.slice(1 - MOST_WRITERS), [this.#writer, ++this.#changes] as const];
    this.#file.set({ ...record, steps, writers: Object.fromEntries(latest) });
  }

  #open(isNew: boolean): StoredFile<StoredClass> {
    return this.storage.open(join(CLASSES_FOLDER, this.id, 'class.json'), CLASS, {
      isNew,
      conflict: (theirs, base) => this.#merge(theirs, base),
    });
  }

  /**
   * The class is open on another machine too. Our changes that its file lacks become one step on top of its steps. They
   * may be changes that we did save: two machines can write at the same moment, and a synced folder is slow.
   */
  async #merge(theirText: string, baseText = ''): Promise<void> {
    const theirs = parseStored(CLASS, theirText);
    if (theirs.kind !== 'whole') throw new Error('a newer version of Lights On is using this class');
    const { steps = NO_STEPS, writers } = theirs.value;
    const [ours, their] = [this.#record, recordIn(theirs.value)];
    const lacking = this.#changes - (writers?.[this.#writer] ?? 0);
    if (lacking === 0) {
      this.#record = their;
      this.#typing = undefined;
      this.#file.adopt(theirs.value);
    } else {
      const merged = mergedClass(this.#before.at(-lacking) ?? storedRecord(baseText), ours, their);
      this.#store(merged, withStep(steps, this.next('undo')?.what ?? 'Changes', their, merged), writers);
    }
    await this.options.onMerged(ours);
  }
}

function storedRecord(text: string): ClassRecord {
  const stored = parseStored(CLASS, text);
  return recordIn(stored.kind === 'whole' ? stored.value : CLASS.empty());
}
