import type { Screen } from '../../shared/screens';
import { requireAllowed } from '../system/policy';
import type { AppContext } from './context';
import type { Feature } from './feature';
import * as play from './handlers/play';
import * as shell from './handlers/shell';

export type FeatureName = Screen | 'shell' | 'profiles';

interface FeatureModule {
  createFeature(context: AppContext): Feature | Promise<Feature>;
}

/** Only what the first screen needs is loaded at launch. */
const MODULES: Record<FeatureName, () => FeatureModule | Promise<FeatureModule>> = {
  shell: () => shell,
  play: () => play,
  profiles: () => import('./handlers/profiles'),
  why: () => import('./handlers/why'),
  lesson: () => import('./handlers/lesson'),
  code: () => import('./handlers/code'),
  machines: () => import('./handlers/machines'),
  grade: () => import('./handlers/grade'),
  help: () => import('./handlers/help'),
};

export function isFeatureName(name: string): name is FeatureName {
  return Object.hasOwn(MODULES, name);
}

export class Features {
  readonly #made = new Map<FeatureName, Promise<Feature>>();

  constructor(private readonly context: AppContext) {}

  get(name: FeatureName): Promise<Feature> {
    if (name === 'grade') requireAllowed(this.context.policy, 'teacherTools');
    let feature = this.#made.get(name);
    if (!feature) {
      feature = Promise.resolve(MODULES[name]()).then((module) => module.createFeature(this.context));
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
