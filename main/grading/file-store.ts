import { createHash } from 'node:crypto';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { ReportSchema, type Report } from '../../shared/checks/report';
import { InputError } from '../../shared/input-error';
import type { FindModule } from '../python/source/student-files';
import { type DataFolder, Unreachable } from '../storage/data-folder';
import { causeOf, errorCode } from '../system/cause';
import { writeWhole } from '../system/write-file';
import { FIRST_STAMP, partsOf } from './stamp';

export const sha256 = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');

const { lab, concerns, unscored } = ReportSchema.entries;
const StoredReportSchema = v.variant('version', [
  v.object({
    version: v.literal(1),
    report: v.object({
      ...ReportSchema.entries,
      lab: v.optional(lab, 'lights-on'),
      concerns: v.optional(concerns, []),
      unscored: v.optional(unscored, {}),
    }),
  }),
  v.object({ version: v.literal(2), revision: v.number(), course: v.string(), report: ReportSchema }),
]);

/** Of a `Program`. Release 1.0.0 knew nothing of a student's other files. */
type Reported = { key: string; hash: string };
const reportName = ({ key, hash }: Reported, stamp: string): string =>
  stamp === FIRST_STAMP ? `${hash}.json` : `${key}.${stamp}.json`;

/**
 * A class's Python files and their reports, each under the hash of the file. So a newer zip or a restart finds
 * what is already checked, identical files are checked once, and no student chooses a name on disk. A report is never
 * replaced by one with another stamp. Nothing is deleted but the whole store, since an undo, or another machine that
 * has the class open, may need any of it.
 */
export class FileStore {
  constructor(
    readonly folder: string,
    /** The data folder, for a store that is in it. An outage is then thrown as `Unreachable`. */
    private readonly within?: DataFolder,
  ) {}

  async keep(bytes: Uint8Array): Promise<string> {
    const hash = sha256(bytes);
    await this.read(hash).catch(() => this.#write(`${hash}.py`, bytes));
    return hash;
  }

  async read(hash: string): Promise<Uint8Array> {
    const bytes = await this.#read(`${hash}.py`).catch((error: unknown) => {
      if (error instanceof Unreachable) throw error;
      if (errorCode(error) === 'ENOENT') return undefined;
      throw new InputError(`The saved copy of a student’s file cannot be read, because ${causeOf(error)}.`);
    });
    if (bytes && sha256(bytes) === hash) return bytes;
    throw new DamagedFile('The saved copy of a student’s file is missing or damaged. Grade the zip again to mend it.');
  }

  saveReport(program: Reported, stamp: string, report: Report): Promise<void> {
    return this.#write(reportName(program, stamp), JSON.stringify({ version: 2, ...partsOf(stamp), report }));
  }

  /** The first that there is with one of these stamps. One that is spoilt is passed over, to be made again. */
  async readReport(
    program: Reported,
    stamps: readonly string[],
  ): Promise<{ report: Report; stamp: string } | undefined> {
    for (const stamp of stamps) {
      try {
        const text = String(await this.#read(reportName(program, stamp)));
        return { report: v.parse(StoredReportSchema, JSON.parse(text)).report, stamp };
      } catch (error) {
        if (error instanceof Unreachable) throw error;
      }
    }
    return undefined;
  }

  /** For finding the files that a program imports. */
  finderOf(modules: ReadonlyMap<string, string>): FindModule {
    return async (name) => {
      const hash = modules.get(name);
      return hash === undefined ? undefined : this.read(hash);
    };
  }

  async copyInto(other: FileStore): Promise<void> {
    for (const name of await readdir(this.folder).catch(() => [])) await other.keep(await this.#read(name));
  }

  async delete(): Promise<void> {
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  #read(name: string): Promise<Buffer> {
    const read = (): Promise<Buffer> => readFile(join(this.folder, name));
    return this.within?.attempt(read) ?? read();
  }

  async #write(name: string, data: Uint8Array | string): Promise<void> {
    // Not flushed: what a power cut spoils is noticed on reading, and can be made again from the zip.
    const write = [join(this.folder, name), data, { durable: false }] as const;
    await (this.within?.write(...write) ?? writeWhole(...write)).catch((error: unknown) => {
      if (error instanceof Unreachable) throw error;
      throw new StoreError(`Nothing can be saved in ${this.folder}, because ${causeOf(error)}.`);
    });
  }
}

/** One stored file is gone, or is not what was stored. The others may be whole. */
export class DamagedFile extends InputError {}

/** The disk's trouble, as opposed to a student's file's. */
export class StoreError extends InputError {}
