const FORBIDDEN = /[<>:"/\\|?*\p{Cc}]/gu;
/** Windows takes these for devices, whatever follows the first dot. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(?=\.|$)/i;
/** Disks allow 255, and a draft or a second copy of the file adds to its name. */
const MOST_BYTES = 240;

/** The nearest name for one file or folder that Windows, macOS and Linux all allow. A name that they do allow is kept. */
export function legalName(wanted: string): string {
  const extension = /\.\w{1,16}$/.exec(wanted)?.[0] ?? '';
  const letters = [...wanted.slice(0, wanted.length - extension.length)].slice(0, MOST_BYTES);
  while (Buffer.byteLength(letters.join('') + extension) > MOST_BYTES) letters.pop();
  const name = (letters.join('') + extension).replace(FORBIDDEN, '_').replace(DEVICE, '$1_');
  // Windows drops a last dot or space, and then cannot find the file.
  return name.replace(/[. ]$/, '_') || '_';
}
