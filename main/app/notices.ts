import type { Notice } from '../../shared/ipc/shell';

const MOST_NOTICES = 4;

/** The messages in the window's corner. The window ends those that last until an action or another screen. */
export class Notices {
  #all: Notice[] = [];
  #lastId = 0;
  #lastShownId = 0;

  constructor(private readonly onChange: () => void) {}

  /** For the window to draw. */
  show(): Notice[] {
    this.#lastShownId = this.#lastId;
    return this.#all;
  }

  /** Gives the notice's id. */
  add(notice: Omit<Notice, 'id'>): number {
    const others = this.#all.filter(({ text }) => text !== notice.text);
    this.#all = [...others, { ...notice, id: ++this.#lastId }].slice(-MOST_NOTICES);
    this.onChange();
    return this.#lastId;
  }

  dismiss(id: number): void {
    this.#remove((notice) => notice.id === id);
  }

  /** One that has not been shown yet came of opening the new student's files, and is for them. */
  studentChanged(): void {
    this.#remove(({ id, until }) => until !== 'dismissed' && id <= this.#lastShownId);
  }

  #remove(isOver: (notice: Notice) => boolean): void {
    this.#all = this.#all.filter((notice) => !isOver(notice));
    this.onChange();
  }
}
