import { type BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron';
import type { SavedSettings } from './settings';
import { openAppWindow } from './windows';

const USUAL_SIZE = { width: 1280, height: 800 };
const SETTLE_MS = 200;

/** Opens the window as it was left, and remembers how it is left. */
export function openMainWindow(settings: SavedSettings): BrowserWindow {
  const { window: saved, zoom } = settings.value;
  const window = openAppWindow('index.html', {
    ...placeOnScreen(saved),
    title: 'Lights On',
    minWidth: 800,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0d1220' : '#f5f3ee',
    webPreferences: { zoomFactor: zoom },
  });
  if (saved?.maximized) window.maximize();

  const remember = (): void => {
    if (window.isDestroyed() || window.isFullScreen()) return;
    settings.change({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } });
  };
  let settling: NodeJS.Timeout | undefined;
  const rememberSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(remember, SETTLE_MS);
  };
  window.on('resize', rememberSoon).on('move', rememberSoon).on('close', remember);
  return window;
}

/** The display it was on may be gone, or smaller now. */
function placeOnScreen(saved: Rectangle | undefined): Partial<Rectangle> {
  const area = (saved ? screen.getDisplayMatching(saved) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((saved ?? USUAL_SIZE).width, area.width);
  const height = Math.min((saved ?? USUAL_SIZE).height, area.height);
  if (!saved) return { width, height };
  const x = Math.max(area.x, Math.min(saved.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(saved.y, area.y + area.height - height));
  return { x, y, width, height };
}
