import { decodeText } from '../../system/text-encoding';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendComments } from './append-comments';

const SOURCE = 'x = "café"\r\ny = 2';
const FILES: [string, Buffer][] = [
  ['UTF-8', Buffer.from(SOURCE)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${SOURCE}`)],
  ['UTF-16', Buffer.from(`\ufeff${SOURCE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${SOURCE}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(SOURCE, 'latin1')],
];

test.each(FILES)('a file in %s keeps its bytes, encoding and line ends', async (_, bytes) => {
  const result = await appendComments(bytes, ['Très bien: 5 €', '', 'Done']);
  expect(Buffer.from(result).subarray(0, bytes.length)).toEqual(bytes);
  expect(await decodeText(result)).toEqual({
    ...(await decodeText(bytes)),
    text: `${SOURCE}\r\n\r\n\r\n# Très bien: 5 €\r\n#\r\n# Done\r\n`,
  });
});

test.each([
  ['x = "\xe9"\n', '好 é', '# <U597D> é'],
  ['# coding: ascii\n', 'é “a”', '# <UE9> "a"'],
  ['#!/bin/python\n# -*- coding: utf-7 -*-\n', '+AAo-x', '# <U2B>AAo-x'],
  ['# coding=unicode_escape\n', '\\nx', '# <U5C>nx'],
])('what %j cannot hold is spelt out', async (source, comment, line) => {
  const { text } = await decodeText(await appendComments(Buffer.from(source, 'latin1'), [comment]));
  expect(text).toBe(`${source}\n\n${line}\n`);
});

test('no text escapes its comment', async () => {
  const piece = fc.oneof(
    fc.constantFrom('\n', '\r', '\f', '\0', '\x85', '\u2028', '"', "'", '”', '’', '\\', '\x1a', 'word '.repeat(15)),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...FILES),
      fc.array(piece, { maxLength: 40, size: 'max' }),
      async ([, bytes], pieces) => {
        const added = (await decodeText(await appendComments(bytes, [pieces.join('')]))).text.slice(SOURCE.length);
        for (const line of added.split('\r\n')) expect(line).toMatch(/^(#[^\p{Cc}\u2028\u2029]*)?$/u);
        expect(added).not.toMatch(/"""|'''/);
      },
    ),
    { numRuns: 300 },
  );
});
