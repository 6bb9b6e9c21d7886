import * as v from 'valibot';
import { splitLines } from '../../shared/text/lines';
import { canEncode, encodeText, ENCODINGS } from '../system/text-encoding';

/** A student's file, with all that it takes to write the same bytes back. */
export const CodeFileSchema = v.object({
  /** With its own line ends. */
  text: v.string(),
  encoding: v.picklist(ENCODINGS),
  hasMark: v.boolean(),
});
export type CodeFile = v.InferOutput<typeof CodeFileSchema>;

export const editorText = ({ text }: CodeFile): string => splitLines(text).join('\n');

/** The file with the editor's text in it, and the kind of line end that it had. */
export function withText(file: CodeFile, text: string): CodeFile {
  return { ...file, text: splitLines(text).join(/\r\n|\r|\n/.exec(file.text)?.[0] ?? '\n') };
}

/** In the file's own encoding, or in UTF-8 once it has a character that Windows-1252 lacks. */
export function bytesOf({ text, encoding, hasMark }: CodeFile): Uint8Array {
  if (encoding === 'windows-1252') return encodeText(text, canEncode(text, encoding) ? encoding : 'utf-8');
  return encodeText(hasMark ? `\ufeff${text}` : text, encoding);
}
