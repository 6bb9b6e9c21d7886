import * as v from 'valibot';
import { SCREENS } from '../../shared/screens';
import { THEMES } from '../../shared/themes';
import type { Format } from '../storage/format';

const whole = v.pipe(v.number(), v.integer());

const SettingsSchema = v.object({
  theme: v.picklist(THEMES),
  zoom: v.pipe(v.number(), v.minValue(0.5), v.maxValue(3)),
  screen: v.picklist(SCREENS),
  profileId: v.optional(v.string()),
  window: v.optional(v.object({ x: whole, y: whole, width: whole, height: whole, maximized: v.boolean() })),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** How the app was left. It holds nobody's work. */
export const SETTINGS: Format<Settings> = {
  name: 'settings',
  version: 1,
  schema: SettingsSchema,
  empty: () => ({ theme: 'system', zoom: 1, screen: 'play' }),
};
