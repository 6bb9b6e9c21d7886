import type { BrowserWindow } from 'electron';
import type { Control, NotesState } from '../../../shared/ipc/lesson';
import type { Action } from '../../../shared/lesson/action';
import type { ClassView, RoomView } from '../../../shared/lesson/view';
import type { Presentation } from '../../lesson/presentation';
import { PresenterWindows } from './presenter-windows';

/** Runs a presentation, if there is one, and keeps both its windows in step. */
export class Presenter {
  #running: { presentation: Presentation; windows: PresenterWindows } | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private readonly changed: () => void,
  ) {}

  get room(): RoomView | undefined {
    return this.#running?.presentation.room;
  }

  get place(): Presentation['place'] | undefined {
    return this.#running?.presentation.place;
  }

  get classView(): ClassView | undefined {
    return this.#running?.presentation.classView;
  }

  get notes(): NotesState | undefined {
    return this.#running && { view: this.#running.presentation.notes, private: this.#running.windows.notesArePrivate };
  }

  start(presentation: Presentation): void {
    presentation.uncover();
    const windows = this.#running?.windows ?? new PresenterWindows(this.window, this.changed);
    this.#running = { presentation, windows };
    this.changed();
  }

  stop(): void {
    this.#running?.windows.close();
    this.#running = undefined;
    this.changed();
  }

  direct(action: Action): void {
    this.#running?.presentation.act(action);
    this.changed();
  }

  editScratch(text: string): void {
    this.#running?.presentation.editScratch(text);
  }

  control(control: Control): void {
    if (!this.#running) return;
    if (control === 'stop') return this.stop();
    const { presentation, windows } = this.#running;
    if (control === 'notes') windows.toggleNotes();
    else if (control === 'swap') windows.swap();
    else if (control === 'pauseTimer') presentation.toggleTimer();
    else if (control === 'restartTimer') presentation.restartTimer();
    else presentation.toggleCover(control);
    // The key may have been pressed in the notes, and the typing that follows belongs on the projector.
    if (control === 'live') this.window.focus();
    this.changed();
  }
}
