// What kind of file this is: for opening it on the right screen, for taking in a class, and for the checks.
import { open, readdir, stat } from 'node:fs/promises';
import { LIMITS } from '../../shared/limits';
import { type DecodedText, decodeText } from './text-encoding';

const BY_NAME = {
  python: /\.pyw?$/i,
  zip: /\.zip$/i,
  profile: /\.lightson$/i,
  course: /\.lightscourse$/i,
  class: /\.lightsclass$/i,
  marking: /\.lights(part|marks|comments)$/i,
  gradebook: /\.xlsx$/i,
  document: /\.(docx?|odt|rtf|pages)$/i,
  pdf: /\.pdf$/i,
  picture: /\.(png|jpe?g|gif|heic|webp|bmp|tiff?)$/i,
  video: /\.(mp4|mov|webm|mkv|avi)$/i,
  link: /(^|_)link\.html$|\.(url|webloc|lnk)$/i,
  'typed text': /(^|_)(online)?text\.html$/i,
  'web page': /\.html?$/i,
  notebook: /\.ipynb$/i,
  'compiled Python': /\.pyc$/i,
  archive: /\.(rar|7z|tar|t?gz|xz|bz2)$/i,
};

/** Contents that cannot be a program, whatever the file is called. */
const NO_PROGRAM = {
  pdf: /^\s*%PDF/,
  // An office file is a zip, RTF, or the older kind that starts with these two letters.
  document: /^\s*(PK\p{Cc}|\{\\rtf|ÐÏ)/u,
  'web page': /^\s*<(!doctype|html|\?xml)/i,
  notebook: /^\s*\{\s*"(cells|metadata|nbformat|nbformat_minor)"/,
  // One stray zero does not make a text binary.
  binary: /^(?:[^\0]*\0){4}/,
};

const GRADEBOOK_LINES = [
  // The headings of Canvas's gradebook in any order, of its groups, and of Moodle's worksheet in English.
  /^(?=(.*[,;\t|])?[" ]*(student|last ?name)[" ]*([,;\t|]|$))(?=.*[,;\t|]).*\bID\b/u,
  /^(?=.*\bcanvas.user.id\b).*\bgroup.name\b/u,
  /^(?=.*\bIdentifier\b).*\bLast modified\b/u,
  // A worksheet's row in any language: a participant, and later the maximum, a word, and a dash or a date.
  /^"?[^\d\s"][^\d,;\t|\n]*\d+"?[,;\t|].*\d"?[,;\t|][ "]*[^\d\s,;|"][^\n]*?[,;\t|][ "]*('?-|[^"\n]*20\d\d)/u,
];

/** A program may quote any of these, so they say where a text belongs, and never that it is no program. */
const OUR_TEXTS = {
  profile: /"lights-on-profile"/,
  marking: /"lights-on-(part|marks|comments)"/,
  course: /"lights-on-course"/,
  rubric: /"lights-on-rubric"|^\s*\{\s*("version"\s*:\s*\d+\s*,\s*)?"(points|latePenalty)"\s*:/,
  // What an export of grades writes as results.json and results.csv.
  results: /^\s*\[\s*\{\s*"student"\s*:|^Student(.)ID\1Section\1Status\1Score\1"?Out of/,
  gradebook: new RegExp(GRADEBOOK_LINES.map(({ source }) => source).join('|'), 'imu'),
  // A bracket of lights and then a button or the targets. No board looks like that.
  machines: /\[[.#\s]*\]\s*[({]/,
};

export type NamedKind = keyof typeof BY_NAME;
export type ContentKind = keyof typeof NO_PROGRAM | 'empty' | 'text';
export type FileKind = NamedKind | ContentKind | keyof typeof OUR_TEXTS | 'folder';

const START_BYTES = 4096;

const firstMatch = <Kind extends string>(patterns: Record<Kind, RegExp>, text: string): Kind | undefined =>
  (Object.keys(patterns) as Kind[]).find((kind) => patterns[kind].test(text));

export const kindByName = (name: string): NamedKind | undefined => firstMatch(BY_NAME, name);

/** Goes by the bytes alone, since Python gets saved as `.txt` and Word files get renamed `.py`. */
export async function readContent(bytes: Uint8Array): Promise<DecodedText & { kind: ContentKind }> {
  const decoded = await decodeText(bytes);
  const { text } = decoded;
  return { ...decoded, kind: text.trim() === '' ? 'empty' : (firstMatch(NO_PROGRAM, text.slice(0, 2000)) ?? 'text') };
}

/** By its name or else its start. What cannot be read is `empty`, and whoever opens it says why. */
export async function kindOfFile(path: string): Promise<FileKind> {
  const found = await stat(path).catch(() => undefined);
  const named = found?.isDirectory() ? await kindOfFolder(path) : kindByName(path);
  if (named) return named;
  const start = found?.isFile() ? await startOf(path).catch(() => undefined) : undefined;
  if (!start) return 'empty';
  const { kind, text } = await readContent(start);
  if (kind !== 'text') return kind;
  // Part of a class has a course inside it.
  if (OUR_TEXTS.marking.test(text.slice(0, START_BYTES))) return 'marking';
  // JSON's fields come in any order, so a course's format may stand last.
  return OUR_TEXTS.course.test(text) ? 'course' : (firstMatch(OUR_TEXTS, text.slice(0, START_BYTES)) ?? kind);
}

async function kindOfFolder(path: string): Promise<FileKind> {
  const names = await readdir(path).catch(() => []);
  return names.some((name) => kindByName(name) === 'class') ? 'class' : 'folder';
}

async function startOf(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const length = /\.json$/i.test(path) ? LIMITS.courseFileBytes : START_BYTES;
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length));
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
