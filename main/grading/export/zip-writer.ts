import { Zip, ZipDeflate } from 'fflate';
import { legalName } from '../../system/legal-name';

const UNIX = 3;
const PLAIN_FILE = 0o100644;

/** Packs files one at a time, and hands over the zip's bytes as they are made. */
export class ZipWriter {
  #pending: Uint8Array[] = [];
  #names = new Set<string>();
  #zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.#pending.push(chunk);
  });

  /** The bytes that this file adds to the zip. Windows will not unpack a zip that holds one name that it does not allow. */
  add(name: string, bytes: Uint8Array): Uint8Array {
    const file = new ZipDeflate(this.#unused(name.split('/').map(legalName).join('/')));
    // Some tools ignore the UTF-8 flag on a zip that says it comes from DOS.
    Object.assign(file, { os: UNIX, attrs: PLAIN_FILE << 16 });
    this.#zip.add(file);
    file.push(bytes, true);
    return this.#take();
  }

  /** The zip's last bytes. */
  end(): Uint8Array {
    this.#zip.end();
    return this.#take();
  }

  #take(): Uint8Array {
    return Buffer.concat(this.#pending.splice(0));
  }

  /** Names that differ only in case would overwrite each other when unpacked on Windows or macOS. */
  #unused(wanted: string): string {
    let name = wanted;
    for (let copy = 1; this.#names.has(name.toLowerCase()); copy++) name = wanted.replace(/(\.\w+)?$/, `-${copy}$1`);
    this.#names.add(name.toLowerCase());
    return name;
  }
}
