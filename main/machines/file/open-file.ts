import { InputError, messageOf } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import type { FileProgress } from '../../../shared/machines/file-progress';
import type { FileRow, FileView } from '../../../shared/machines/file-view';
import { megabytes } from '../../../shared/text/megabytes';
import { JobWorker } from '../../jobs/job-worker';
import type { MachineJobs } from '../jobs';
import { FILE_TIME_LIMIT_SECONDS } from '../solve-file';
import { hasUnproved, rowOf, type SolvedFile } from './solved-file';

const LONGEST_MS = FILE_TIME_LIMIT_SECONDS * 1000;
/** The table is shown as soon as the quick machines are solved, and again after each longer search. */
const TIME_LIMITS_MS = [0, 3000, LONGEST_MS];

/** The file of machines that the window has open. */
export class OpenFile {
  readonly #worker = new JobWorker<MachineJobs>('machines');
  #view: FileView = { kind: 'none' };
  #content: { text: string; solved: SolvedFile } | undefined;
  #edition = 0;
  #wanted = new AbortController();

  constructor(private readonly onChange: (view: FileView) => void) {}

  get view(): FileView {
    return this.#view;
  }

  /** Takes the place of the file that was open. A refusal is shown in the view, and not thrown. */
  async open(name: string, read: () => string | Promise<string>): Promise<void> {
    this.close();
    const { signal } = this.#wanted;
    this.#show({ kind: 'reading', name });
    try {
      await this.#solve(name, await read(), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#content = undefined;
      this.#show({ kind: 'refused', name, reason: messageOf(error) });
    }
  }

  /** Keeps whatever has been shown so far. */
  stop(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
    const view = this.#view;
    this.#show(view.kind === 'open' ? { ...view, searching: false, progress: undefined } : { kind: 'none' });
  }

  close(): void {
    this.#view = { kind: 'none' };
    this.#content = undefined;
    this.stop();
  }

  rows(first: number, count: number, unansweredOnly: boolean): FileRow[] {
    if (!this.#content) return [];
    const { text, solved } = this.#content;
    const length = unansweredOnly ? solved.unanswered.length : solved.lines.length;
    return Array.from({ length: Math.min(count, length - first) }, (_, row) =>
      rowOf(text, solved, unansweredOnly ? solved.unanswered[first + row] : first + row),
    );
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
      this.#show({ kind: 'open', name, edition: ++this.#edition, summary: solved.summary, searching });
      if (!searching) return;
    }
  }

  /** The time used is shown as a share of the longest search, and not of the one under way. */
  #report(progress: FileProgress, limitMs: number): void {
    const view = this.#view;
    if (view.kind !== 'reading' && view.kind !== 'open') return;
    const share = progress.share * (progress.kind === 'searching' ? limitMs / LONGEST_MS : 1);
    this.#show({ ...view, progress: { ...progress, share } });
  }

  #show(view: FileView): void {
    this.#view = view;
    this.onChange(view);
  }
}
