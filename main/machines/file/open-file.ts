import { InputError, messageOf } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import type { FileProgress } from '../../../shared/machines/file-progress';
import type { FileState, FileView } from '../../../shared/machines/file-view';
import { megabytes } from '../../../shared/text/megabytes';
import { JobWorker } from '../../jobs/job-worker';
import { OneAtATime } from '../../jobs/one-at-a-time';
import type { MachineJobs } from '../machines.worker';
import { FILE_TIME_LIMIT_SECONDS } from '../solve-file';
import { hasUnproved, rowOf, type SolvedFile } from './solved-file';

const LONGEST_MS = FILE_TIME_LIMIT_SECONDS * 1000;
/** The table is shown as soon as the quick machines are solved, and again after each longer search. */
const TIME_LIMITS_MS = [0, 3000, LONGEST_MS];

/** The file of machines that the window has open. */
export class OpenFile {
  readonly #worker = new JobWorker<MachineJobs>('machines');
  readonly #solving = new OneAtATime();
  #file: FileState = { kind: 'none' };
  #content: { text: string; solved: SolvedFile } | undefined;
  #unansweredOnly = false;
  #inView = { first: 0, count: 0 };
  /** Kept, so that news of progress does not have them solved again. */
  #page: Omit<FileView, 'file'> = this.#readPage();

  constructor(private readonly onChange: () => void) {}

  get view(): FileView {
    return { file: this.#file, ...this.#page };
  }

  /** Takes the place of the file that was open. A refusal is shown in the view, and not thrown. */
  async open(name: string, read: () => string | Promise<string>): Promise<void> {
    this.close();
    this.#show({ kind: 'reading', name });
    try {
      await this.#solving.start(async (signal) => this.#solve(name, await read(), signal));
    } catch (error) {
      this.close();
      this.#show({ kind: 'refused', name, reason: messageOf(error) });
    }
  }

  /** Keeps whatever has been shown so far. */
  stop(): void {
    this.#solving.stop();
    const file = this.#file;
    this.#show(file.kind === 'open' ? { ...file, searching: false, progress: undefined } : { kind: 'none' });
  }

  close(): void {
    this.#file = { kind: 'none' };
    this.#content = undefined;
    this.scroll({ first: 0, count: this.#inView.count });
    this.stop();
  }

  scroll(inView: { first: number; count: number }): void {
    this.#inView = inView;
    this.#page = this.#readPage();
    this.onChange();
  }

  setUnansweredOnly(unansweredOnly: boolean): void {
    this.#unansweredOnly = unansweredOnly;
    this.scroll({ first: 0, count: this.#inView.count });
  }

  #readPage(): Omit<FileView, 'file'> {
    const { first, count } = this.#inView;
    if (!this.#content) return { unansweredOnly: false, rowCount: 0, first, rows: [] };
    const { text, solved } = this.#content;
    const unansweredOnly = this.#unansweredOnly && solved.unanswered.length > 0;
    const rowCount = unansweredOnly ? solved.unanswered.length : solved.lines.length;
    const rows = Array.from({ length: Math.min(count, rowCount - first) }, (_, row) =>
      rowOf(text, solved, unansweredOnly ? solved.unanswered[first + row] : first + row),
    );
    return { unansweredOnly, rowCount, first, rows };
  }

  async #solve(name: string, text: string, signal: AbortSignal): Promise<void> {
    if (text.length > LIMITS.machineFileBytes) {
      throw new InputError(`It is larger than the limit of ${megabytes(LIMITS.machineFileBytes)}.`);
    }
    for (const limitMs of TIME_LIMITS_MS) {
      const solved = await this.#worker.run(
        'solveFile',
        { text, limitMs },
        { signal, onProgress: (progress) => this.#report(progress, limitMs) },
      );
      const searching = hasUnproved(solved) && limitMs !== LONGEST_MS;
      this.#content = { text, solved };
      this.#page = this.#readPage();
      this.#show({ kind: 'open', name, summary: solved.summary, searching });
      if (!searching) return;
    }
  }

  /** The time used is shown as a share of the longest search, and not of the one under way. */
  #report(progress: FileProgress, limitMs: number): void {
    const file = this.#file;
    if (file.kind !== 'reading' && file.kind !== 'open') return;
    const share = progress.share * (progress.kind === 'searching' ? limitMs / LONGEST_MS : 1);
    this.#show({ ...file, progress: { ...progress, share } });
  }

  #show(file: FileState): void {
    this.#file = file;
    this.onChange();
  }
}
