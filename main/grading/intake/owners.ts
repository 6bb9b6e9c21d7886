import { saysNothing } from './signed-name';
import { labelsOf, plainLabel, type Label } from './submission-name';
import type { FoundFile } from './unpack';

/** A file with the student it belongs to. */
export interface OwnedFile {
  file: FoundFile;
  label: Label;
  /** Which of the file's path segments the label was read from. */
  level: number;
  /** The name could be read in more ways than one, and no gradebook settled it. */
  guessed: boolean;
  /** Its name says nothing, and it is signed by nobody. */
  isNameless?: boolean;
}

export interface Ownership {
  owned: OwnedFile[];
  /** Files that are nobody's, such as a teacher's own notes. */
  strays: FoundFile[];
}

interface Naming {
  /** The zip's or folder's own name. */
  rootName: string;
  /** What the course tells students to call their file. */
  fileName: string;
}

/** Works out whose each file is. `knownIds` are the gradebook's. */
export function findOwners(files: FoundFile[], naming: Naming, knownIds: ReadonlySet<string>): Ownership {
  const wrapper = wrapperOf(files);
  const labelled = labelledByCourseSite(files, wrapper.length, knownIds);
  const named = new Set(labelled.map(({ file }) => file));
  const rest = files.filter((file) => !named.has(file));
  const inWrapper = (file: FoundFile): boolean => wrapper.every((segment, at) => file.segments[at] === segment);

  const plain = rest.filter(inWrapper).map((file) => labelledByPerson(file, wrapper, naming));
  // Beside a course site's files, or beside students' folders, a loose file that is not Python is nobody's work.
  const hasPython = new Set(plain.filter(({ file }) => file.kind === 'python').map(({ label }) => label.name));
  const isLoose = ({ file }: OwnedFile): boolean => file.segments.length === wrapper.length + 1;
  const isFlat = labelled.length === 0 && plain.filter(isLoose).length * 2 > plain.length;
  const isWork = (owned: OwnedFile): boolean => {
    if (hasPython.has(owned.label.name)) return true;
    if (labelled.length > 0) return false;
    return (
      !isLoose(owned) ||
      /\.(py|zip|lightson)$/i.test(owned.label.file) ||
      (isFlat && !COURSE_PAPER.test(owned.label.file))
    );
  };

  const owned = [...labelled, ...bySignature(plain.filter(isWork), naming.fileName)];
  const taken = new Set(owned.map(({ file }) => file));
  return { owned, strays: files.filter((file) => !taken.has(file)) };
}

/** Where the name of a file, or of its folder, says nothing, it belongs to whoever has signed it: two, for a pair. */
function bySignature(plain: OwnedFile[], fileName: string): OwnedFile[] {
  const topOf = ({ file, level }: OwnedFile): string => file.segments[level];
  const signed = new Map<string, string[]>();
  for (const owned of plain) {
    const signers =
      owned.file.kind === 'python' ? owned.file.signers.filter((name) => !saysNothing(name, fileName)) : [];
    if (signers.length > 0 && !signed.has(topOf(owned))) signed.set(topOf(owned), signers);
  }
  const isUnnamed = (owned: OwnedFile): boolean =>
    saysNothing(plainLabel(topOf(owned), owned.label.file === '', fileName).name, fileName);
  const areSeveral = new Set(plain.filter(isUnnamed).map(topOf)).size > 1;
  return plain.flatMap((owned) => {
    if (!isUnnamed(owned)) return [owned];
    const signers = signed.get(topOf(owned));
    if (signers) return signers.map((name) => ({ ...owned, label: { ...owned.label, name } }));
    if (owned.label.file === '' && NUMBERED_STUDENT.test(owned.label.name)) return [owned];
    // It has been named after the folder around it, which is no student's if others have their files there too.
    return [{ ...owned, isNameless: areSeveral || signed.size > 0 || saysNothing(owned.label.name, fileName) }];
  });
}

/** A folder of this name was numbered on purpose. A file of this name may be a profile that nobody named. */
const NUMBERED_STUDENT = /^student[ _-]?\d+$/i;

const COURSE_PAPER = /^(\.|(read.?me|notes|index|rubric|csplot)\b)|\.(csv|tsv|xlsx?|json)$/i;

