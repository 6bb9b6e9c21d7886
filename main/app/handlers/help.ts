import { readFile } from 'node:fs/promises';
import { app, screen } from 'electron';
import { version } from '../../../package.json';
import { helpChannels } from '../../../shared/ipc/help';
import { dataFolderFacts, type Facts, factsText, policyFacts, systemFacts } from '../../help/diagnostics';
import { bundled } from '../../system/bundle';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  return {
    routes: handle(helpChannels, {
      'help:about': async () => ({
        version,
        dataFolder: context.storage.folder,
        diagnostics: factsText(await gatherFacts(context)),
      }),
      'help:notices': () => readFile(bundled('THIRD-PARTY-NOTICES.txt'), 'utf8'),
    }),
  };
}

async function gatherFacts({ storage, policy, profiles, settings }: AppContext): Promise<Facts> {
  const { electron, chrome, node } = process.versions;
  const displays = screen
    .getAllDisplays()
    .map(({ size, scaleFactor }) => `${size.width}x${size.height} at ${scaleFactor}x`);
  const wayland = app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
  return {
    'Lights On': `${version}, ${app.isPackaged ? 'packaged' : 'from npm or a checkout'}`,
    Runtime: `Electron ${electron}, Chromium ${chrome}, Node ${node}`,
    ...systemFacts(),
    Displays: displays.join(', ') + (wayland ? ', on Wayland' : ''),
    Drawing: app.getGPUFeatureStatus().gpu_compositing === 'enabled' ? 'on the GPU' : 'in software',
    Sandbox: app.commandLine.hasSwitch('no-sandbox') ? 'off' : 'on',
    View: `${settings.value.theme} theme, zoom ${settings.value.zoom}`,
    ...(await dataFolderFacts(storage.folder)),
    Saving: storage.problem ? 'failing' : 'working',
    Profiles: profiles.list().length,
    ...policyFacts(policy),
  };
}
