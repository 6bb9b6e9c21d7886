import { ipcMain, type WebContents } from 'electron';
import { InputError } from '../../shared/input-error';
import { WIRE } from '../../shared/ipc/contract';
import type { Features } from './features';
import { resultOf } from './ipc-result';
import { APP_ORIGIN } from './protocol';
import type { ViewPublisher } from './views';
import { windowFilter } from './window-filter';
import { isAppWindow } from './windows';

/** The only door from the windows into the main process. */
export function answerRequests(features: Features, views: ViewPublisher): void {
  answer(WIRE.request, (channel, payload, sender) =>
    views.whenReachable(channel, async () => {
      const route = (await features.ownerOf(channel)).routes.get(channel);
      if (!route) throw new Error(`There is no channel "${channel}".`);
      return route(windowFilter.fromWindow(channel, payload), sender);
    }),
  );
  answer(WIRE.follow, async (view) => {
    await views.whenReachable(view, () => features.ownerOf(view));
    views.send(view);
  });
  answer(WIRE.drop, (path) => {
    if (path === '') throw new InputError('Save that as a file first, then drop it here.');
    return features.openFile(path);
  });
}

function answer(wire: string, work: (name: string, payload: unknown, sender: WebContents) => unknown): void {
  ipcMain.handle(wire, async ({ sender, senderFrame }, name: unknown, payload: unknown) => {
    const result = await resultOf(() => {
      const trusted = isAppWindow(sender) && senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN;
      if (!trusted) throw new Error('A request came from a page that is not ours.');
      return work(String(name), payload, sender);
    });
    return windowFilter.toWindow(wire === WIRE.request ? String(name) : wire, result);
  });
}
