import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { InputError } from '../../../shared/input-error';
import { causeOf, errorCode } from '../../system/cause';
import { isClutter, MOST_LISTED, printable, tooManyFiles, type Entry } from './entry';

export interface OpenZip {
  entries: Entry[];
  close(): void;
}

const LONGEST_PATH = 2000;
const UTF8_FLAG = 0x800;
const [STORED, DEFLATED] = [0, 8];
const [FILE_TYPE_BITS, SYMBOLIC_LINK] = [0o170000, 0o120000];
// Names are decoded here, since macOS writes UTF-8 without saying so.
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

/** Lists a zip on disk or in memory from its directory alone: nothing is unpacked until an entry is read. */
export async function openZip(source: string | Uint8Array, label: string): Promise<OpenZip> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(Buffer.from(source.buffer, source.byteOffset, source.length), OPTIONS));
    if (zip.entryCount > MOST_LISTED) throw tooManyFiles(label);
    const entries: Entry[] = [];
    for await (const record of zip.eachEntry()) entries.push(...entryOf(zip, record, label));
    return { entries, close: zip.close.bind(zip) };
  } catch (error) {
    zip?.close();
    if (error instanceof InputError) throw error;
    if (errorCode(error)?.startsWith('E')) throw new InputError(`${label} cannot be read, because ${causeOf(error)}.`);
    throw new InputError(`${label} is damaged, or is not a zip: its list of files cannot be read.`);
  }
}

/** Nothing for a folder or for clutter. */
function entryOf(zip: yauzl.ZipFile, record: yauzl.Entry, label: string): Entry[] {
  if (record.fileNameLength > LONGEST_PATH) {
    throw new InputError(`${label} holds a path past the limit of ${LONGEST_PATH} bytes.`);
  }
  const path = printable(pathOf(record));
  const segments = path.split('/').filter((segment) => segment !== '' && segment !== '.');
  if (segments.includes('..') || (segments.length > 0 && /^(\/|[a-z]:)/i.test(path))) {
    throw new InputError(`${label} holds a path that leaves its folder: ${path}`);
  }
  if (path.endsWith('/') || segments.length === 0 || isClutter(segments)) return [];
  if (record.isEncrypted()) throw new InputError(`${label} is locked with a password.`);
  if (record.compressionMethod !== STORED && record.compressionMethod !== DEFLATED) {
    throw new InputError(`${label} is packed by an unusual method. Unpack it, and grade the folder.`);
  }

  const read = async (): Promise<Uint8Array> => {
    // The stream fails as soon as it outgrows the size that the directory declared, so a bomb cannot hide.
    const bytes = await zip
      .openReadStreamPromise(record)
      .then(buffer)
      .catch(() => undefined);
    if (bytes && crc32(bytes) === record.crc32) return bytes;
    throw new InputError(`${label} is damaged: ${path} cannot be unpacked.`);
  };
  const regular = ((record.externalFileAttributes >>> 16) & FILE_TYPE_BITS) !== SYMBOLIC_LINK;
  return [{ segments, size: record.uncompressedSize, regular, read }];
}

/** With forward slashes and composed letters, whichever system packed it. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = isUtf8(fileNameRaw) ? generalPurposeBitFlag | UTF8_FLAG : generalPurposeBitFlag;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize('NFC');
}
