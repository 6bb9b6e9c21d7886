import { LIMITS } from '../../../shared/limits';
import { megabytes } from '../../../shared/text/megabytes';
import { type FileKind, kindByName, readContent } from '../../system/file-kind';
import { signersOf } from './signed-name';

export type PythonOrOther =
  /** `labWords` counts the lab's names in it. It only helps to choose among a student's files, and never scores. */
  { kind: 'python'; labWords: number; signers: string[] } | { kind: 'other'; reason: string };

const REASONS: Partial<Record<FileKind, string>> = {
  empty: 'It is empty.',
  binary: 'It is not a text file.',
  document: 'It is a Word or other word-processor file, not Python.',
  pdf: 'It is a PDF, not Python.',
  picture: 'It is a picture, not Python.',
  video: 'It is a video, not Python.',
  link: 'It is a link, not a file. Open it in a browser.',
  'typed text': 'It is text typed into the course site, not a Python file.',
  'web page': 'It is a web page, not Python.',
  notebook: 'It is a Jupyter notebook, not a Python file.',
  'compiled Python': 'It is compiled Python, without its source.',
  archive: 'It is an archive, but not a zip. Unpack it by hand.',
};
const UNDER_ANOTHER_NAME: typeof REASONS = {
  ...REASONS,
  document: 'It is a Word file or the like under another name, not Python.',
  pdf: 'It is a PDF under another name, not Python.',
};
const HANDED_OUT = /(^|_)(csplot|csgrid)( ?\(\d+\)|-[\da-f-]+)?\.py$/i;
const LAB_WORDS = [/all_?ones/i, /run\w{0,4}generations/i, /evolve/i, /rand\w{0,8}(bl|list)/i, /sqinput|csplot/, /2d/i];

const other = (reason: string): PythonOrOther => ({ kind: 'other', reason });

/** Why a file is not worth opening, if its name or size says so. */
export function reasonUnopened(name: string, size: number): string | undefined {
  const reason = REASONS[size === 0 ? 'empty' : (kindByName(name) ?? 'text')];
  if (reason) return reason;
  const limit = kindByName(name) === 'profile' ? LIMITS.profileFileBytes : LIMITS.pythonFileBytes;
  return size > limit ? `It is past the limit of ${megabytes(limit)} for a file.` : undefined;
}

export async function pythonOrOther(name: string, bytes: Uint8Array): Promise<PythonOrOther> {
  const { kind, text } = await readContent(bytes);
  const reason = UNDER_ANOTHER_NAME[kind];
  if (reason) return other(reason);
  if (HANDED_OUT.test(name) && !/^def[ \t]+(all_?ones|runGenerations|evolve)/im.test(text)) {
    return other('It is the drawing library that was handed out, not the student’s work.');
  }
  const isPython = kindByName(name) === 'python' || /^def[ \t]+\w+[ \t]*\(/m.test(text);
  if (!isPython) return other('It is not Python.');
  return { kind: 'python', labWords: LAB_WORDS.filter((word) => word.test(text)).length, signers: signersOf(text) };
}
