import * as v from 'valibot';
import { decodeText, splitLines } from '../../shared/text/decode';

/** A student's file, with all that it takes to write the same bytes back. */
export const CodeFileSchema = v.object({
  /** With its own line ends. */
  text: v.string(),
  encoding: v.picklist(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252']),
  hasMark: v.boolean(),
});
export type CodeFile = v.InferOutput<typeof CodeFileSchema>;

const MARKS = /^(efbbbf|fffe|feff)/;

export function codeFileOf(bytes: Uint8Array): CodeFile {
  return { ...decodeText(bytes), hasMark: MARKS.test(Buffer.from(bytes.subarray(0, 3)).toString('hex')) };
}

export const editorText = ({ text }: CodeFile): string => splitLines(text).join('\n');

/** The file with the editor's text in it, and the kind of line end that it had. */
export function withText(file: CodeFile, text: string): CodeFile {
  return { ...file, text: splitLines(text).join(/\r\n|\r|\n/.exec(file.text)?.[0] ?? '\n') };
}

function windows1252(text: string): Uint8Array | undefined {
  const alphabet = decodeText(Uint8Array.from({ length: 255 }, (_, index) => index + 1)).text;
  const bytes = Array.from(text, (character) => alphabet.indexOf(character) + 1);
  return bytes.includes(0) ? undefined : Uint8Array.from(bytes);
}

/** In the file's own encoding, or in UTF-8 once it has a character that Windows-1252 lacks. */
export function bytesOf({ text, encoding, hasMark }: CodeFile): Uint8Array {
  if (encoding === 'windows-1252') return windows1252(text) ?? Buffer.from(text);
  const marked = hasMark ? `\ufeff${text}` : text;
  if (encoding === 'utf-8') return Buffer.from(marked);
  const bytes = Buffer.from(marked, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}
