import { splitLines } from '../../../shared/text/lines';
import { canEncode, decodeText, encodeText, type Encoding } from '../../system/text-encoding';

const WIDTH = 100;
/** Whatever Python, an editor or a terminal might take for the end of a line. */
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const INVISIBLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const PLAIN_FORMS: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '×': 'x',
  '–': '-',
  '—': '-',
  '…': '...',
};

/**
 * The student's bytes, untouched, followed by `paragraphs` as comments in the file's own encoding and line ends.
 * They go last so that line numbers, a `#!` line and a coding declaration all stay as they were.
 */
export async function appendComments(bytes: Uint8Array, paragraphs: readonly string[]): Promise<Uint8Array> {
  const { text, encoding } = await decodeText(bytes);
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const canHold = repertoireOf(text, encoding);
  const lines = paragraphs
    .flatMap((paragraph) => paragraph.split(LINE_BREAK))
    .flatMap((line) => wrapped(inert(line, canHold)))
    .map((line) => `# ${line}`.trimEnd());
  // Two blank lines also keep every comment off lines 1 and 2, where one could declare a coding.
  const gap = lineEnd.repeat(/[\r\n]$/.test(text) ? 2 : 3);
  const padding = encoding.startsWith('utf-16') ? bytes.length % 2 : 0;
  return Buffer.concat([bytes, Buffer.alloc(padding, ' '), encodeText(gap + lines.join(lineEnd) + lineEnd, encoding)]);
}

function inert(line: string, canHold: (char: string) => boolean): string {
  const plain = [...line.replace(INVISIBLE, ' ')].map((char) => PLAIN_FORMS[char] ?? char);
  const held = plain.map((char) => (canHold(char) ? char : `<U${char.codePointAt(0)?.toString(16).toUpperCase()}>`));
  // If the file ends inside a string that was never closed, three quotes here would close it and start code.
  return held.join('').replace(/(["'])\1(?=\1)/g, '$1$1 ');
}

function wrapped(line: string): string[] {
  const indent = /^ */.exec(line)?.[0] ?? '';
  const lines = [indent];
  for (const word of line.slice(indent.length).split(/(?<= )/)) {
    const last = lines[lines.length - 1];
    if (last.length + word.length > WIDTH && last !== indent) lines.push(indent + word);
    else lines[lines.length - 1] = last + word;
  }
  return lines;
}

/** Which characters the file can take without reading differently, or not at all, to Python. */
function repertoireOf(text: string, encoding: Encoding): (char: string) => boolean {
  if (encoding.startsWith('utf-16')) return () => true;
  const declarations = splitLines(text.slice(0, 2000)).slice(0, 2);
  const declared = declarations.map((line) => /^\s*#.*?coding[:=][ \t]*([-\w.]+)/.exec(line)?.[1]).find(Boolean);
  if (encoding === 'utf-8' && /^utf[-_]?8/i.test(declared ?? 'utf-8')) return () => true;
  if (encoding === 'windows-1252' && /^(cp|windows-)1252$/i.test(declared ?? 'cp1252')) {
    return (char) => canEncode(char, encoding);
  }
  // In utf-7, hz and unicode_escape, these three begin sequences that can spell a line end.
  return (char) => /[ -}]/.test(char) && !'+\\'.includes(char);
}
