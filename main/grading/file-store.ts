import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { ReportSchema, type Report } from '../../shared/checks/report';
import { InputError } from '../../shared/input-error';
import { causeOf } from '../system/cause';
import { writeWhole } from '../system/write-file';

export const sha256 = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');

const StoredReportSchema = v.object({ version: v.literal(1), report: ReportSchema });

/**
 * A class's Python files and their reports, each under the hash of the file. So a newer zip or a restart finds
 * what is already checked, identical files are checked once, and no student chooses a name on disk.
 */
export class FileStore {
  constructor(readonly folder: string) {}

  async keep(bytes: Uint8Array): Promise<string> {
    const hash = sha256(bytes);
    await this.read(hash).catch(() => this.#write(`${hash}.py`, bytes));
    return hash;
  }

  async read(hash: string): Promise<Uint8Array> {
    const bytes = await readFile(join(this.folder, `${hash}.py`)).catch(() => undefined);
    if (bytes && sha256(bytes) === hash) return bytes;
    throw new InputError('The saved copy of a student’s file is missing or damaged. Grade the zip again to mend it.');
  }

  saveReport(hash: string, report: Report): Promise<void> {
    return this.#write(`${hash}.json`, JSON.stringify({ version: 1, report }));
  }

  /** Nothing if there is none, or if it cannot be read: the file is then simply checked again. */
  async readReport(hash: string): Promise<Report | undefined> {
    try {
      return v.parse(StoredReportSchema, JSON.parse(await readFile(join(this.folder, `${hash}.json`), 'utf8'))).report;
    } catch {
      return undefined;
    }
  }

  /** Moves every file into another store on the same disk. */
  async moveInto(other: FileStore): Promise<void> {
    try {
      await mkdir(other.folder, { recursive: true });
      for (const name of await readdir(this.folder).catch(() => [])) {
        await rename(join(this.folder, name), join(other.folder, name));
      }
    } catch (error) {
      throw other.#refusal(error);
    }
  }

  async delete(): Promise<void> {
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Deletes all but these files and their reports. */
  async keepOnly(hashes: ReadonlySet<string>): Promise<void> {
    for (const name of await readdir(this.folder).catch(() => [])) {
      if (!hashes.has(name.replace(/\.(py|json)$/, ''))) await rm(join(this.folder, name), { force: true });
    }
  }

  async #write(name: string, data: Uint8Array | string): Promise<void> {
    try {
      // Not flushed: what a power cut spoils is noticed on reading, and can be made again from the zip.
      await writeWhole(join(this.folder, name), data, { durable: false });
    } catch (error) {
      throw this.#refusal(error);
    }
  }

  #refusal(error: unknown): StoreError {
    return new StoreError(`Nothing can be saved in ${this.folder}, because ${causeOf(error)}.`);
  }
}

/** The disk's trouble, as opposed to a student's file's. */
export class StoreError extends InputError {}
