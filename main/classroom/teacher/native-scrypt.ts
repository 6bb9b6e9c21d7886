// The build gives age this in place of its own scrypt, which is in JavaScript and takes several times as long.
import { scryptSync } from 'node:crypto';

interface Cost {
  N: number;
  r: number;
  p: number;
  dkLen: number;
}

export function scrypt(passphrase: string, salt: Uint8Array, { N, r, p, dkLen }: Cost): Uint8Array {
  // It needs a little over 128 * N * r bytes. age has already refused an N that is too high.
  return scryptSync(passphrase, salt, dkLen, { N, r, p, maxmem: 128 * r * (N + p + 2) });
}
