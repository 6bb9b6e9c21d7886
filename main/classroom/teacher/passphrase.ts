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

/** One that the app made up may come back from paper in capitals, or without its dashes. */
function asMadeUp(typed: string): string | undefined {
  const letters = typed.toLowerCase().replace(/[\s-]/g, '');
  return new RegExp(`^[${LETTERS}]{16}$`).test(letters) ? letters.replace(/(.{4})(?=.)/g, '$1-') : undefined;
}

export function lockKeys(keys: Keys, passphrase: string, workFactor?: number): Promise<string> {
  if (!asMeant(passphrase)) throw new InputError('The passphrase must not be empty.');
  return jobs.run('lock', { text: JSON.stringify(keys), passphrase: asMeant(passphrase), workFactor });
}

export async function unlockKeys({ info, lockedKeys }: ClassFile, passphrase: string): Promise<Keys> {
  let text: string | undefined;
  for (const reading of new Set([asMeant(passphrase), asMadeUp(passphrase) ?? asMeant(passphrase)])) {
    text ??= await jobs.run('unlock', { locked: lockedKeys, passphrase: reading });
  }
  const keys = v.safeParse(v.pipe(v.string(), v.parseJson(), KeysSchema), text);
  if (!keys.success) {
    throw new InputError(
      `That passphrase does not open “${info.title}”. Type it again. If it is right, this is not the class that you made.`,
    );
  }
  const { sealTo, signedBy } = keys.output.public;
  if (sealTo !== info.teacher.sealTo || signedBy !== info.teacher.signedBy) {
    throw new InputError(`Somebody has replaced the key or the course of “${info.title}”. Put back your own copy.`);
  }
  return keys.output;
}
