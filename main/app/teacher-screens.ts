import { join } from 'node:path';
import { CLASSES_FOLDER } from '../grading/saved/classes-folder';
import type { Storage } from '../storage/storage';
import type { SavedSettings } from './settings';

/** Whether the teacher's screens and commands are in view. They stay out of a student's way until someone asks for them. */
export class TeacherScreens {
  #hasTeachersWork = false;
  #question: { fileName: string; answer: (isShown: boolean) => void } | undefined;

  constructor(
    storage: Storage,
    private readonly settings: SavedSettings,
    /** By the administrator's policy, which no asking overrules. */
    private readonly areAllowed: boolean,
    private readonly onChange: () => void,
  ) {
    void storage.whenReachable(() => {
      if (!areAllowed || settings.value.isTeacher !== undefined) return;
      this.#hasTeachersWork ||= storage.files.foldersIn(join(storage.folder, CLASSES_FOLDER)).length > 0;
      queueMicrotask(onChange);
    });
  }

  get areShown(): boolean {
    return this.areAllowed && (this.settings.value.isTeacher ?? this.#hasTeachersWork);
  }

  /** Whether to point a newcomer to their first step. */
  get isWelcoming(): boolean {
    return !this.settings.value.isWelcomed && !this.areShown;
  }

  /** The file that waits to hear whether the teacher's screens are wanted. */
  get waitingFile(): string | undefined {
    return this.#question?.fileName;
  }

  show(isTeacher: boolean): void {
    const { value } = this.settings;
    if (value.isTeacher !== isTeacher) this.settings.change({ isTeacher, isWelcomed: true });
    this.#answer(isTeacher);
  }

  /** Work that only a teacher has counts as asking, unless they have put the screens away. */
  noteTeachersWork(): void {
    this.#hasTeachersWork = true;
    this.onChange();
  }

  /** A student may drop a zip or a folder by mistake, so such a file asks first. Says whether it may open. */
  async askFor(fileName: string): Promise<boolean> {
    if (this.areShown) return true;
    this.#answer(false);
    return new Promise((answer) => (this.#question = { fileName, answer }));
  }

  declineFile(): void {
    this.#answer(false);
  }

  #answer(isShown: boolean): void {
    this.#question?.answer(isShown);
    this.#question = undefined;
    this.onChange();
  }
}
