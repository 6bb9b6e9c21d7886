import * as v from 'valibot';
import { SCREENS } from '../../shared/screens';
import { THEMES } from '../../shared/themes';
import type { Format } from '../storage/format';
import type { Storage } from '../storage/storage';
import type { StoredFile } from '../storage/stored-file';

const whole = v.pipe(v.number(), v.integer());

const SettingsSchema = v.object({
  theme: v.picklist(THEMES),
  zoom: v.pipe(v.number(), v.minValue(0.5), v.maxValue(3)),
  screen: v.picklist(SCREENS),
  profileId: v.optional(v.string()),
  /** The kept course that was last chosen. */
  courseId: v.optional(v.string()),
  /** Whether the teacher's screens were asked for, or put away. Absent until someone says. */
  isTeacher: v.optional(v.boolean()),
  isWelcomed: v.optional(v.boolean()),
  /** The class that a teacher had open, so that they need not look for its folder again. */
  taught: v.optional(v.object({ title: v.string(), folder: v.string() })),
  window: v.optional(v.object({ x: whole, y: whole, width: whole, height: whole, maximized: v.boolean() })),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** How the app was left. It holds nobody's work. */
export const SETTINGS: Format<Settings> = {
  name: 'settings',
  version: 3,
  schema: SettingsSchema,
  empty: () => ({ theme: 'system', zoom: 1, screen: 'play' }),
  migrations: { 1: (data) => data, 2: (data) => data },
};

/** The window cannot wait for its settings. Until they can be read it has the usual ones, and changes are laid on top. */
export class SavedSettings {
  #file: StoredFile<Settings> | undefined;
  #early: Partial<Settings> | undefined;
  /** Resolves once the file has been read. */
  readonly opened: Promise<void>;

  constructor(storage: Storage) {
    this.opened = storage.whenReachable(() => {
      this.#file = storage.open('settings.json', SETTINGS);
      if (this.#early) this.change(this.#early);
    });
  }

  get value(): Settings {
    return this.#file?.value ?? { ...SETTINGS.empty(), ...this.#early };
  }

  change(change: Partial<Settings>): void {
    if (this.#file) this.#file.set({ ...this.value, ...change });
    else this.#early = { ...this.#early, ...change };
  }
}
