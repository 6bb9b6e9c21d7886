import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { InputError } from '../../../shared/input-error';
import { causeOf, errorCode } from '../../system/cause';
import { isClutter, MOST_LISTED, tooManyFiles, type Entry } from './entry';
import { pathsOf } from './zip-names';

export interface OpenZip {
  entries: Entry[];
  close(): void;
}

const LONGEST_PATH = 2000;
const [STORED, DEFLATED] = [0, 8];
const [FILE_TYPE_BITS, SYMBOLIC_LINK] = [0o170000, 0o120000];
// Names are left to `pathsOf`, since neither macOS nor Windows says how it wrote them.
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

/** Lists a zip on disk or in memory from its directory alone: nothing is unpacked until an entry is read. */
export async function openZip(source: string | Uint8Array, label: string): Promise<OpenZip> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(Buffer.from(source.buffer, source.byteOffset, source.length), OPTIONS));
    if (zip.entryCount > MOST_LISTED) throw tooManyFiles(label);
    const records: yauzl.Entry[] = [];
    for await (const record of zip.eachEntry()) {
      if (record.fileNameLength > LONGEST_PATH) {
        throw new InputError(`${label} holds a path past the limit of ${LONGEST_PATH} bytes.`);
      }
      records.push(record);
    }
    const entries: Entry[] = [];
    for (const [at, path] of (await pathsOf(records)).entries())
      entries.push(...entryOf(zip, records[at], path, label));
    return { entries, close: zip.close.bind(zip) };
  } catch (error) {
    zip?.close();
    if (error instanceof InputError) throw error;
    if (errorCode(error)?.startsWith('E')) throw new InputError(`${label} cannot be read, because ${causeOf(error)}.`);
    throw new InputError(`${label} is damaged, or is not a zip: its list of files cannot be read.`);
  }
}

/** Nothing for a folder or for clutter. */
function entryOf(zip: yauzl.ZipFile, record: yauzl.Entry, path: string, label: string): Entry[] {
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
