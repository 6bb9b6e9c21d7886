// Moves Python files and their reports between a class's store and a file that is sent.
import type { Marks } from '../../../shared/grading/student';
import type { Submission } from '../../../shared/grading/submission';
import { InputError } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import { Unreachable } from '../../storage/data-folder';
import { asChosen, workOf } from '../attempts';
import type { FileStore } from '../file-store';
import { type Program, programOf } from '../program';
import { tooMuchToSend, type Work } from './marking-files';

/** The same on two machines exactly when they grade the same files of a student's. */
export const gradedWork = (submission: Submission, marks: Marks): string =>
  programOf(submission, marks)?.key ?? workOf(asChosen(submission, marks));

/** `owned` has the hashes of each student's files, beside their name. */
export async function packWork(
  store: FileStore,
  owned: { name: string; hashes: string[] }[],
  programs: Program[],
  stamps: string[],
): Promise<Work> {
  const work: Work = { files: {}, reports: [] };
  let size = 0;
  for (const [hash, name] of new Map(owned.flatMap(({ name, hashes }) => hashes.map((hash) => [hash, name])))) {
    const bytes = await store.read(hash).catch((error: unknown) => {
      throw error instanceof InputError && !(error instanceof Unreachable)
        ? new InputError(`The work of ${name} cannot be sent. ${error.message}`)
        : error;
    });
    work.files[hash] = Buffer.from(bytes).toString('base64');
    size += work.files[hash].length;
    if (size > LIMITS.markingFileBytes) throw tooMuchToSend();
  }
  for (const program of programs) {
    const found = await store.readReport(program, stamps);
    if (found) work.reports.push({ key: program.key, ...found });
  }
  return work;
}

/** It changes no grade, since a report that the store has already is left as it is. */
export async function unpackWork(store: FileStore, { files, reports }: Work): Promise<void> {
  for (const text of Object.values(files)) await store.keep(Buffer.from(text, 'base64'));
  for (const { key, stamp, report } of reports) {
    const program = { key, hash: key.split('.')[0] };
    if (!(await store.readReport(program, [stamp]))) await store.saveReport(program, stamp, report);
  }
}

/** The files that marks name. They may be of an attempt that is no longer graded. */
export function hashesIn({ fix, notes = [] }: Marks): string[] {
  return [...(fix ? [fix.hash, fix.from] : []), ...notes.flatMap(({ hash }) => hash ?? [])];
}
