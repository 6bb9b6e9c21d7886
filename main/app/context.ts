import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { app, type BrowserWindow, nativeTheme } from 'electron';
import type { Course } from '../../shared/course/course';
import type { Events } from '../../shared/ipc/contract';
import type { ClassStatus, Notice, ShellState } from '../../shared/ipc/shell';
import { type Destination, type Screen, screensOf } from '../../shared/screens';
import type { Theme } from '../../shared/themes';
import type { Classroom } from '../classroom/classroom';
import type { Courses } from '../course/courses';
import { DEFAULT_IN_FORCE, type InForce } from '../course/in-force';
import type { SectionFormats } from '../profiles/profile';
import { Profiles } from '../profiles/profiles';
import { SavedSettings, type Settings } from './settings';
import { Storage } from '../storage/storage';
import type { LoadedPolicy } from '../system/policy';
import { openMainWindow } from './main-window';
import { Notices } from './notices';
import { TeacherScreens } from './teacher-screens';
import { ViewPublisher } from './views';
import { broadcast } from './windows';

const RETRY_MS = 1000;
/** In an outage the kept course cannot be read, and Help must open all the same. */
const COURSE_WAIT_MS = 2000;
const sectionFormats: SectionFormats = async () => (await import('./sections')).SECTIONS;

