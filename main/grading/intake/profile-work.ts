import { InputError } from '../../../shared/input-error';
import { bytesOf } from '../../code/code-file';
import { CODE } from '../../code/section';
import { IDENTITY } from '../../profiles/profile';
import { readProfileFile } from '../../profiles/profile-file';
import { tidyName } from '../../profiles/profile-name';

/** The Python file that an exported profile had open, and the profile's name. What it says of its checks is not read. */
export async function workInProfile(bytes: Uint8Array): Promise<{ python: Uint8Array; profileName: string }> {
  const section = await readProfileFile(bytes);
  const file = section(CODE)?.file;
  if (!file) throw new InputError('It is a profile in which no Python has been written.');
  return { python: bytesOf(file), profileName: tidyName(section(IDENTITY)?.name ?? '') };
}
