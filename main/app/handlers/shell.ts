import { clipboard } from 'electron';
import { shellChannels } from '../../../shared/ipc/shell';
import type { AppContext } from '../context';
import { chooseFile } from '../dialogs';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  return {
    routes: handle(shellChannels, {
      'shell:start': () => context.destination,
      'shell:visited': ({ screen }) => {
        context.destination = { screen };
        if (screen !== context.settings.value.screen) context.changeSettings({ screen });
      },
      'shell:notify': (notice) => void context.notices.add(notice),
      'shell:dismiss': ({ id }) => context.dismiss(id),
      'shell:showTeacherScreens': (areShown) => context.teacherScreens.show(areShown),
      'shell:declineTeachersFile': () => context.teacherScreens.declineFile(),
      'shell:endWelcome': () => context.changeSettings({ isWelcomed: true }),
      'shell:giveUpFolder': () => context.storage.files.giveUp(),
      'shell:copy': ({ text }) => clipboard.writeText(text),
      'shell:chooseFile': async () => {
        const path = await chooseFile(context.window, {
          title: 'Open a board, machines, Python, a profile, a course or a class',
        });
        if (path) await context.openFile(path);
      },
    }),
  };
}
