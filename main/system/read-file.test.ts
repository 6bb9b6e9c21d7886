import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyFolder } from '../storage/testing/data-folder';
import { readUserText } from './read-file';

test('UTF-16 that has neither a mark nor a letter is refused with the cure', async () => {
  const path = join(emptyFolder(), 'board.txt');
  writeFileSync(path, '#.#\r\n.#.\r\n', 'utf16le');
  await expect(readUserText(path, 100)).rejects.toThrow(/board\.txt cannot be read as text.*as UTF-8/);
});

test('a saved worksheet is refused as the PDF that it is', async () => {
  const path = join(emptyFolder(), 'sheet.pdf');
  writeFileSync(path, '%PDF-1.4\n1 0 obj\n');
  await expect(readUserText(path, 100)).rejects.toThrow(/sheet\.pdf is a PDF.*PDF reader/);
});