/** The folders around the whole class, which packing a folder again adds. Loose papers beside them do not count. */
function wrapperOf(files: FoundFile[]): string[] {
  const isPaper = ({ kind, segments }: FoundFile, depth: number): boolean =>
    kind === 'other' && segments.length === depth + 1 && labelsOf(segments[depth]).length === 0;
  const wrapper: string[] = [];
  for (let inside = files; ;) {
    const depth = wrapper.length;
    inside = inside.filter((file) => !isPaper(file, depth));
    const folder = inside[0]?.segments[depth];
    const wrapsAll = inside.every(({ segments }) => segments.length > depth + 1 && segments[depth] === folder);
    if (folder === undefined || !wrapsAll) return wrapper;
    // In a class of one, the student's own folder holds everything too.
    const namedBelow = inside.some(({ segments }) => segments.slice(depth + 1).some((s) => labelsOf(s).length > 0));
    if (labelsOf(folder).length > 0 && !namedBelow) return wrapper;
    wrapper.push(folder);
  }
}

function labelledByCourseSite(files: FoundFile[], depth: number, knownIds: ReadonlySet<string>): OwnedFile[] {
  const candidates = files.flatMap((file) => {
    const level = file.segments.findIndex((segment, at) => at >= depth && labelsOf(segment).length > 0);
    return level < 0 ? [] : [{ file, level, readings: labelsOf(file.segments[level]) }];
  });
  const plainly = candidates.filter(({ readings }) => readings.length === 1).map(({ readings }) => readings[0]);
  const oddness = oddnessBeside(plainly);
  const isNumbering = numbersName(candidates.flatMap(({ readings }) => readings));
  const owned = candidates.map(({ file, level, readings: all }) => {
    const readings = all.filter((label, at) => at === all.length - 1 || !isNumbering(label));
    const known = readings.filter(({ id }) => knownIds.has(id));
    const likely = (known.length > 0 ? known : readings).toSorted(
      (a, b) => oddness(a) - oddness(b) || Number(hasTinyId(a)) - Number(hasTinyId(b)),
    );
    return { file, level, label: likely[0], guessed: likely.length > 1 };
  });

  return withoutLookalikes(owned, depth, files.length);
}

/** Whether a reading takes a group's number for a user id. Beside `lab_2`, the name in `lab_1_…` is `lab_1`. */
function numbersName(labels: Label[]): (label: Label) => boolean {
  const idsByName = new Map<string, Set<string>>();
  for (const { name, id } of labels) idsByName.set(name, (idsByName.get(name) ?? new Set()).add(id));
  return ({ name, id }) => id.length <= 3 && (idsByName.get(name)?.size ?? 0) > 1;
}

/** A site's first hundred users are seldom its students. */
const hasTinyId = ({ id }: Label): boolean => id.length <= 2;

/** People put numbers in file names too: `ada_2024_10_lab.py`, `ada/hw_3_1_final.py`. */
function withoutLookalikes(owned: OwnedFile[], depth: number, fileCount: number): OwnedFile[] {
  const namesById = new Map<string, Set<string>>();
  for (const { label } of owned) namesById.set(label.id, (namesById.get(label.id) ?? new Set()).add(label.name));
  // Two downloads may spell one student's name in two ways, but a whole class does not share an id.
  const isShared = (id: string): boolean => (namesById.get(id)?.size ?? 0) > Math.min(namesById.size, 2);
  // Below the class's top level, such a name is Canvas's only if it is the rule and not the exception.
  const isTheRule = owned.length * 2 > fileCount;
  return owned.filter(
    ({ label, level }) => label.origin !== 'canvas' || ((level === depth || isTheRule) && !isShared(label.id)),
  );
}

/** How far a reading's two ids are, in digits, from those of the rest of the class. */
function oddnessBeside(labels: Label[]): (label: Label) => number {
  const uploads = labels.filter(({ origin, attachmentId }) => origin === 'canvas' && attachmentId !== '');
  if (uploads.length === 0) return () => 0;
  const usual = (lengths: number[]): number => lengths.sort((a, b) => a - b)[lengths.length >> 1];
  const idLength = usual(uploads.map(({ id }) => id.length));
  const attachmentLength = usual(uploads.map(({ attachmentId }) => attachmentId.length));
  return ({ id, attachmentId }) =>
    Math.abs(id.length - idLength) + (attachmentId === '' ? 0 : Math.abs(attachmentId.length - attachmentLength));
}

function labelledByPerson(file: FoundFile, wrapper: string[], { rootName, fileName }: Naming): OwnedFile {
  const level = wrapper.length;
  const label = plainLabel(file.segments[level], file.segments.length > level + 1, fileName);
  // A file with just the course's name for it names nobody, so the folder around it must.
  const name =
    label.file !== '' && `${label.name}.py`.toLowerCase() === fileName.toLowerCase()
      ? plainLabel(wrapper.at(-1) ?? rootName, true, fileName).name
      : '';
  return { file, level, label: { ...label, name: name || label.name }, guessed: false };
}
