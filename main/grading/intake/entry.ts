import { InputError } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import { megabytes } from '../../../shared/text/megabytes';
import { grouped } from '../../../shared/text/plural';

/** One file of a zip or a folder, not yet read. */
export interface Entry {
  segments: string[];
  size: number;
  /** Links, pipes and devices are listed and never opened. */
  regular: boolean;
  read(): Promise<Uint8Array>;
}

const CLUTTER_FOLDER = /^(__MACOSX|__pycache__|\.git|\.idea|\.vscode|\.ipynb_checkpoints|\.venv|site-packages)$/;
const CLUTTER_FILE = /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/is;

export const isClutterFolder = (name: string): boolean => CLUTTER_FOLDER.test(name);

/** What an operating system or an editor left behind, and no student handed in. */
export function isClutter(segments: readonly string[]): boolean {
  return segments.slice(0, -1).some(isClutterFolder) || CLUTTER_FILE.test(segments.at(-1) ?? '');
}

/** Running totals, held to a class's limits. */
export class Allowance {
  #files = 0;
  #bytes = 0;

  /** Takes all of `entries` or, past a limit, none of them. `holder` is named in the refusal. */
  spend(entries: readonly Entry[], holder: string): void {
    const files = this.#files + entries.length;
    const bytes = entries.reduce((sum, { size }) => sum + size, this.#bytes);
    if (files > LIMITS.classFiles) throw tooManyFiles(holder);
    if (bytes > LIMITS.classUnpackedBytes) {
      throw new InputError(
        `${holder} is past the limit of ${megabytes(LIMITS.classUnpackedBytes)} unpacked for a class.`,
      );
    }
    this.#files = files;
    this.#bytes = bytes;
  }
}

/** Folders and clutter do not count as files, but listing them must still end soon. */
export const MOST_LISTED = 10 * LIMITS.classFiles;

export function tooManyFiles(holder: string): InputError {
  return new InputError(`${holder} is past the limit of ${grouped(LIMITS.classFiles)} files for a class.`);
}

/** A name made safe to print: control characters could move a terminal's cursor or reverse a line. */
export function printable(name: string): string {
  return name.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
