// The one place where people's files turn into text, and back. Files that the app makes for itself are plain UTF-8.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface DecodedText {
  /** Without its byte-order mark, and with its line ends as they were. */
  text: string;
  encoding: Encoding;
  hasMark: boolean;
}

/** What the detector may answer, by its own names. Given more to choose from, it misreads short files. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  cp1252: 'windows-1252',
};
const DETECTION = { includeEncodings: Object.keys(DETECTED), compatNames: false, maxBytes: 8 * 2 ** 20 };

export async function decodeText(bytes: Uint8Array): Promise<DecodedText> {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? unmarkedUtf16(bytes) ?? (await detect(bytes));
  // A file that has been through two programs may have two marks.
  return { text: legacyHookDecode(bytes, encoding).replace(/^\ufeff+/, ''), encoding, hasMark: marked !== null };
}

/** The detector takes a tenth of a second to start, so it is loaded at the first file that needs it. */
async function detect(bytes: Uint8Array): Promise<Encoding> {
  const { chardet } = await import('jschardet');
  // Without a line end after it, an accent that ends the file would pass for UTF-8 that was cut short.
  const ended = Buffer.concat([bytes, Buffer.from('\n')]);
  // It has no answer for what looks binary. Windows-1252 at least keeps every byte.
  return DETECTED[chardet.detect(ended, DETECTION).encoding ?? 'cp1252'];
}

/** The detector judges UTF-16 by its letters. It misses boards and machines, and is misled by one stray zero. */
function unmarkedUtf16([first, second]: Uint8Array): Encoding | undefined {
  if (first && second === 0) return 'utf-16le';
  return first === 0 && second ? 'utf-16be' : undefined;
}

const ENCODERS: Record<Encoding, (text: string) => Uint8Array> = {
  'utf-8': (text) => Buffer.from(text),
  'utf-16le': (text) => utf16fromStringLoose(text, 'uint8-le'),
  'utf-16be': (text) => utf16fromStringLoose(text, 'uint8-be'),
  'windows-1252': windows1252fromString,
};

/** Throws unless `canEncode`. */
export const encodeText = (text: string, encoding: Encoding): Uint8Array => ENCODERS[encoding](text);

export function canEncode(text: string, encoding: Encoding): boolean {
  try {
    encodeText(text, encoding);
    return true;
  } catch {
    return false;
  }
}
