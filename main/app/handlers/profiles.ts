import { profilesChannels } from '../../../shared/ipc/profiles';
import { LIMITS } from '../../../shared/limits';
import { importProfile } from '../../profiles/profile-file';
import { readUserFile } from '../../system/read-file';
import type { AppContext } from '../context';
import { chooseFile } from '../dialogs';
import { type Feature, handle } from '../feature';
import { PROFILE_FILTERS, saveProfileAs } from '../save-profile';

export function createFeature(context: AppContext): Feature {
  const { profiles, window } = context;
  const changed = context.views.provide('profiles:list', () => profiles.list());
  context.storage.on('change', changed);

  async function openFile(path: string): Promise<void> {
    await importProfile(profiles, await readUserFile(path, LIMITS.profileFileBytes));
    context.notify(`Imported as ${profiles.current.name}. The other profiles are unchanged.`);
  }

  return {
    openFile,
    routes: handle(profilesChannels, {
      'profiles:create': ({ name }) => profiles.create(name).finally(changed),
      'profiles:switch': ({ id }) => profiles.switchTo(id).finally(changed),
      'profiles:claim': () => (profiles.claim(), changed()),
      'profiles:rename': ({ id, name }) => profiles.rename(id, name).finally(changed),
      'profiles:delete': ({ id }) => profiles.remove(id).finally(changed),
      'profiles:export': async () => void (await saveProfileAs(context, profiles.current)),
      'profiles:import': async () => {
        const path = await chooseFile(window, { title: 'Import profile', filters: PROFILE_FILTERS });
        if (path) await openFile(path);
      },
    }),
  };
}
