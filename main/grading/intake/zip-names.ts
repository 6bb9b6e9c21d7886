import { isAscii, isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';
import { decodeTogether } from '../../system/code-pages';
import { printable } from './entry';

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;

/** Each record's path, with forward slashes and composed letters, whichever system packed it. */
export async function pathsOf(records: readonly yauzl.Entry[]): Promise<string[]> {
  const unmarked = records.filter(
    ({ generalPurposeBitFlag, fileNameRaw, extraFields }) =>
      !isAscii(fileNameRaw) &&
      !(generalPurposeBitFlag & UTF8_FLAG && isUtf8(fileNameRaw)) &&
      !extraFields.some(({ id }) => id === UNICODE_PATH_FIELD),
  );
  // macOS writes UTF-8 without saying so. One short name in a code page can pass for that, so all go the same way.
  const raw = unmarked.map(({ fileNameRaw }) => fileNameRaw);
  const texts = raw.every((name) => isUtf8(name)) ? raw.map(String) : await decodeTogether(raw, 'dos');
  const decoded = new Map(unmarked.map((record, at) => [record, texts[at]]));
  // A backslash is a separator only once decoded: in Shift-JIS its byte is also the second half of many letters.
  return keptApart(records.map((record) => (decoded.get(record) ?? markedName(record)).replaceAll('\\', '/')));
}

function markedName({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = isUtf8(fileNameRaw) ? generalPurposeBitFlag | UTF8_FLAG : generalPurposeBitFlag & ~UTF8_FLAG;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

/** Tidies each name. Where two in one folder would then be the same, the later gets a number in front. */
function keptApart(paths: string[]): string[] {
  const spellingsByPlace = new Map<string, string[]>();
  return paths.map((path) =>
    path.split('/').reduce((above, segment, depth) => {
      const tidy = printable(segment.normalize('NFC'));
      const folder = depth > 0 ? `${above}/` : '';
      const spellings = spellingsByPlace.get(folder + tidy) ?? [];
      if (!spellings.includes(segment)) spellingsByPlace.set(folder + tidy, [...spellings, segment]);
      const earlier = spellings.includes(segment) ? spellings.indexOf(segment) : spellings.length;
      return earlier === 0 ? folder + tidy : `${folder}(${earlier + 1}) ${tidy}`;
    }, ''),
  );
}
