import { join } from 'node:path';
import * as v from 'valibot';
import { InputError, messageOf } from '../../../shared/input-error';
import type { FolderTrouble } from '../../../shared/ipc/classroom';
import { parseStored, type ReadableFormat, wrap } from '../../storage/format';
import { jsonText } from '../../system/read-file';
import { type ClassInfo, ClassInfoSchema } from './class-info';
import type { Disk } from './disk';
import type { Keys } from './key-schemas';
import { hashOf, isSignedBy, type Signed, signed, SignedSchema } from './keys';
import { CLASS_FILE, LARGEST_FILE } from './layout';

const FORMAT: ReadableFormat<Signed> = { name: 'lights-on-class', version: 1, schema: SignedSchema };

const ContentSchema = v.object({ ...v.omit(ClassInfoSchema, ['id']).entries, lockedKeys: v.string() });
type Content = v.InferOutput<typeof ContentSchema>;

export interface ClassFile {
  info: ClassInfo;
  /** The teacher's keys, sealed with the passphrase. */
  lockedKeys: string;
}

export const makeClassFile = (content: Content, keys: Keys): string =>
  `${JSON.stringify(wrap(FORMAT, signed(JSON.stringify(content), keys)), null, 2)}\n`;

/** `why` follows "because". */
export type ClassReading = ({ kind: 'whole' } & ClassFile) | { kind: 'away' | 'spoilt'; why: string };

export async function lookForClass(disk: Disk, folder: string): Promise<ClassReading> {
  const bytes = await disk.read(join(folder, CLASS_FILE), LARGEST_FILE).catch(messageOf);
  if (typeof bytes === 'string') return { kind: 'away', why: bytes };
  if (!bytes) return { kind: 'away', why: `it is not there, or has no ${CLASS_FILE} in it` };
  const stored = parseStored(FORMAT, await jsonText(bytes));
  if (stored.kind === 'newer') return { kind: 'spoilt', why: 'a newer version of Lights On made it' };
  if (stored.kind === 'damaged') return { kind: 'spoilt', why: `its ${CLASS_FILE} is damaged: ${stored.reason}` };
  const content = v.safeParse(v.pipe(v.string(), v.parseJson(), ContentSchema), stored.value.text);
  if (!content.success || !isSignedBy(stored.value, content.output.teacher.signedBy)) {
    return { kind: 'spoilt', why: `its ${CLASS_FILE} has been changed since the teacher made it` };
  }
  const { lockedKeys, ...info } = content.output;
  return { kind: 'whole', info: { id: hashOf(stored.value.text, 32), ...info }, lockedKeys };
}

export async function readClassFile(disk: Disk, folder: string): Promise<ClassFile> {
  const reading = await lookForClass(disk, folder);
  if (reading.kind === 'whole') return reading;
  throw new InputError(`${folder} cannot be used as a class folder, because ${reading.why}.`);
}

/** Whether a folder can be used for a class that is already known. */
export type FolderState = { kind: 'present' } | FolderTrouble;

export async function stateOfFolder(disk: Disk, folder: string, classId: string): Promise<FolderState> {
  const reading = await lookForClass(disk, folder);
  if (reading.kind !== 'whole') return { kind: reading.kind === 'away' ? 'away' : 'swapped', why: reading.why };
  if (reading.info.id === classId) return { kind: 'present' };
  return { kind: 'swapped', why: 'it now holds another class, with another key or course' };
}
