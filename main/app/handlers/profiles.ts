import { profilesChannels } from '../../../shared/ipc/profiles';
import { LIMITS } from '../../../shared/limits';
import { exportProfile, importProfile, PROFILE_EXTENSION } from '../../profiles/profile-file';
import { readUserFile } from '../../system/read-file';
import type { AppContext } from '../context';
import { chooseFile, saveFile } from '../dialogs';
import { type Feature, handle } from '../feature';

const filters = [{ name: 'Lights On profile', extensions: [PROFILE_EXTENSION] }];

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
      'profiles:create': ({ name }) => profiles.create(name),
      'profiles:switch': ({ id }) => profiles.switchTo(id),
      'profiles:rename': ({ id, name }) => profiles.rename(id, name).finally(changed),
      'profiles:delete': ({ id }) => profiles.remove(id).finally(changed),
      'profiles:export': async () => {
        const { current } = profiles;
        const choice = { title: 'Export profile', name: `${current.name}.${PROFILE_EXTENSION}`, filters };
        const { text, gaps } = await exportProfile(current);
        const path = await saveFile(window, choice, text);
        if (!path) return;
        if (gaps.length === 0) context.notify(`Exported to ${path}.`);
        else context.notify(`Exported to ${path}, but without some earlier work: ${gaps.join('; ')}.`, 'warning');
      },
      'profiles:import': async () => {
        const path = await chooseFile(window, { title: 'Import profile', filters });
        if (path) await openFile(path);
      },
    }),
  };
}
