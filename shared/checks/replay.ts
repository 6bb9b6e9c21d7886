import * as v from 'valibot';

/** All that it takes to make one call of a check again, in the same file. */
export const ReplaySchema = v.object({
  /** A Python expression, such as `runGenerations([0, 1, 0])`. */
  call: v.string(),
  /** The file was read as Python 2. */
  python2: v.boolean(),
  /** Definitions to put under these names first. Each is given by its place among all that the file makes, from 0. */
  bindings: v.optional(v.record(v.string(), v.number())),
  /** A global variable, and the value to give it first. */
  setting: v.optional(v.object({ name: v.string(), value: v.union([v.string(), v.number(), v.boolean()]) })),
  /** For a game that makes its own board: the function that it asks for lights, and what that gives in turn. */
  dealer: v.optional(v.object({ name: v.string(), deals: v.array(v.unknown()) })),
  /** [column, row] for each wait for a click. */
  clicks: v.optional(v.array(v.tuple([v.number(), v.number()]))),
  /** The lines to type. Without them, every question gets a bare Enter. */
  typed: v.optional(v.array(v.string())),
  /** For `random`. The default is 1. */
  seed: v.optional(v.number()),
  /** How many times the call is made after seeding. It is the last that went wrong. */
  repeat: v.optional(v.number()),
});
export type Replay = v.InferOutput<typeof ReplaySchema>;
