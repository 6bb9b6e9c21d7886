// Apart from keys.ts, so that a profile can be read without loading the sealing library.
import * as v from 'valibot';

export const PublicKeysSchema = v.object({
  /** An age recipient. */
  sealTo: v.pipe(v.string(), v.regex(/^age1[0-9a-z]{58}$/)),
  /** An Ed25519 public key, in base64url. */
  signedBy: v.pipe(v.string(), v.regex(/^[\w-]{43}$/)),
});

export const KeysSchema = v.object({
  public: PublicKeysSchema,
  secret: v.object({ opening: v.string(), signing: v.string() }),
});
export type Keys = v.InferOutput<typeof KeysSchema>;
