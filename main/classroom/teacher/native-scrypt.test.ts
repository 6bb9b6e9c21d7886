import { armor, Decrypter, Encrypter } from 'age-encryption';
import { expect, test } from 'vitest';
import { JobWorker } from '../../jobs/job-worker';
import type { PassphraseJobs } from './passphrase.worker';

// The built worker has Node's scrypt, and age as it is imported here has its own.
const jobs = new JobWorker<PassphraseJobs>('passphrase');
const passphrase = 'clé 鍵 🔑';

test('age opens what the app locked', async () => {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  const locked = await jobs.run('lock', { text: 'keys', passphrase, workFactor: 10 });
  expect(await decrypter.decrypt(armor.decode(locked), 'text')).toBe('keys');
});

test('the app opens what age locked', async () => {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(10);
  const locked = armor.encode(await encrypter.encrypt('keys'));
  expect(await jobs.run('unlock', { locked, passphrase })).toBe('keys');
});
