import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { InputError } from '../../shared/input-error';
import { megabytes } from '../../shared/text/megabytes';
import { causeOf } from './cause';

/** On Windows, Electron's `process.stdin` is always empty. */
function standardInput(): Readable {
  return process.platform === 'win32' ? createReadStream('', { fd: 0 }) : process.stdin;
}

const nameOf = (path: string): string => (path === '-' ? 'Standard input' : path);

/** Reads a file that a person named, `-` being standard input. One past `limit` bytes is refused at once. */
export async function readUserFile(path: string, limit: number): Promise<Uint8Array> {
  const name = nameOf(path);
  const tooLarge = new InputError(`${name} is larger than the limit of ${megabytes(limit)}.`);
  try {
    const found = path === '-' ? undefined : await stat(path);
    if (found && found.size > limit) throw tooLarge;
    if (found?.isFile() && found.size > 0) {
      const bytes = await readFile(path);
      if (bytes.length > limit) throw tooLarge;
      return bytes;
    }
    // A pipe has no size, so its bytes are counted as they come.
    const stream: Readable = path === '-' ? standardInput() : createReadStream(path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limit) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error === tooLarge ? error : new InputError(`${name} cannot be read, because ${causeOf(error)}.`);
  }
}

/** As `readUserFile`, for a text in whichever encoding it was saved. */
export async function readUserText(path: string, limit: number): Promise<string> {
  const { readContent } = await import('./file-kind');
  const { kind, text } = await readContent(await readUserFile(path, limit));
  if (kind === 'pdf') {
    throw new InputError(
      `${nameOf(path)} is a PDF, such as a lesson’s worksheet. Open it in a PDF reader to read or print it.`,
    );
  }
  if (kind === 'binary') {
    throw new InputError(`${nameOf(path)} cannot be read as text. If it is text, save it again as UTF-8.`);
  }
  return text;
}

/** For JSON that a launch reads. It is meant to be UTF-8, and then the launch need not wait for the detector. */
export async function jsonText(bytes: Uint8Array): Promise<string> {
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes).replace(/^\ufeff+/, '');
  return (await (await import('./text-encoding')).decodeText(bytes)).text;
}
