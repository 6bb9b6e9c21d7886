import { open, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { decodeText } from '../../shared/text/decode';
import type { FeatureName } from './feature';

const BY_EXTENSION: Record<string, FeatureName> = {
  '.py': 'code',
  '.zip': 'grade',
  '.xlsx': 'grade',
  '.lightson': 'profiles',
};

const BY_CONTENT: [RegExp, FeatureName][] = [
  [/"lights-on-profile"/, 'profiles'],
  [/"lights-on-rubric"/, 'grade'],
  // The heading of an exported gradebook.
  [/^"?(Student|LastName)"?[,;\t].*\bID\b/m, 'grade'],
  // A bracket of lights and then a button or the targets. No board looks like that.
  [/\[[.#\s]*\]\s*[({]/, 'machines'],
];

/** Which feature should open a file. One that cannot be read goes to Play, which says why. */
export async function featureForFile(path: string): Promise<FeatureName> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) return 'grade';
  const named: FeatureName | undefined = BY_EXTENSION[extname(path).toLowerCase()];
  if (named) return named;
  const start = found?.isFile() ? await startOf(path).catch(() => '') : '';
  return BY_CONTENT.find(([pattern]) => pattern.test(start))?.[1] ?? 'play';
}

async function startOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(4096));
    return decodeText(buffer.subarray(0, bytesRead)).text;
  } finally {
    await file.close();
  }
}
