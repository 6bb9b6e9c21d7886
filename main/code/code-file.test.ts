import { expect, test } from 'vitest';
import { bytesOf, codeFileOf, editorText, withText } from './code-file';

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
  (name, end) => {
    const saved = (text: string) => ENCODERS[name](text.replaceAll('\n', end));
    const file = codeFileOf(saved(TEXT));
    expect(editorText(file)).toBe(TEXT);
    expect(Buffer.from(bytesOf(file))).toEqual(saved(TEXT));
    expect(Buffer.from(bytesOf(withText(file, `${TEXT}é\n`)))).toEqual(saved(`${TEXT}é\n`));
  },
);

test('mixed line ends are kept until the file is edited', () => {
  const bytes = Buffer.from('a\r\nb\nc\r');
  expect(bytesOf(codeFileOf(bytes))).toEqual(bytes);
});

test('a character that Windows-1252 lacks turns the file into UTF-8, and is not lost', () => {
  const file = withText(codeFileOf(ENCODERS['Windows-1252'](TEXT)), `${TEXT}# 灯\n`);
  expect(Buffer.from(bytesOf(file)).toString()).toBe(`${TEXT}# 灯\n`);
});
