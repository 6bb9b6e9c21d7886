import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import { InputError } from '../../../shared/input-error';
import { JobWorker } from '../../jobs/job-worker';
import type { ClassFile } from '../folder/class-file';
import { type Keys, KeysSchema } from '../folder/key-schemas';
import type { PassphraseJobs } from './passphrase.worker';

const jobs = new JobWorker<PassphraseJobs>('passphrase');

/** None that is mistaken for another in handwriting. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Four groups of four, which is 79 bits. */
export function madeUpPassphrase(): string {
  const group = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

/** Keyboards differ in how they make an accent, and a paste may bring a space. */
const asMeant = (typed: string): string => typed.normalize('NFC').trim();

export function lockKeys(keys: Keys, passphrase: string, workFactor?: number): Promise<string> {
  if (!asMeant(passphrase)) throw new InputError('The passphrase must not be empty.');
  return jobs.run('lock', { text: JSON.stringify(keys), passphrase: asMeant(passphrase), workFactor });
}

export async function unlockKeys({ info, lockedKeys }: ClassFile, passphrase: string): Promise<Keys> {
  const text = await jobs.run('unlock', { locked: lockedKeys, passphrase: asMeant(passphrase) });
  const keys = v.safeParse(v.pipe(v.string(), v.parseJson(), KeysSchema), text);
  if (!keys.success) {
    throw new InputError(
      `That passphrase does not open “${info.title}”. If you are sure of it, somebody has replaced the class’s key.`,
    );
  }
  const { sealTo, signedBy } = keys.output.public;
  if (sealTo !== info.teacher.sealTo || signedBy !== info.teacher.signedBy) {
    throw new InputError(`Somebody has replaced the key or the course of “${info.title}”. Put back your own copy.`);
  }
  return keys.output;
}
