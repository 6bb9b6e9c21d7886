// Sealing is age's, and signing is Node's Ed25519. Whatever is sealed is signed first, since anybody can seal.
import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import * as v from 'valibot';
import type { Keys } from './key-schemas';

export async function newKeys(): Promise<Keys> {
  const opening = await generateX25519Identity();
  const { d = '', x = '' } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  return { public: { sealTo: await identityToRecipient(opening), signedBy: x }, secret: { opening, signing: d } };
}

export const hashOf = (data: string | Uint8Array, digits = 24): string =>
  createHash('sha256').update(data).digest('hex').slice(0, digits);

/** The text stays a text, so that the very bytes that were signed are the ones that are checked. */
export const SignedSchema = v.object({ text: v.string(), signature: v.string() });
export type Signed = v.InferOutput<typeof SignedSchema>;

const jwk = (x: string, d?: string) => ({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x, d } }) as const;

export function signed(text: string, keys: Keys): Signed {
  const key = createPrivateKey(jwk(keys.public.signedBy, keys.secret.signing));
  return { text, signature: sign(null, Buffer.from(text), key).toString('base64') };
}

export function isSignedBy({ text, signature }: Signed, signedBy: string): boolean {
  try {
    return verify(null, Buffer.from(text), createPublicKey(jwk(signedBy)), Buffer.from(signature, 'base64'));
  } catch {
    return false;
  }
}

export async function seal(text: string, sealTo: string): Promise<Uint8Array> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(sealTo);
  return encrypter.encrypt(text);
}

/** Gives nothing for what is cut short, changed, or sealed to somebody else. */
export type Unseal = (bytes: Uint8Array) => Promise<string | undefined>;

export function unsealerOf({ secret }: Keys): Unseal {
  const decrypter = new Decrypter();
  decrypter.addIdentity(secret.opening);
  return (bytes) => decrypter.decrypt(new Uint8Array(bytes), 'text').catch(() => undefined);
}
