export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface DecodedText {
  /** Without its byte-order mark, and with its line ends as they were. */
  text: string;
  encoding: Encoding;
}

/** What Windows-1252 keeps at bytes 0x80 to 0x9f. Some Node versions decode it as Latin-1, which differs only there. */
const WINDOWS_1252_BLOCK = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Reads a text file however it was saved: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const wide = utf16Order(bytes);
  if (wide) return { text: withoutMarks(new TextDecoder(wide).decode(bytes)), encoding: wide };
  try {
    return { text: withoutMarks(new TextDecoder('utf-8', { fatal: true }).decode(bytes)), encoding: 'utf-8' };
  } catch {
    const text = new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252_BLOCK[char.charCodeAt(0) - 0x80]);
    return { text, encoding: 'windows-1252' };
  }
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

const withoutMarks = (text: string): string => text.replace(/^\ufeff+/, '');

/** By the mark or, failing that, by the zero bytes that fill every other place of mostly ASCII text. */
function utf16Order(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const pairs = Math.min(bytes.length >> 1, 200);
  let zerosFirst = 0;
  let zerosSecond = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[2 * pair] === 0) zerosFirst++;
    if (bytes[2 * pair + 1] === 0) zerosSecond++;
  }
  if (zerosSecond > pairs / 2 && zerosFirst === 0) return 'utf-16le';
  if (zerosFirst > pairs / 2 && zerosSecond === 0) return 'utf-16be';
  return undefined;
}
