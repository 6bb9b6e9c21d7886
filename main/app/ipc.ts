import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { InputError, messageOf } from '../../shared/input-error';
import { type Outcome, WIRE } from '../../shared/ipc/contract';
import type { AppContext } from './context';
import { isFeatureName } from './features';
import { APP_ORIGIN } from './protocol';
import { isAppWindow } from './windows';

/** The only door from the windows into the main process. */
export function answerRequests(context: AppContext): void {
  ipcMain.handle(WIRE.request, (event, channel: unknown, payload: unknown) =>
    answer(event, async () => {
      const [name] = String(channel).split(':');
      const route = isFeatureName(name) && (await context.features.get(name)).routes.get(String(channel));
      if (!route) throw new Error(`There is no channel "${String(channel)}".`);
      return route(payload, event.sender);
    }),
  );
  ipcMain.handle(WIRE.drop, (event, path: unknown) =>
    answer(event, async () => {
      if (typeof path !== 'string' || path === '')
        throw new InputError('Save that as a file first, then drop it here.');
      await context.openFile(path);
    }),
  );
}

async function answer({ sender, senderFrame }: IpcMainInvokeEvent, work: () => Promise<unknown>): Promise<Outcome> {
  try {
    const trusted = isAppWindow(sender) && senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN;
    if (!trusted) throw new Error('A request came from a page that is not ours.');
    return { kind: 'reply', reply: await work() };
  } catch (error) {
    if (error instanceof InputError) return { kind: 'refused', reason: error.reason, place: error.place };
    console.error(error);
    return { kind: 'fault', message: messageOf(error) };
  }
}
