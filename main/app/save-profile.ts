import type { Profile } from '../profiles/profile';
import { exportProfile, PROFILE_EXTENSION } from '../profiles/profile-file';
import type { AppContext } from './context';
import { saveFile } from './dialogs';

export const PROFILE_FILTERS = [{ name: 'Lights On profile', extensions: [PROFILE_EXTENSION] }];

/** Asks where to export a profile, and gives whether it was written. */
export async function saveProfileAs(context: AppContext, profile: Profile): Promise<boolean> {
  const choice = { title: 'Export profile', name: `${profile.name}.${PROFILE_EXTENSION}`, filters: PROFILE_FILTERS };
  const { text, gaps } = await exportProfile(profile);
  const path = await saveFile(context.window, choice, text);
  if (!path) return false;
  profile.noteExport();
  if (gaps.length === 0) context.notify(`Exported to ${path}.`);
  else context.notify(`Exported to ${path}, but without some earlier work: ${gaps.join('; ')}.`, 'warning');
  return true;
}
