import { expect, test } from 'vitest';
import { decodeText, encodeText } from './text-encoding';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED = [
  ['utf-8', false, (text) => Buffer.from(text)],
  ['utf-8', true, (text) => Buffer.from(`\ufeff${text}`)],
  ['utf-16le', false, utf16],
  ['utf-16le', true, (text) => utf16(`\ufeff${text}`)],
  ['utf-16be', false, (text) => utf16(text).swap16()],
  ['utf-16be', true, (text) => utf16(`\ufeff${text}`).swap16()],
  ['windows-1252', false, (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
] as const;
const TEXTS = ['# Zoë’s café\r\nL = [0, 1]\n', '[0,\u00a01]', '[.#] (0) {1,2}\u00a0\n', 'Student;ID\nBéta;1', '# René'];

test.each(SAVED)('short files in %s, with a mark: %s, are read and written back', async (encoding, hasMark, save) => {
  for (const text of TEXTS) {
    expect(await decodeText(save(text))).toEqual({ text, encoding, hasMark });
    expect(Buffer.from(encodeText(hasMark ? `\ufeff${text}` : text, encoding))).toEqual(save(text));
  }
});

test.each(SAVED.filter(([, hasMark]) => hasMark))(
  'a board or a machine, which has no letters, is read in %s with a mark',
  async (_, __, save) => {
    for (const text of ['#', '#.\n', '[.###] (1,2,3) (0,1) {12,27,15,15}\n'.repeat(50)])
      expect((await decodeText(save(text))).text).toBe(text);
  },
);

test('one stray byte in a marked UTF-8 file spoils only itself', async () => {
  const bytes = Buffer.concat([Buffer.from('\ufeff# Zoë\n# '), Buffer.of(0x92), Buffer.from('\nx = "é"')]);
  expect(await decodeText(bytes)).toEqual({ text: '# Zoë\n# \ufffd\nx = "é"', encoding: 'utf-8', hasMark: true });
});

test('the first accent may come late in a long file', async () => {
  const text = `${'x = 1\n'.repeat(150_000)}# René`;
  expect((await decodeText(Buffer.from(text, 'latin1'))).text.slice(-4)).toBe('René');
});

test('plain ASCII counts as UTF-8, so that an accent typed later is saved as Python expects', async () => {
  for (const text of ['', 'x', '[0, 1]\r\n', 'def f(L):\n\treturn L\n'])
    expect(await decodeText(Buffer.from(text))).toEqual({ text, encoding: 'utf-8', hasMark: false });
});
