import { expect, test } from 'vitest';
import { decodeText } from './decode';

const TEXT = '# Zoë’s café\r\nL = [0, 1]\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['utf-8', Buffer.from(TEXT)],
  ['utf-8', Buffer.from(`\ufeff${TEXT}`)],
  ['utf-16le', utf16(`\ufeff${TEXT}`)],
  ['utf-16le', utf16(TEXT)],
  ['utf-16be', utf16(`\ufeff${TEXT}`).swap16()],
  ['utf-16be', utf16(TEXT).swap16()],
  ['windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('reads %s', (encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT, encoding });
});
