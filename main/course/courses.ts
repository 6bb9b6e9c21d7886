import { isDeepStrictEqual } from 'node:util';
import { InputError, messageOf } from '../../shared/input-error';
import type { CourseSource } from '../../shared/ipc/courses';
import type { Storage } from '../storage/storage';
import { shownCourse } from './draft/shown';
import { finished } from './draft/unfinished';
import { draftOf, fileOf, readCourseFile } from './file/course-file';
import type { CourseFile } from './file/format';
import { DEFAULT_IN_FORCE, type InForce } from './in-force';
import { KeptCourses } from './kept-courses';
import { NamedCourses, type Waits } from './named-course';

export interface CoursesServices {
  storage: Storage;
  /** The path of the policy's course. */
  policyCourse?: string;
  policyHasClass?: boolean;
  teacherTools: boolean;
  /** Which kept course the next launch starts in. */
  remember(id: string | undefined): void;
  /** Gives the function that takes the notice away again. */
  notify(text: string, tone?: 'warning'): () => void;
  changed(inForce: InForce): void;
  waits?: Waits;
}

const SET_BY_ADMINISTRATOR = 'The course on this machine is set by its administrator.';

function inForceOf(file: CourseFile, source: CourseSource): InForce {
  const draft = draftOf(file, 'A course that is kept in the data folder');
  const whole = finished(draft);
  return { course: shownCourse(whole), file: fileOf(whole), source, lacksUnfinished: whole !== draft };
}

/**
 * Decides which course is in force. A launch takes the first of `--course`, the profile's class's, the policy's, the kept course that was last
 * chosen, and the default. A course that is chosen in the window goes ahead of them all, until the app ends.
 */
export class Courses {
  readonly kept: KeptCourses;
  readonly #named: NamedCourses;
  readonly #candidates: { kept?: InForce; flag?: InForce; class?: InForce; policy?: InForce } = {};
  /** Whether the class's course goes ahead of the kept one, as it does until another is chosen. */
  #isClassFirst = false;
  /** Goes up with each choice, so that a file that was named earlier and answers late changes nothing. */
  #choices = 0;
  #inForce = DEFAULT_IN_FORCE;

  constructor(private readonly services: CoursesServices) {
    this.#named = new NamedCourses(services.storage, services.waits);
    this.kept = new KeptCourses(services.storage, (oldId, id) => {
      services.notify(
        'This course was also changed on another machine. You go on in a copy, and both are kept.',
        'warning',
      );
      if (this.chosenId === oldId) this.choose(id);
    });
  }

  get inForce(): InForce {
    return this.#inForce;
  }

  get chosenId(): string | undefined {
    const { source } = this.#inForce;
    return source.kind === 'kept' ? source.id : undefined;
  }

  get mayChange(): boolean {
    return this.services.policyCourse === undefined || this.services.teacherTools;
  }

  /** Never rejects: whatever goes wrong is a notice. */
  async start(flag: string | undefined, lastId: string | undefined): Promise<void> {
    const { policyCourse, storage, notify } = this.services;
    await Promise.all([
      flag && this.useFlag(flag),
      policyCourse && this.#readNamed('policy', policyCourse, () => true),
    ]);
    if (flag || policyCourse || !lastId) return;
    await storage
      .whenReachable(() => this.#choices === 0 && this.kept.has(lastId) && this.choose(lastId))
      .catch((error: unknown) => notify(`${messageOf(error)} The default course is in use.`, 'warning'));
  }

  async useFlag(path: string): Promise<void> {
    if (!this.mayChange) return void this.services.notify(SET_BY_ADMINISTRATOR, 'warning');
    const choice = ++this.#choices;
    await this.#readNamed('flag', path, () => choice === this.#choices);
  }

  /** The course of the class that the profile is in, if any. An administrator's stays, unless they named a class too. */
  useClass(file: CourseFile | undefined): void {
    if (!this.mayChange && !this.services.policyHasClass) return;
    this.#candidates.class = file && inForceOf(file, { kind: 'class' });
    this.#isClassFirst = file !== undefined;
    this.#settle();
  }

  async open(path: string): Promise<void> {
    this.#requireLeave();
    this.choose(this.kept.takeIn(await readCourseFile(path)));
  }

  /** Also after each edit of that course. */
  choose(id: string): void {
    this.#requireLeave();
    const { value, hold } = this.kept.get(id);
    if (hold) throw new InputError(`That course cannot be used, because ${hold}.`);
    this.#candidates.kept = { ...inForceOf(value.file, { kind: 'kept', id }), isOwn: value.isEdited };
    this.#chose(id);
  }

  /** Back to the policy's course, or the default. The course stays among those that are kept. */
  leave(): void {
    this.#requireLeave();
    this.#candidates.kept = undefined;
    this.#chose(undefined);
  }

  async delete(id: string): Promise<void> {
    await this.kept.delete(id);
    if (this.chosenId === id) this.leave();
  }

  #requireLeave(): void {
    if (!this.mayChange) throw new InputError(SET_BY_ADMINISTRATOR);
  }

  #chose(id: string | undefined): void {
    this.#choices++;
    this.#candidates.flag = undefined;
    this.#isClassFirst = false;
    this.services.remember(id);
    this.#settle();
  }

  #readNamed(kind: 'flag' | 'policy', path: string, isWanted: () => boolean): Promise<void> {
    const { notify } = this.services;
    let dismiss = (): void => undefined;
    return this.#named
      .read(path, {
        use: (file) => {
          if (!isWanted()) return;
          this.#candidates[kind] = inForceOf(file, { kind });
          if (kind === 'flag') this.#candidates.kept = undefined;
          this.#settle();
        },
        trouble: (why, hasCopy) => {
          const instead = hasCopy ? 'The copy that was last read is in use' : 'Lights On goes on without that course';
          dismiss = notify(`${why} ${instead} for now.`, 'warning');
        },
        mended: () => dismiss(),
      })
      .catch((error: unknown) => void notify(messageOf(error), 'warning'));
  }

  #settle(): void {
    const { kept, flag, class: joined, policy } = this.#candidates;
    const next = (this.#isClassFirst ? undefined : kept) ?? flag ?? joined ?? policy ?? DEFAULT_IN_FORCE;
    const told = ({ course, ...rest }: InForce): object => rest;
    if (isDeepStrictEqual(told(next), told(this.#inForce))) return;
    this.#inForce = next;
    this.services.changed(next);
  }
}
