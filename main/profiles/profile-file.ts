// A whole profile as one file, to carry to another machine.
import * as v from 'valibot';
import { InputError } from '../../shared/input-error';
import { unlessUnreachable } from '../storage/data-folder';
import { type Decoded, type Envelope, type Format, parseStored, unwrap, wrap } from '../storage/format';
import { decodeText } from '../system/text-encoding';
import { IDENTITY, type Profile } from './profile';
import { tidyName } from './profile-name';
import type { Profiles } from './profiles';

export const PROFILE_EXTENSION = 'lightson';

const EXPORT: Format<{ format: string }[]> = {
  name: 'lights-on-profile',
  version: 1,
  schema: v.array(v.looseObject({ format: v.string() })),
  empty: () => [],
};

/** `gaps` has the reason for each saved file that could not be used. Only today's work in that section is exported. */
export async function exportProfile(profile: Profile): Promise<{ text: string; gaps: string[] }> {
  const envelopes: Envelope[] = [];
  const gaps = new Set<string>();
  for (const format of await profile.formats()) {
    const gap = unlessUnreachable(
      () => {
        const { value, hold } = profile.section(format);
        envelopes.push(wrap(format, value));
        return hold;
      },
      ({ why }) => why,
    );
    if (gap) gaps.add(gap);
  }
  return { text: JSON.stringify(wrap(EXPORT, envelopes)), gaps: [...gaps] };
}

/** Always makes a new profile, so an import cannot replace anything. The file is checked whole before that. */
export async function importProfile(profiles: Profiles, bytes: Uint8Array): Promise<void> {
  const formats = await profiles.formats();
  const values = new Map<Format<unknown>, unknown>();
  for (const envelope of whole(parseStored(EXPORT, (await decodeText(bytes)).text))) {
    const format = formats.find(({ name }) => name === envelope.format);
    if (!format) throw fromNewerVersion();
    values.set(format, whole(unwrap(format, envelope), `in its "${format.name}" section, `));
  }
  const identity = values.get(IDENTITY) as { name: string } | undefined;
  if (!identity) throw new InputError('This file cannot be imported: it holds no profile.');
  values.delete(IDENTITY);
  await profiles.adopt(tidyName(identity.name) || IDENTITY.empty().name, (profile) =>
    values.forEach((value, format) => profile.section(format).set(value)),
  );
}

/** For looking into an exported profile without importing it. Gives the way to read a section, if it has that one. */
export async function readProfileFile(bytes: Uint8Array): Promise<<T>(format: Format<T>) => T | undefined> {
  const envelopes = whole(parseStored(EXPORT, (await decodeText(bytes)).text));
  return (format) => {
    const envelope = envelopes.find((each) => each.format === format.name);
    return envelope && whole(unwrap(format, envelope), `in its "${format.name}" section, `);
  };
}

function whole<T>(decoded: Decoded<T>, where = ''): T {
  if (decoded.kind === 'whole') return decoded.value;
  if (decoded.kind === 'newer') throw fromNewerVersion();
  throw new InputError(`This file cannot be imported as a profile: ${where}${decoded.reason}.`);
}

function fromNewerVersion(): InputError {
  return new InputError('This profile is from a newer version of Lights On. Import it with that version.');
}
