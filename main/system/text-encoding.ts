// The one place where people's files turn into text, and back. Files that the app makes for itself are plain UTF-8.
import { isAscii } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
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

/** Given more to choose from, the detector misreads short files. */
const DETECTION = { includeEncodings: ['ascii', ...ENCODINGS], compatNames: false };

export async function decodeText(bytes: Uint8Array): Promise<DecodedText> {
  // The detector is slow, and the rest of a file with no accent would tell it nothing.
  const sampleBytes = isAscii(bytes) ? 2 ** 14 : 8 * 2 ** 20;
  // It takes a tenth of a second to load, which the launch must not wait for.
  const { chardet } = await import('jschardet');
  const mark = getBOMEncoding(bytes);
  // Without a line end after it, an accent that ends the file would pass for UTF-8 that was cut short.
  const ended = Buffer.concat([bytes.subarray(0, sampleBytes), Buffer.from('\n')]);
  // What looks binary gets no answer. Windows-1252 keeps every byte of it.
  const name = mark ?? chardet.detect(ended, { ...DETECTION, maxBytes: sampleBytes }).encoding ?? 'windows-1252';
  const encoding = name === 'ascii' ? 'utf-8' : (normalizeEncoding(name.replace('16-', '16')) as Encoding);
  // A file that has been through two programs may have two marks.
  return { text: legacyHookDecode(bytes, encoding).replace(/^\ufeff+/, ''), encoding, hasMark: mark !== null };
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
