// Where things are in a class folder: see docs/saved-data.md. A file is written once, under a name that ends in a
// random part, so no two machines ever write one file, and copies of a folder can be poured together.
import { randomBytes } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { LIMITS } from '../../../shared/limits';

export const CLASS_EXTENSION = 'lightsclass';
export const CLASS_FILE = `class.${CLASS_EXTENSION}`;
export const HAND_INS = 'hand-ins';
export const FROM_STUDENTS = 'from-students';
export const FROM_TEACHER = 'from-teacher';

/** The addresses of what the teacher posts to the whole class, and keeps for themselves. Any other is a student's id. */
export const EVERYONE = 'everyone';
export const TEACHER = 'teacher';

/** Room for the largest Python file or course, with its escapes. */
export const LARGEST_FILE: number = 4 * LIMITS.pythonFileBytes;

/** A class is named by its folder, or by the class file in it. */
export const folderOf = (path: string): string => (basename(path).toLowerCase() === CLASS_FILE ? dirname(path) : path);

const chance = (): string => randomBytes(4).toString('hex');

export const handInName = (receipt: string): string => `${receipt}.${chance()}.age`;
/** A file manager may have added to the name, as in `… (2).age`. */
export const isHandInName = (name: string): boolean => /^[0-9a-f]{24}\..*\.age$/i.test(name);

export const messageName = (topic: string, address: string, order: number): string =>
  `${topic}.${address}.${order}.${chance()}.${address === EVERYONE ? 'json' : 'age'}`;

/** What a message's name claims. Anybody can name a file, so the message itself must bear this out. */
export function parseMessageName(name: string): { topic: string; address: string; order: number } | undefined {
  const found = /^([a-z-]+)\.(\w+)\.(\d{1,16})\.[0-9a-f]{8}\.(?:age|json)$/.exec(name);
  return found ? { topic: found[1], address: found[2], order: Number(found[3]) } : undefined;
}