/** The running app, as every feature sees it. */
export class AppContext {
  readonly views: ViewPublisher;
  readonly storage: Storage;
  readonly settings: SavedSettings;
  readonly profiles: Profiles;
  readonly teacherScreens: TeacherScreens;
  readonly notices = new Notices(() => this.#publish());
  readonly window: BrowserWindow;
  /** Where the window goes when its page starts, or starts again after a crash. */
  destination: Destination;
  /** Resolves once the course that the launch asked for is in force, or is known to be out of reach. */
  courseKnown: Promise<unknown> = Promise.resolve();
  #inForce = DEFAULT_IN_FORCE;
  #courses: Promise<Courses> | undefined;
  #classroom: Promise<Classroom> | undefined;
  #loadedClassroom: Classroom | undefined;
  readonly #classroomListeners: ((classroom: Classroom) => void)[] = [];
  #classStatus: ClassStatus = { isAsking: false };
  readonly #courseListeners: (() => void)[] = [];
  readonly #screensListeners: (() => void)[] = [];
  readonly #publish: () => void;
  #profileSwitches = 0;

  constructor(
    dataFolder: string,
    readonly policy: LoadedPolicy,
    /** Hands a file to whichever feature it belongs to. */
    readonly openFile: (path: string, from?: 'command line') => Promise<void>,
  ) {
    this.storage = new Storage(dataFolder, app.getPath('userData'));
    this.views = new ViewPublisher(this.storage, () => this.#publish());
    this.#publish = this.views.provide('shell:state', () => this.#state);
    this.storage.on('notice', (text) => this.notify(text, 'warning')).on('change', this.#publish);
    this.settings = new SavedSettings(this.storage);
    applyTheme(this.settings.value.theme);
    this.window = openMainWindow(this.settings);
    this.teacherScreens = new TeacherScreens(this.storage, this.settings, policy.teacherTools, () =>
      this.#screensChanged(),
    );
    const { screen, zoom } = this.settings.value;
    this.destination = { screen: this.screens.includes(screen) ? screen : 'play' };
    void this.settings.opened.then(() => {
      applyTheme(this.settings.value.theme);
      if (this.settings.value.zoom !== zoom) this.window.webContents.setZoomFactor(this.settings.value.zoom);
      this.#screensChanged();
    });
    const lastProfile = (): string | undefined => this.settings.value.profileId;
    this.profiles = new Profiles(this.storage, sectionFormats, lastProfile, () => this.#rememberProfile());
    this.profiles.onSwitch(() => {
      this.#profileSwitches++;
      this.notices.studentChanged();
    });
    void keepRetrying(this.storage);
  }

  get inForce(): InForce {
    return this.#inForce;
  }

  /** It can change at any time, so read it where it is used, or listen with `onCourseChange`. */
  get course(): Course {
    return this.#inForce.course;
  }

  get isTeacher(): boolean {
    return this.teacherScreens.areShown;
  }

  get screens(): Screen[] {
    return screensOf(this.course.screens, this.isTeacher);
  }

  /** Called whenever `screens` may have changed. */
  onScreensChange(listener: () => void): void {
    this.#screensListeners.push(listener);
  }

  onCourseChange(listener: () => void): void {
    this.#courseListeners.push(listener);
  }

  /** Loaded when first wanted, which a launch with the default course never is. */
  courses(): Promise<Courses> {
    return (this.#courses ??= import('../course/courses').then(
      ({ Courses }) =>
        new Courses({
          storage: this.storage,
          policyCourse: this.policy.course,
          policyHasClass: this.policy.class !== undefined,
          teacherTools: this.policy.teacherTools,
          remember: (courseId) => courseId === this.settings.value.courseId || this.settings.change({ courseId }),
          notify: (text, tone) => this.dismiss.bind(this, this.notify(text, tone, 'dismissed')),
          changed: (inForce) => {
            this.#inForce = inForce;
            if (inForce.isOwn) this.teacherScreens.noteTeachersWork();
            this.#screensChanged();
            for (const listener of this.#courseListeners) listener();
          },
        }),
    ));
  }

  /** Loaded when first wanted, which a launch with no class never is. */
  classroom(): Promise<Classroom> {
    const showStatus = (status: ClassStatus): void => {
      if (status.taught && !this.#classStatus.taught) this.teacherScreens.show(true);
      this.#classStatus = status;
      this.#publish();
    };
    return (this.#classroom ??= Promise.all([import('./open-classroom'), this.courses()]).then(
      async ([{ openClassroom }, courses]) => {
        const { storage, profiles } = this;
        const classroom = await openClassroom({ storage, profiles, courses, course: () => this.course, showStatus });
        this.#loadedClassroom = classroom;
        for (const listener of this.#classroomListeners) listener(classroom);
        return classroom;
      },
    ));
  }

  /** For a feature that takes part in a class, and is no reason to load one. */
  get loadedClassroom(): Classroom | undefined {
    return this.#loadedClassroom;
  }

  /** Tells of every change in the classroom, once something else has loaded it. */
  onClassroomChange(listener: () => void): void {
    const listen = (classroom: Classroom): void => void classroom.on('change', listener);
    if (this.#loadedClassroom) listen(this.#loadedClassroom);
    else this.#classroomListeners.push(listen);
  }

  /** Features that start meanwhile wait for `work`, which puts a course in force. */
  awaitCourse(work: Promise<unknown>): void {
    this.courseKnown = Promise.race([work, pause(COURSE_WAIT_MS, undefined, { ref: false })]);
  }

  get #state(): ShellState {
    const { outage, mayBeGone } = this.storage.files;
    const { hints, teacherTools, socket } = this.policy;
    const { title, topics, exercises } = this.course;
    const exerciseTitles = Object.fromEntries(exercises.map(({ id, title }) => [id, title]));
    const { source, file } = this.#inForce;
    const isDefault =
      source.kind === 'default' || (source.kind === 'class' && isDeepStrictEqual(file, DEFAULT_IN_FORCE.file));
    return {
      profile: this.profiles.summary,
      profileSwitches: this.#profileSwitches,
      isProfileUnclaimed: this.profiles.isUnclaimed,
      theme: this.settings.value.theme,
      policy: { hints, teacherTools, socket },
      isTeacher: this.isTeacher,
      teachersFile: this.teacherScreens.waitingFile,
      isWelcoming: this.teacherScreens.isWelcoming,
      screens: this.screens,
      course: { title, topics, exerciseTitles, isDefault },
      classroom: this.#classStatus,
      saveProblem: this.storage.problem,
      waiting: this.views.waiting,
      outage: outage && { mayBeGone },
      notices: this.notices.show(),
    };
  }

  /** Tells every window. */
  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    broadcast(name, { kind: 'reply', reply: payload });
  }

  go(destination: Destination): void {
    this.destination = destination;
    this.send('shell:go', destination);
  }

  /** Gives the notice's id. */
  notify(text: string, tone: Notice['tone'] = 'info', until: Notice['until'] = 'next student'): number {
    return this.notices.add({ text, tone, until });
  }

  dismiss(id: number): void {
    this.notices.dismiss(id);
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings.change(change);
    if (change.theme) applyTheme(change.theme);
    this.#publish();
  }

  #screensChanged(): void {
    this.#publish();
    for (const listener of this.#screensListeners) listener();
  }

  #rememberProfile(): void {
    const profileId = this.profiles.summary?.id;
    if (profileId !== this.settings.value.profileId) this.settings.change({ profileId });
    this.#publish();
  }
}

async function keepRetrying(storage: Storage): Promise<never> {
  for (;;) await pause(RETRY_MS, undefined, { ref: false }).then(() => storage.retry());
}

/** Menus and dialogs are the system's, and follow this. */
function applyTheme(theme: Theme): void {
  nativeTheme.themeSource = theme === 'projector' ? 'dark' : theme;
}
