import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../../../shared/course/draft';
import type { StoredFile } from '../../storage/stored-file';
import { workOut } from '../draft/answers';
import { stepsIn } from '../draft/original';
import { draftOf, fileOf } from '../file/course-file';
import type { CourseFile } from '../file/format';
import type { KeptCourse } from '../kept-courses';

const MOST_UNDOS = 500;

/** The draft with the engine's answers in its own steps. */
function answered(draft: Draft): Draft {
  const copy = structuredClone(draft);
  for (const { step, original } of stepsIn(copy)) {
    const worked = original ? undefined : workOut(step);
    if (worked?.kind === 'answered') step.question = worked.question;
  }
  return copy;
}

/** One kept course, and the edits that can be undone. Each is saved at once. */
export class DraftEditor {
  #undos: CourseFile[] = [];
  #redos: CourseFile[] = [];
  #burst: number | undefined;
  #read: { file: CourseFile; draft: Draft } | undefined;

  constructor(private readonly kept: Pick<StoredFile<KeptCourse>, 'value' | 'set'>) {}

  get file(): CourseFile {
    return this.kept.value.file;
  }

  get draft(): Draft {
    const { file } = this;
    if (this.#read?.file !== file) this.#read = { file, draft: draftOf(file) };
    return this.#read.draft;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  /** Throws, and changes nothing, if the draft is past a limit. */
  edit(draft: Draft, burst: number): void {
    const file = fileOf(answered(draftOf(fileOf(draft), 'With that change, this')));
    // The answers may have taken it past the limit on size.
    const read = { file, draft: draftOf(file, 'With that change, this') };
    if (isDeepStrictEqual(file, this.file)) return;
    this.#read = read;
    if (burst !== this.#burst) this.#undos = [...this.#undos, this.file].slice(-MOST_UNDOS);
    this.#redos = [];
    this.#save(file);
    this.#burst = burst;
  }

  undo(): void {
    this.#move(this.#undos, this.#redos);
  }

  redo(): void {
    this.#move(this.#redos, this.#undos);
  }

  #move(from: CourseFile[], to: CourseFile[]): void {
    const file = from.pop();
    if (!file) return;
    to.push(this.file);
    this.#save(file);
  }

  #save(file: CourseFile): void {
    this.#burst = undefined;
    this.kept.set({ file, isEdited: true });
  }
}
