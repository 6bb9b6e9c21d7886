import { expect, test } from 'vitest';
import { decodeText } from '../system/text-encoding';
import { bytesOf, editorText, withText } from './code-file';

const TEXT = '# Zoë’s café\nif x:\n\tpass\n';
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const ENCODERS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Buffer.from(text.replace('’', '\x92'), 'latin1'),
};

test.each(Object.keys(ENCODERS).flatMap((name) => ['\n', '\r\n', '\r'].map((end) => [name, end])))(
  '%s with %j reads the same, and is written back as it came',
  async (name, end) => {
    const saved = (text: string) => ENCODERS[name](text.replaceAll('\n', end));
    const file = await decodeText(saved(TEXT));
    expect(editorText(file)).toBe(TEXT);
    expect(Buffer.from(bytesOf(file))).toEqual(saved(TEXT));
    expect(Buffer.from(bytesOf(withText(file, `${TEXT}é\n`)))).toEqual(saved(`${TEXT}é\n`));
  },
);

test('mixed line ends are kept until the file is edited', async () => {
  const bytes = Buffer.from('a\r\nb\nc\r');
  expect(Buffer.from(bytesOf(await decodeText(bytes)))).toEqual(bytes);
});

test('a character that Windows-1252 lacks turns the file into UTF-8, and is not lost', async () => {
  const file = withText(await decodeText(ENCODERS['Windows-1252'](TEXT)), `${TEXT}# 灯\n`);
  expect(Buffer.from(bytesOf(file)).toString()).toBe(`${TEXT}# 灯\n`);
});

test('comments in an encoding that is not understood, such as Shift-JIS, still come back byte for byte', async () => {
  const bytes = Buffer.concat([
    Buffer.from('# '),
    Buffer.from('8f9c8b8e81408dec909d', 'hex'),
    Buffer.from('\nx = 1\n'),
  ]);
  expect(Buffer.from(bytesOf(await decodeText(bytes)))).toEqual(bytes);
});

test('a marked file that 1.0.0 stored as Windows-1252, for one stray byte, still comes back byte for byte', () => {
  const file = { text: 'ï»¿# é', encoding: 'windows-1252', hasMark: true } as const;
  expect(Buffer.from(bytesOf(file)).toString('hex')).toBe('efbbbf2320e9');
});
