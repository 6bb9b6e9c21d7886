import { app, type BrowserWindow, type WebContents } from 'electron';
import { InputError } from '../../../shared/input-error';
import type { WorksheetOrder } from '../../../shared/lesson/worksheet';
import { saveFile } from '../dialogs';
import { openAppWindow } from '../windows';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** Draws worksheets in a hidden window, and prints that. */
export class SheetPrinter {
  readonly #drawing = new Map<WebContents, () => void>();

  constructor(private readonly parent: BrowserWindow) {}

  /** Gives the path, unless the teacher thought better of it. */
  async save(order: WorksheetOrder): Promise<string | undefined> {
    const pdf = await this.#withPages(order, (pages) =>
      pages.printToPDF({ pageSize: paper(), generateTaggedPDF: true }),
    );
    const name = `lights-on-part-${order.part}${order.kind === 'tracing' ? '-tracing' : ''}-set-${order.set}-${order.copy}.pdf`;
    return saveFile(this.parent, { title: 'Save as PDF', name, filters: [{ name: 'PDF', extensions: ['pdf'] }] }, pdf);
  }

  async print(order: WorksheetOrder): Promise<void> {
    const failure = await this.#withPages(
      order,
      (pages) =>
        new Promise<string>((resolve) =>
          pages.print({ pageSize: paper() }, (done, reason) => resolve(done ? '' : reason)),
        ),
    );
    if (failure && !/cancel/i.test(failure)) {
      throw new InputError(`That could not be printed (${failure}). Save it as a PDF, and print that.`);
    }
  }

  drawn(pages: WebContents): void {
    this.#drawing.get(pages)?.();
  }

  async #withPages<T>(order: WorksheetOrder, use: (pages: WebContents) => Promise<T>): Promise<T> {
    const window = openAppWindow(`lesson/sheets.html#${encodeURIComponent(JSON.stringify(order))}`, { show: false });
    const pages = window.webContents;
    try {
      await new Promise<void>((resolve, reject) => {
        this.#drawing.set(pages, resolve);
        pages.once('render-process-gone', () => reject(new Error('The worksheets could not be drawn.')));
      });
      return await use(pages);
    } finally {
      this.#drawing.delete(pages);
      window.destroy();
    }
  }
}

/** The sheets fit either size. */
function paper(): 'Letter' | 'A4' {
  return LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
}
