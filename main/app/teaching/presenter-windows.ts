import { app, type BrowserWindow, type Display, powerSaveBlocker, type Rectangle, screen } from 'electron';
import { type Arrangement, arrangeMonitors } from '../../lesson/monitors';
import { openAppWindow } from '../windows';

const NOTES_SIZE = { width: 1000, height: 680 };

/** Wayland does not let an app place its windows, so there the teacher moves them. */
const CAN_PLACE = app.commandLine.getSwitchValue('ozone-platform') !== 'wayland';

/** The two windows of a presentation, kept on the right displays as those come and go. */
export class PresenterWindows {
  readonly #before: { bounds: Rectangle; maximized: boolean; fullScreen: boolean; menuBar: boolean };
  readonly #wakeLock = powerSaveBlocker.start('prevent-display-sleep');
  readonly #rearrange = (): void => this.#arrange();
  readonly #followMirroring = (_event: unknown, _display: Display, changed: string[]): void => {
    if (changed.includes('bounds')) this.#arrange();
  };
  #notes: BrowserWindow = openNotes();
  #swapped = false;
  #moved = false;
  #closed = false;

  constructor(
    private readonly room: BrowserWindow,
    private readonly onArranged: () => void,
  ) {
    this.#before = {
      bounds: room.getNormalBounds(),
      maximized: room.isMaximized(),
      fullScreen: room.isFullScreen(),
      menuBar: room.isMenuBarVisible(),
    };
    screen.on('display-added', this.#rearrange).on('display-removed', this.#rearrange);
    screen.on('display-metrics-changed', this.#followMirroring);
    this.#arrange();
  }

  get notesArePrivate(): boolean {
    return this.#arrangement().notes !== undefined;
  }

  swap(): void {
    this.#swapped = !this.#swapped;
    this.#arrange();
  }

  toggleNotes(): void {
    if (this.#notes.isDestroyed()) this.#notes = openNotes();
    if (this.#notes.isVisible()) {
      this.#notes.hide();
      return this.room.focus();
    }
    const { room, notes } = this.#arrangement();
    this.#notes.setBounds(centredOn(notes ?? room));
    // Otherwise a full-screen window stays in front of it.
    this.#notes.setParentWindow(notes ? null : this.room);
    this.#notes.show();
  }

  close(): void {
    this.#closed = true;
    screen.off('display-added', this.#rearrange).off('display-removed', this.#rearrange);
    screen.off('display-metrics-changed', this.#followMirroring);
    powerSaveBlocker.stop(this.#wakeLock);
    if (!this.#notes.isDestroyed()) this.#notes.destroy();
    if (this.room.isDestroyed()) return;
    const { bounds, maximized, fullScreen, menuBar } = this.#before;
    if (fullScreen && !this.#moved) return;
    outOfFullScreen(this.room, () => {
      // The system would put it back on the projector, even one that has gone.
      if (this.#moved) this.room.setBounds(centredOn(screen.getDisplayMatching(bounds), bounds));
      if (this.#moved && maximized) this.room.maximize();
      // Electron forgets the menu bar when it is sent to full screen twice.
      this.room.setMenuBarVisibility(menuBar || fullScreen);
      this.room.focus();
    });
  }

  #arrangement(): Arrangement<Display> {
    if (!CAN_PLACE) return { room: screen.getDisplayMatching(this.room.getBounds()) };
    return arrangeMonitors(screen.getAllDisplays(), screen.getPrimaryDisplay(), this.#swapped);
  }

  /** Notes with no display of their own are hidden: the system would move them in front of the room. */
  #arrange(): void {
    const { room, notes } = this.#arrangement();
    this.#fill(room);
    if (!this.#notes.isDestroyed()) {
      if (notes) {
        this.#notes.setParentWindow(null);
        this.#notes.setBounds(centredOn(notes));
        this.#notes.showInactive();
      } else this.#notes.hide();
    }
    this.room.focus();
    queueMicrotask(this.onArranged);
  }

  #fill(display: Display): void {
    if (screen.getDisplayMatching(this.room.getBounds()).id === display.id) return this.room.setFullScreen(true);
    this.#moved = true;
    outOfFullScreen(this.room, () => {
      if (this.#closed) return;
      this.room.unmaximize();
      this.room.setBounds(centredOn(display, this.#before.bounds));
      this.room.setFullScreen(true);
    });
  }
}

function openNotes(): BrowserWindow {
  const window = openAppWindow('lesson/notes.html', { ...NOTES_SIZE, minWidth: 760, minHeight: 520, show: false });
  window.removeMenu();
  return window;
}

/** A full-screen window cannot be moved, and on a Mac it takes a moment to stop being one. */
function outOfFullScreen(window: BrowserWindow, then: () => void): void {
  const animated = process.platform === 'darwin' && window.isFullScreen();
  if (animated) window.once('leave-full-screen', then);
  window.setFullScreen(false);
  if (!animated) then();
}

function centredOn({ workArea }: Display, size: { width: number; height: number } = NOTES_SIZE): Rectangle {
  const [width, height] = [Math.min(size.width, workArea.width), Math.min(size.height, workArea.height)];
  const [x, y] = [workArea.x + (workArea.width - width) / 2, workArea.y + (workArea.height - height) / 2];
  return { x: Math.round(x), y: Math.round(y), width, height };
}
