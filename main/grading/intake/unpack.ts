import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InputError, messageOf } from '../../../shared/input-error';
import { causeOf } from '../../system/cause';
import { kindByName } from '../../system/file-kind';
import { StoreError } from '../file-store';
import { Allowance, type Entry } from './entry';
import { pythonOrOther, reasonUnopened } from './python-or-other';
import { listFolder } from './folder';
import { workInProfile } from './profile-work';
import { labelsOf } from './submission-name';
import { openZip } from './zip';

export type FoundFile = { segments: string[] } & (
  { kind: 'python'; hash: string; labWords: number; signers: string[] } | { kind: 'other'; reason: string }
);

export interface UnpackOptions {
  /** Stores a Python file's bytes, and gives their hash. No name from the zip ever becomes a path on disk. */
  keep(bytes: Uint8Array): Promise<string>;
  /** Paths of our own that may lie inside a folder being graded. */
  skip?: readonly string[];
}

/** A student's zip, in Canvas's zip, in a zip that a teacher made of their folder, and one to spare. */
const DEEPEST_ZIP = 3;
const STUDENT_ZIP = { files: 500, megabytes: 100 };

export const isZipName = (name: string): boolean => kindByName(name) === 'zip';

/** Looks at every file of a zip or folder, and of the zips in it, holding one file at a time. */
export async function unpack(source: string, { keep, skip = [] }: UnpackOptions): Promise<FoundFile[]> {
  const allowance = new Allowance();

  async function lookThrough(entries: Entry[], label: string, depth: number): Promise<FoundFile[]> {
    if (depth > 0) refuseIfGreedy(entries, label);
    allowance.spend(entries, label);
    const found: FoundFile[] = [];
    for (const entry of entries.toSorted(byPath)) found.push(...(await lookAt(entry, depth)));
    return found;
  }

  async function lookInZip(zipSource: string | Uint8Array, label: string, depth: number): Promise<FoundFile[]> {
    const zip = await openZip(zipSource, label);
    return lookThrough(zip.entries, label, depth).finally(zip.close);
  }

  async function lookInProfile(segments: string[], bytes: Uint8Array): Promise<FoundFile> {
    const work = await workInProfile(bytes).catch(messageOf);
    if (typeof work === 'string') return { segments, kind: 'other', reason: work };
    const found = await pythonOrOther('profile.py', work.python);
    if (found.kind === 'other') return { segments, ...found };
    const signers = found.signers.length > 0 ? found.signers : [work.profileName];
    return { segments, ...found, signers, hash: await keep(work.python) };
  }

  async function lookAt({ segments, size, regular, read }: Entry, depth: number): Promise<FoundFile[]> {
    const name = segments[segments.length - 1];
    const listed = (reason: string): FoundFile[] => [{ segments, kind: 'other', reason }];
    if (!regular) return listed('It is a link to another place, not a file.');
    const isZip = isZipName(name) && size > 0;
    if (isZip && depth === DEEPEST_ZIP) return listed('It is a zip inside too many other zips.');
    const reason = isZip ? undefined : reasonUnopened(name, size);
    if (reason) return listed(reason);

    let bytes: Uint8Array;
    try {
      bytes = await read();
    } catch (error) {
      // Damage condemns the whole zip that holds it. A file in a folder fails alone.
      if (error instanceof InputError) throw error;
      return listed(`It cannot be read, because ${causeOf(error)}.`);
    }
    if (kindByName(name) === 'profile') return [await lookInProfile(segments, bytes)];
    if (!isZip) {
      const kind = await pythonOrOther(name, bytes);
      return [kind.kind === 'python' ? { segments, ...kind, hash: await keep(bytes) } : { segments, ...kind }];
    }
    try {
      const inner = await lookInZip(bytes, 'This zip', depth + 1);
      if (inner.length === 0) return listed('This zip is empty.');
      return inner.map((file) => ({ ...file, segments: [...segments, ...file.segments] }));
    } catch (error) {
      // One student's bad zip must not cost the class its grades.
      if (error instanceof InputError && !(error instanceof StoreError)) return listed(error.message);
      throw error;
    }
  }

  const label = basename(resolve(source));
  const stats = await stat(source).catch((error: unknown) => {
    throw new InputError(`${source} cannot be read, because ${causeOf(error)}.`);
  });
  if (stats.isDirectory()) return lookThrough(await listFolder(source, label, skip), label, 0);
  if (!stats.isFile()) throw new InputError(`${source} is neither a zip nor a folder.`);
  return lookInZip(source, label, 0);
}

/** One student's zip must not use up the limits that the whole class shares. A class's own zip may be inside too. */
function refuseIfGreedy(entries: Entry[], label: string): void {
  const named = entries.filter(({ segments }) => segments.some((segment) => labelsOf(segment).length > 0));
  const megabytes = entries.reduce((sum, { size }) => sum + size, 0) / 2 ** 20;
  const { files, megabytes: most } = STUDENT_ZIP;
  if (named.length * 2 > entries.length || (entries.length <= files && megabytes <= most)) return;
  throw new InputError(`${label} is past the limit of ${files} files and ${most} MB for one student.`);
}

function byPath(a: Entry, b: Entry): number {
  const [first, second] = [a.segments.join('/'), b.segments.join('/')];
  return first < second ? -1 : first > second ? 1 : 0;
}
