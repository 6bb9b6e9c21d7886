// Remakes every icon file from icon.svg: `node build/run.js build/icons/render.ts`. Needs rsvg-convert (librsvg2-bin).
// The results are committed, because electron-builder would download a converter to make them.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../project';

const FOLDER = join(ROOT, 'build/icons');
const ICO_SIZES = [16, 24, 32, 48, 64, 128, 256];
const ICNS_TYPES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512 };

const png = (size: number): Buffer => execFileSync('rsvg-convert', [`--width=${size}`, join(FOLDER, 'icon.svg')]);

/** Windows: a header, a directory entry for each size, then the PNGs. */
function ico(): Buffer {
  const images = ICO_SIZES.map(png);
  const head = Buffer.alloc(6 + 16 * images.length);
  head.writeUInt16LE(1, 2);
  head.writeUInt16LE(images.length, 4);
  let offset = head.length;
  images.forEach((image, index) => {
    const [entry, side, planes, bitsPerPixel] = [head.subarray(6 + 16 * index), ICO_SIZES[index] % 256, 1, 32];
    entry.set([side, side, 0, 0, planes, 0, bitsPerPixel, 0]);
    entry.writeUInt32LE(image.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += image.length;
  });
  return Buffer.concat([head, ...images]);
}

/** macOS: the file, and each PNG in it, is a type, a length and the content. */
function icnsBlock(type: string, content: Buffer): Buffer {
  const head = Buffer.alloc(8, type);
  head.writeUInt32BE(8 + content.length, 4);
  return Buffer.concat([head, content]);
}

for (const size of [...ICO_SIZES, 512]) writeFileSync(join(FOLDER, `${size}x${size}.png`), png(size));
writeFileSync(join(FOLDER, 'icon.ico'), ico());
const icnsImages = Object.entries(ICNS_TYPES).map(([type, size]) => icnsBlock(type, png(size)));
writeFileSync(join(FOLDER, 'icon.icns'), icnsBlock('icns', Buffer.concat(icnsImages)));
