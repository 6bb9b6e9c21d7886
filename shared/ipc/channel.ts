import type { GenericSchema, InferInput, InferOutput } from 'valibot';

/** One request that a window may make: the schema that main checks it against, and the type of the reply. */
export interface Channel<Schema extends GenericSchema = GenericSchema, Reply = unknown> {
  readonly request: Schema;
  /** Never set: it only carries the type. */
  readonly reply?: Reply;
}

export type Channels = Record<string, Channel>;
export type RequestOf<C extends Channel> = InferInput<C['request']>;
export type CheckedRequestOf<C extends Channel> = InferOutput<C['request']>;
export type ReplyOf<C extends Channel> = C extends Channel<GenericSchema, infer Reply> ? Reply : never;

/** Declares a channel: `channel(v.object({ part: PartSchema })).replies<GameView>()`. */
export function channel<Schema extends GenericSchema>(
  request: Schema,
): { replies<Reply = void>(): Channel<Schema, Reply> } {
  return { replies: () => ({ request }) };
}
