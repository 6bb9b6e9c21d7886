import { LIMITS } from '../../../shared/limits';
import { decodeText } from '../../../shared/text/decode';
import { megabytes } from '../../../shared/text/megabytes';

export type FileKind =
  /** `labWords` counts the lab's names in it. It only helps to choose among a student's files, and never scores. */
  { kind: 'python'; labWords: number } | { kind: 'other'; reason: string };

const ENDINGS: [RegExp, string][] = [
  [/\.(docx?|odt|rtf|pages)$/i, 'It is a Word or other word-processor file, not Python.'],
  [/\.pdf$/i, 'It is a PDF, not Python.'],
  [/\.(png|jpe?g|gif|heic|webp|bmp|tiff?)$/i, 'It is a picture, not Python.'],
  [/\.(mp4|mov|webm|mkv|avi)$/i, 'It is a video, not Python.'],
  [/(^|_)link\.html$|\.(url|webloc|lnk)$/i, 'It is a link, not a file. Open it in a browser.'],
  [/(^|_)(online)?text\.html$/i, 'It is text typed into the course site, not a Python file.'],
  [/\.html?$/i, 'It is a web page, not Python.'],
  [/\.ipynb$/i, 'It is a Jupyter notebook, not a Python file.'],
  [/\.pyc$/i, 'It is compiled Python, without its source.'],
  [/\.(rar|7z|tar|t?gz|xz|bz2)$/i, 'It is an archive, but not a zip. Unpack it by hand.'],
];
const HANDED_OUT = /(^|_)(csplot|csgrid)( ?\(\d+\)|-[\da-f-]+)?\.py$/i;
const LAB_WORDS = [/all_?ones/i, /run\w{0,4}generations/i, /evolve/i, /rand\w{0,8}(bl|list)/i, /sqinput|csplot/, /2d/i];

const other = (reason: string): FileKind => ({ kind: 'other', reason });

/** Why a file is not worth opening, if its name or size says so. */
export function reasonUnopened(name: string, size: number): string | undefined {
  if (size === 0) return 'It is empty.';
  const known = ENDINGS.find(([ending]) => ending.test(name));
  if (known) return known[1];
  if (size > LIMITS.pythonFileBytes) return `It is past the limit of ${megabytes(LIMITS.pythonFileBytes)} for a file.`;
  return undefined;
}

/** Goes by the bytes, since Python gets saved as `.txt` and Word files get renamed `.py`. */
export function kindOf(name: string, bytes: Uint8Array): FileKind {
  const { text } = decodeText(bytes);
  if (text.trim() === '') return other('It is empty.');
  if (text.startsWith('%PDF-')) return other('It is a PDF under another name, not Python.');
  if (/^(PK\W\W|\{\\rtf|ÐÏ)/.test(text)) return other('It is a Word file or the like under another name, not Python.');
  if (text.slice(0, 1000).includes('\0')) return other('It is not a text file.');
  if (HANDED_OUT.test(name) && !/^def[ \t]+(all_?ones|runGenerations|evolve)/im.test(text)) {
    return other('It is the drawing library that was handed out, not the student’s work.');
  }
  const isPython = /\.pyw?$/i.test(name) || /^def[ \t]+\w+[ \t]*\(/m.test(text);
  if (!isPython) return other('It is not Python.');
  return { kind: 'python', labWords: LAB_WORDS.filter((word) => word.test(text)).length };
}
