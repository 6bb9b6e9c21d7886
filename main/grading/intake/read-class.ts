import { basename, resolve } from 'node:path';
import type { HandedFile, OtherFile, PythonFile, Submission } from '../../../shared/grading/submission';
import { InputError } from '../../../shared/input-error';
import { printable } from './entry';
import { findOwners, type OwnedFile } from './owners';
import { isZipName, unpack, type FoundFile, type UnpackOptions } from './unpack';

/** A zip or folder, sorted by student. Every file of it is in one of the two lists. */
export interface Intake {
  sourceName: string;
  submissions: Submission[];
  strays: OtherFile[];
}

export async function readClass(
  source: string,
  options: UnpackOptions & { fileName: string; knownIds?: string[] },
): Promise<Intake> {
  const sourceName = printable(basename(resolve(source)));
  const files = await unpack(source, options);
  const { owned, strays } = findOwners(
    files,
    { rootName: sourceName, fileName: options.fileName },
    new Set(options.knownIds),
  );
  refuseIfEmpty(sourceName, files, owned);

  const byStudent = new Map<string, OwnedFile[]>();
  for (const each of owned) {
    const key = `${each.label.origin}:${each.label.id || each.label.name}`;
    byStudent
      .set(key, byStudent.get(key) ?? [])
      .get(key)
      ?.push(each);
  }
  return {
    sourceName,
    submissions: [...byStudent].map(([key, theirs]) => submissionOf(key, theirs, options.fileName)),
    strays: strays.map((file) => ({
      kind: 'other',
      path: file.segments.join('/'),
      name: file.segments[file.segments.length - 1],
      reason: `Its name is no student’s. ${file.kind === 'other' ? file.reason : ''}`.trim(),
    })),
  };
}

function refuseIfEmpty(sourceName: string, files: FoundFile[], owned: OwnedFile[]): void {
  if (owned.some(({ file, label }) => file.kind === 'python' || label.origin !== 'plain')) return;
  const [first] = files;
  const example = first?.kind === 'other' ? ` ${first.segments.join('/')}: ${first.reason}` : '';
  throw new InputError(`${sourceName} holds no submissions: there is no Python file in it.${example}`);
}

function submissionOf(key: string, theirs: OwnedFile[], fileName: string): Submission {
  const ranked = theirs.toSorted((a, b) => likeliestFirst(a, b, fileName));
  const { origin, name, id } = ranked[0].label;
  const files = ranked.map(handedFile);
  const doubts = [];
  if (ranked[0].guessed) {
    doubts.push('The file’s name can be read in more than one way. Make sure that the user id is right.');
  }
  if (ranked[0].isNameless) doubts.push('Neither the file’s name nor a “# Name:” line in it says whose it is.');
  const rivals = new Set(ranked.flatMap(({ file }) => (isLabWork(file) ? [file.hash] : [])));
  if (rivals.size > 1) doubts.push(`${rivals.size} different files look like this lab, and only one is graded.`);
  const late = theirs.some(({ label }) => label.late);
  return {
    key,
    origin,
    name: name || id,
    userId: origin === 'anonymous' ? '' : id,
    late,
    files,
    doubts,
    ...(ranked[0].isNameless && { nameless: true }),
  };
}

function isLabWork(file: FoundFile): file is FoundFile & { kind: 'python' } {
  return file.kind === 'python' && file.labWords >= 2;
}

/** What Canvas or a browser adds when a name is taken, which says nothing of which came later. */
const CLASH_MARKS = /( ?\(\d+\)|-[\da-f-]+)*(?=\.py$)/i;
const unmarked = (name: string): string => name.replace(CLASH_MARKS, '').toLowerCase();

function likeliestFirst(a: OwnedFile, b: OwnedFile, fileName: string): number {
  const merits = (owned: OwnedFile): number[] => [
    Number(owned.file.kind === 'python'),
    Number(isLabWork(owned.file)),
    Number(unmarked(ownName(owned)) === unmarked(fileName)),
    Number(/\.py$/i.test(ownName(owned))),
    Number(owned.label.attachmentId),
    -owned.file.segments.length,
    owned.file.kind === 'python' ? owned.file.labWords : 0,
  ];
  const [ofA, ofB] = [merits(a), merits(b)];
  return ofB.map((merit, at) => merit - ofA[at]).find(Boolean) ?? 0;
}

function ownName({ file: { segments }, label, level }: OwnedFile): string {
  return (level === segments.length - 1 && label.file) || segments[segments.length - 1];
}

function handedFile(owned: OwnedFile): HandedFile {
  const { file } = owned;
  const place = { path: file.segments.join('/'), name: ownName(owned) };
  if (file.kind === 'other') return { kind: 'other', ...place, reason: file.reason };
  return { kind: 'python', ...place, hash: file.hash, returnAs: returnPlace(owned) };
}

/** A course site shows feedback under the upload's own name, so what was uploaded as a zip has to stay one. */
function returnPlace({ file, label, level }: OwnedFile): PythonFile['returnAs'] {
  const segments = file.segments.slice(level).map((name) => name.replace(/\.lightson$/i, '.py'));
  const isCanvas = label.origin === 'canvas' || label.origin === 'anonymous';
  const zipAt = isCanvas && segments.length > 1 ? 0 : segments.slice(0, -1).findIndex(isZipName);
  if (zipAt < 0) return { entry: segments.join('/') };
  const entry = segments.slice(0, zipAt + 1).join('/');
  return { entry: isZipName(entry) ? entry : `${entry}.zip`, inner: segments.slice(zipAt + 1).join('/') };
}
