// age makes a passphrase slow to try, on purpose: about a second, which the main thread cannot spare.
import { armor, Decrypter, Encrypter } from 'age-encryption';
import { serveJobs } from '../../jobs/serve-jobs';

const jobs = {
  async lock({ text, passphrase, workFactor }: { text: string; passphrase: string; workFactor?: number }) {
    const encrypter = new Encrypter();
    encrypter.setPassphrase(passphrase);
    if (workFactor) encrypter.setScryptWorkFactor(workFactor);
    return armor.encode(await encrypter.encrypt(text));
  },
  async unlock({ locked, passphrase }: { locked: string; passphrase: string }) {
    const decrypter = new Decrypter();
    decrypter.addPassphrase(passphrase);
    try {
      return await decrypter.decrypt(armor.decode(locked), 'text');
    } catch {
      return undefined;
    }
  },
};

export type PassphraseJobs = typeof jobs;
serveJobs(jobs);
