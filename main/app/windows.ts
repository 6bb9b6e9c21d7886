import { BrowserWindow, type BrowserWindowConstructorOptions, type WebContents } from 'electron';
import { type Events, type IpcResult, type Views, WIRE } from '../../shared/ipc/contract';
import { bundled } from '../system/bundle';
import { hasDisplay } from '../system/display';
import { APP_ORIGIN } from './protocol';
import { windowFilter } from './window-filter';

const appWindows = new Set<WebContents>();

/** A page that crashes again sooner than this waits before it is reloaded, so that it cannot spin. */
const CRASH_PAUSE_MS = 2000;

/** Opens a page of `renderer`, such as `index.html`, with the bridge to the main process. */
export function openAppWindow(page: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    icon: process.platform === 'linux' ? bundled('icon.png') : undefined,
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: bundled('app.preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      // Only `self-test` opens a window with no display, and there an ordinary one would crash the process.
      offscreen: !hasDisplay(),
    },
  });
  const contents = window.webContents;
  appWindows.add(contents);
  contents.once('destroyed', () => appWindows.delete(contents));
  reloadAfterCrash(contents);
  // This fails only if the window closes, or its page crashes, while it loads.
  contents.loadURL(`${APP_ORIGIN}/${page}`).catch(() => undefined);
  return window;
}

export function isAppWindow(contents: WebContents): boolean {
  return appWindows.has(contents);
}

export function broadcast(name: keyof (Events & Views), result: IpcResult): void {
  const filtered = windowFilter.toWindow(name, result);
  for (const contents of appWindows) {
    if (!contents.isDestroyed() && !contents.isCrashed()) contents.send(WIRE.event, name, filtered);
  }
}

/** The main process holds all state, so a reloaded page is back where it was. */
function reloadAfterCrash(contents: WebContents): void {
  let lastCrash = -Infinity;
  contents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const pause = performance.now() - lastCrash < CRASH_PAUSE_MS ? CRASH_PAUSE_MS : 0;
    lastCrash = performance.now();
    setTimeout(() => contents.isDestroyed() || contents.reload(), pause);
  });
}
