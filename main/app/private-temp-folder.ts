import { lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder on this machine's own disk that no other user can write to. It throws if there can be none. */
export function privateTempFolder(): string {
  const uid = process.getuid?.();
  const folder = join(tmpdir(), `lights-on-${uid ?? 'cache'}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  // On a shared server, someone else may have taken the name first.
  const ours = uid === undefined || (found.isDirectory() && found.uid === uid);
  return ours ? folder : mkdtempSync(`${folder}-`);
}
