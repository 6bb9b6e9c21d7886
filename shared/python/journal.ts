// What a run at the prompt took from outside, which is all that it takes to go through it again.
import * as v from 'valibot';
import { LIMITS } from '../limits';

/** Of one entry. main/python/runtime/lights_on/journal.py reports no more. */
export const MOST_READINGS = 1000;

const Text = v.pipe(v.string(), v.maxLength(LIMITS.pythonFileBytes));
/** A number as Python writes it, since JavaScript would round a count of nanoseconds. */
const Reading = v.pipe(v.string(), v.regex(/^[\d.e+-]{1,40}$/));
/** How many times it had printed, shown, asked and slept, and a hash of all that. A replay must come to the same. */
const ProgressSchema = v.object({ actions: v.number(), digest: v.number() });

const EntrySchema = v.object({
  /** What was entered at the prompt. */
  text: Text,
  /** Each click as [column, row], and each typed line. */
  answers: v.array(v.union([Text, v.tuple([v.number(), v.number()])])),
  /** Of the clock. */
  readings: v.array(Reading),
  /**
   * It is `waiting` for an answer, or was when it was stopped. It has `paused` at a breakpoint. An `endless` one
   * recursed to Python's limit, and an `unfinished` one is running or lost its interpreter.
   */
  state: v.picklist(['finished', 'waiting', 'paused', 'stopped', 'endless', 'unfinished']),
  progress: v.optional(ProgressSchema),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

export const JournalSchema = v.object({
  seed: v.number(),
  /** The file was loaded as the checks load it. */
  forgiving: v.boolean(),
  /** The first is the run of the file itself, and has no text. */
  entries: v.pipe(v.array(EntrySchema), v.minLength(1)),
});
export type Journal = v.InferOutput<typeof JournalSchema>;

/** What Python reports for the journal alone. */
export const JournalEventSchema = v.variant('kind', [
  v.object({ kind: v.literal('reading'), value: Reading }),
  v.object({ kind: v.literal('progress'), ...ProgressSchema.entries }),
]);
