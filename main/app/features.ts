import { basename } from 'node:path';
import { InputError } from '../../shared/input-error';
import { SCREEN_TITLES, SCREENS, TEACHER_SCREENS } from '../../shared/screens';
import type { FileKind } from '../system/file-kind';
import { requireAllowed } from '../system/policy';
import type { AppContext } from './context';
import type { Feature, FeatureName } from './feature';
import { createFeature as createPlay } from './handlers/play';
import { createFeature as createShell } from './handlers/shell';

interface FeatureModule {
  createFeature(context: AppContext): Feature | Promise<Feature>;
}

/** Only what the first screen needs is loaded at launch. */
const MODULES: Record<FeatureName, () => FeatureModule | Promise<FeatureModule>> = {
  shell: () => ({ createFeature: createShell }),
  play: () => ({ createFeature: createPlay }),
  profiles: () => import('./handlers/profiles'),
  courses: () => import('./handlers/courses'),
  classroom: () => import('./handlers/classroom'),
  why: () => import('./handlers/why'),
  lesson: () => import('./handlers/lesson'),
  code: () => import('./handlers/code'),
  stepper: () => import('./handlers/stepper'),
  machines: () => import('./handlers/machines'),
  course: () => import('./handlers/course'),
  grade: () => import('./handlers/grade'),
  help: () => import('./handlers/help'),
};

/** Any other file goes to Play, which says why it is no board. */
const OPENERS: Partial<Record<FileKind, FeatureName>> = {
  python: 'code',
  machines: 'machines',
  profile: 'profiles',
  course: 'courses',
  class: 'classroom',
  folder: 'grade',
  zip: 'grade',
  gradebook: 'grade',
  rubric: 'grade',
  results: 'grade',
  marking: 'grade',
};

const isTeachers = (name: FeatureName): boolean => TEACHER_SCREENS.some((screen) => screen === name);

export class Features {
  readonly #made = new Map<FeatureName, Promise<Feature>>();
  /** Called when a feature or a file is about to wait for the course, which the launch should then put off no longer. */
  onCourseNeeded: (() => void) | undefined;

  constructor(private readonly context: AppContext) {}

  /** The feature that a channel or a view belongs to: `play` for `play:click`. */
  ownerOf(name: string): Promise<Feature> {
    const [feature] = name.split(':');
    if (!Object.hasOwn(MODULES, feature)) throw new Error(`There is no feature "${feature}".`);
    return this.#get(feature as FeatureName);
  }

  /** Hands a file to whichever feature it belongs to. */
  async openFile(path: string, from?: 'command line'): Promise<void> {
    const kind = await (await import('../system/file-kind')).kindOfFile(path);
    const { context } = this;
    const name = await this.#openerOf(path, kind);
    const screen = SCREENS.find((screen) => screen === name);
    this.#requireAllowed(name);
    if (isTeachers(name)) {
      if (from === 'command line') context.teacherScreens.show(true);
      if (!(await context.teacherScreens.askFor(basename(path)))) return;
    }
    if (screen) {
      await this.#course();
      if (!context.screens.includes(screen)) {
        throw new InputError(`That file opens in ${SCREEN_TITLES[screen]}, which this course leaves out.`);
      }
      // A file that has to wait does so where that can be seen.
      if (context.storage.files.outage) context.go({ screen });
    }
    await context.views.whenReachable(name, async () => (await this.#get(name)).openFile?.(path, kind));
  }

  /** A class is opened to be joined, but on Grade to be graded. To a student, a stick that holds classes is one too. */
  async #openerOf(path: string, kind: FileKind): Promise<FeatureName> {
    const { settings, screens, isTeacher } = this.context;
    if (kind === 'class' && settings.value.screen === 'grade' && screens.includes('grade')) return 'grade';
    if (kind === 'folder' && !isTeacher) {
      const [{ classFoldersAt }, { classDisk }] = await Promise.all([
        import('../classroom/folder/chosen-folder'),
        import('./class-disk'),
      ]);
      if ((await classFoldersAt(classDisk, path).catch(() => [])).length > 0) return 'classroom';
    }
    return OPENERS[kind] ?? 'play';
  }

  #course(): Promise<unknown> {
    this.onCourseNeeded?.();
    return this.context.courseKnown;
  }

  #requireAllowed(name: FeatureName): void {
    if (isTeachers(name)) requireAllowed(this.context.policy, 'teacherTools');
  }

  #get(name: FeatureName): Promise<Feature> {
    this.#requireAllowed(name);
    let feature = this.#made.get(name);
    if (!feature) {
      // The first screen does not wait for the course.
      const isFirst = name === 'shell' || name === 'play';
      feature = Promise.all([MODULES[name](), isFirst || this.#course()]).then(([module]) =>
        module.createFeature(this.context),
      );
      this.#made.set(name, feature);
      // The caller hears of a failure, and the next request tries afresh.
      feature.catch(() => this.#made.delete(name));
    }
    return feature;
  }

  async dispose(): Promise<void> {
    await Promise.allSettled([...this.#made.values()].map(async (feature) => (await feature).dispose?.()));
  }
}
