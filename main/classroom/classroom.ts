import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { codeOf, type Names } from '../../shared/classroom/names';
import { InputError } from '../../shared/input-error';
import type { ClassroomView, FoundView } from '../../shared/ipc/classroom';
import { LIMITS } from '../../shared/limits';
import { courseOf } from '../course/file/course-file';
import type { CourseFile } from '../course/file/format';
import type { Profiles } from '../profiles/profiles';
import { legalName } from '../system/legal-name';
import { classFoldersAt } from './folder/chosen-folder';
import { type ClassFile, readClassFile } from './folder/class-file';
import type { Disk } from './folder/disk';
import type { Keys } from './folder/key-schemas';
import { folderOf } from './folder/layout';
import { Attendance } from './student/attendance';
import { membershipIn } from './student/join';
import type { Member } from './student/member';
import type { Work } from './student/own-status';
import { makeClass } from './teacher/make-class';
import { OpenedClass } from './teacher/opened-class';
import { unlockKeys } from './teacher/passphrase';
import { Teaching } from './teacher/teaching';

interface Found extends ClassFile {
  folder: string;
  wants: FoundView['wants'];
  courseTitle: string;
  /** Tells whoever asked for the passphrase how that ended. */
  settle?(opened: OpenedClass | undefined): void;
}

/**
 * The app's part in class folders, as a student and as a teacher. `change` tells of anything new in either, and `detail`
 * of a change to the table's detail.
 */
export class Classroom extends EventEmitter<{ change: []; detail: [] }> {
  readonly attendance: Attendance;
  #found: Found | undefined;
  #teaching: Teaching | undefined;
  #hidesNames = false;
  /** The folder or share where a student was last offered a class, whether or not they joined. */
  offeredAt: string | undefined;
  /** Of each class that has been opened, by its id, so that a second stick needs no passphrase. Never stored. */
  readonly #keys = new Map<string, Keys>();

  constructor(
    private readonly disk: Disk,
    profiles: Profiles,
    work: Work,
  ) {
    super();
    this.setMaxListeners(0);
    this.attendance = new Attendance(disk, profiles, work, () => this.emit('change'));
  }

  /** The current profile, in its class. It is another object after a change of profile, class, folder or names. */
  get member(): Member | undefined {
    return this.attendance.member;
  }

  /** The class that a teacher has opened. Its folder is being polled. */
  get taught(): OpenedClass | undefined {
    return this.#teaching?.opened;
  }

  get teaching(): Teaching | undefined {
    return this.#teaching;
  }

  /** For a table that is on a projector. */
  get hidesNames(): boolean {
    return this.#hidesNames;
  }

  hideNames(hidden: boolean): void {
    this.#hidesNames = hidden;
    this.emit('change');
    this.emit('detail');
  }

  get isAsking(): boolean {
    return this.#found !== undefined;
  }

  get view(): ClassroomView {
    const { hidesNames } = this;
    const { view: joined, waitingElsewhere } = this.attendance;
    return { found: this.#foundView, joined, waitingElsewhere, taught: this.#teaching?.view, hidesNames };
  }

  /** Offers to join the class in a folder. A profile that has been in it goes straight back in, and that gives true. */
  async visit(folder: string): Promise<boolean> {
    const file = await readClassFile(this.disk, folder);
    this.offeredAt = folder;
    const known = membershipIn(this.attendance.memberships, file.info.id);
    if (known) await this.attendance.join({ info: file.info, folder }, known.names);
    else this.#ask({ ...file, folder, wants: 'name' });
    return known !== undefined;
  }

  /** The classes where one was last offered, or else at the place that the policy names. Teaching one is no offer. */
  async foldersOnOffer(named: string | undefined): Promise<string[]> {
    for (const place of [this.offeredAt, named].filter((place) => place !== undefined)) {
      const folders = await classFoldersAt(this.disk, folderOf(place)).catch(() => []);
      if (folders.length > 0) return folders.filter((folder) => folder !== this.taught?.folder);
    }
    return [];
  }

  async join(names: Names): Promise<void> {
    if (!this.#found) return;
    await this.attendance.join(this.#found, names);
    this.dismiss();
  }

  /** Opens a class as its teacher, asking for the passphrase if need be. Gives nothing if that is declined. */
  async open(folder: string): Promise<OpenedClass | undefined> {
    const file = await readClassFile(this.disk, folder);
    const keys = this.#keys.get(file.info.id);
    if (keys) return this.#teach(new OpenedClass(this.disk, folder, file.info, keys));
    return new Promise((settle) => this.#ask({ ...file, folder, wants: 'passphrase', settle }));
  }

  /** The same for the lab hour: raised hands are counted from now on, whether or not the table is in view. */
  async openToTeach(folder: string): Promise<void> {
    if (await this.open(folder)) this.#teaching?.register.startCalling();
  }

  async unlock(passphrase: string): Promise<void> {
    const found = this.#found;
    if (!found) return;
    const keys = await unlockKeys(found, passphrase);
    if (found !== this.#found) return;
    const opened = this.#teach(new OpenedClass(this.disk, found.folder, found.info, keys));
    // The teacher was offered their own class to join.
    if (found.wants === 'name') this.#teaching?.register.startCalling();
    found.settle?.(opened);
    this.dismiss();
  }

  /** In a new folder within `place`, named after the class. */
  async make(place: string, wanted: { title: string; passphrase: string; course: CourseFile }): Promise<void> {
    this.#teach(await makeClass(this.disk, { ...wanted, folder: join(place, legalName(wanted.title.trim())) }));
  }

  dismiss(): void {
    this.#found?.settle?.(undefined);
    this.#found = undefined;
    this.emit('change');
  }

  /** Forgets every class's keys. */
  close(): void {
    this.taught?.exchange.stop();
    this.#teaching = undefined;
    this.#keys.clear();
    this.emit('change');
  }

  #ask(found: Omit<Found, 'courseTitle'>): void {
    const { title } = courseOf(found.info.course, `The course in ${found.folder}`);
    this.#found?.settle?.(undefined);
    this.#found = { ...found, courseTitle: title };
    this.emit('change');
  }

  #teach(opened: OpenedClass): OpenedClass {
    const { taught } = this;
    if (taught?.info.id === opened.info.id && taught.folder === opened.folder) return taught;
    this.#teaching = new Teaching(opened, { view: () => this.emit('change'), detail: () => this.emit('detail') });
    taught?.exchange.stop();
    this.#keys.set(opened.info.id, opened.keys);
    opened.exchange.start();
    this.emit('change');
    return opened;
  }

  get #foundView(): FoundView | undefined {
    if (!this.#found) return undefined;
    const { info, folder, wants, courseTitle } = this.#found;
    const classes = wants === 'name' ? this.attendance.memberships.classes : [];
    const replaces = classes.findLast((membership) => membership.folder === folder)?.info.title;
    const lastName = classes.at(-1)?.names.name ?? '';
    return { title: info.title, code: codeOf(info.id), folder, wants, courseTitle, replaces, lastName };
  }
}

/** Refuses what a teacher has typed for a new class, before they are asked where it goes. */
export function checkNewClass({ title, passphrase }: { title: string; passphrase: string }): void {
  if (!title.trim()) throw new InputError('Give the class a name first.');
  if (passphrase.trim().length < LIMITS.leastPassphraseLength) {
    throw new InputError(`A passphrase needs ${LIMITS.leastPassphraseLength} characters, or a student could guess it.`);
  }
}
