import { setTimeout as pause } from 'node:timers/promises';
import { app, dialog } from 'electron';
import { messageOf } from '../../shared/input-error';
import type { AppContext } from './context';
import type { Features } from './features';

/** A feature that is stuck must not keep the last changes from the disk, nor the app from ending. */
const DISPOSE_MS = 3000;
const STAY = 'Keep working';
const EXPORT = 'Export and quit…';
const QUIT = 'Quit without saving';

export function saveBeforeQuitting(context: AppContext, features: Features): void {
  context.window.on('closed', () => app.quit());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.race([features.dispose(), pause(DISPOSE_MS)])
      .then(() => context.storage.flush())
      .finally(() => app.exit(0));
  });
}

/** A person quits by closing the window. `app.quit` is for signals and logging out, where nobody may be there to answer. */
export function askBeforeLosingWork(context: AppContext): void {
  let isQuitting = false;
  let isAsking = false;
  app.once('before-quit', () => (isQuitting = true));
  context.window.on('close', (event) => {
    if (isQuitting || (context.profiles.atRisk.length === 0 && !hasUnsavedMarks(context))) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    ask(context)
      .then((mayQuit) => mayQuit && app.quit())
      .catch((error: unknown) => context.notify(messageOf(error), 'warning'))
      .finally(() => (isAsking = false));
  });
}

const hasUnsavedMarks = ({ storage }: AppContext): boolean => storage.unsavedFormats.includes('class');

/** Whether to quit. */
async function ask(context: AppContext): Promise<boolean> {
  const profiles = context.profiles.atRisk;
  const lost = profiles.map(({ name }) => `${name}’s latest work`);
  if (hasUnsavedMarks(context)) lost.push('the latest changes in Grade');
  if (lost.length === 0) return true;
  const buttons = profiles.length > 0 ? [EXPORT, STAY, QUIT] : [STAY, QUIT];
  const { response } = await dialog.showMessageBox(context.window, {
    type: 'warning',
    title: 'Lights On',
    message: `Quitting now loses ${new Intl.ListFormat('en').format(lost)}.`,
    detail: [
      `Nothing is being saved, because ${context.storage.problem}.`,
      'If you can put that right, keep working, and saving resumes by itself.',
      ...(profiles.length > 0 ? ['Or export the work to a file, and open that in Lights On next time.'] : []),
    ].join(' '),
    buttons,
    defaultId: 0,
    cancelId: buttons.indexOf(STAY),
    noLink: true,
  });
  if (buttons[response] !== EXPORT) return buttons[response] === QUIT;
  const { saveProfileAs } = await import('./save-profile');
  for (const profile of profiles) if (!(await saveProfileAs(context, profile))) return false;
  // A profile's export holds no marks.
  return ask(context);
}
