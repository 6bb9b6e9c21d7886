// What the checks ask of main/python/runtime/lights_on, and what it answers. The answers are untrusted.
import * as v from 'valibot';
import type { Replay } from '../../../shared/checks/replay';

/** In a probe's call, this name stands for its argument. */
export const ARGUMENT = '_';

/** One call into a loaded file, with scripted input. */
export interface Probe extends Omit<Replay, 'python2'> {
  /** Sent beside the call, so that a call is compiled once for many boards. */
  argument?: unknown;
  /** The call is cut short when it has shown this many boards, or printed this many lines since its last question. */
  mostShows?: number;
  mostLines?: number;
  /** The lines of the file whose printing is not recorded, or `true` for all. */
  muted?: number[] | true;
  /** Every board that is passed to the function of this name is recorded as if it were shown. */
  watch?: string;
  /** With this, the value comes back as its `repr`, cut to this length. */
  longestRepr?: number;
}

const Text = v.pipe(v.string(), v.maxLength(400));
const Line = v.nullish(v.pipe(v.number(), v.safeInteger()));

const EndingSchema = v.variant('kind', [
  v.object({ kind: v.literal('returned'), value: v.unknown() }),
  v.object({ kind: v.literal('raised'), type: Text, message: Text, line: Line }),
  /**
   * Cut short. It was `waiting` for more input than it was given, or still `playing` when enough had been seen. An
   * `endless` call worked for too long with nothing to show for it. An `unfinished` one was getting on, but slowly.
   */
  v.object({ kind: v.picklist(['waiting', 'playing', 'endless', 'unfinished']), line: Line }),
]);
export type Ending = v.InferOutput<typeof EndingSchema>;

const EventSchema = v.object({
  show: v.optional(v.unknown()),
  /** Text up to the end of a line, and the line of the file that began it. */
  print: v.optional(v.string()),
  line: v.optional(v.number()),
  ask: v.optional(v.picklist(['sqinput', 'sqinput2', 'input'])),
});
export type Event = v.InferOutput<typeof EventSchema>;

/** `argument` is the probe's argument as the call left it, if the call returned None. */
const CallSchema = v.object({ events: v.array(EventSchema), ending: EndingSchema, argument: v.unknown() });

export const ProbeReplySchema = v.pipe(
  v.array(
    v.object({
      calls: v.pipe(v.array(CallSchema), v.minLength(1)),
      drew: v.boolean(),
      work: v.pipe(v.number(), v.minValue(0)),
    }),
  ),
  v.minLength(1),
);

/** What one call did. */
export interface Call extends v.InferOutput<typeof CallSchema> {
  probe: Probe;
  /** Which of the probe's repeats it was, from 1. */
  repeat: number;
  /** Whether the probe used random numbers. */
  drew: boolean;
}

const DefinitionSchema = v.object({
  id: v.number(),
  name: Text,
  line: v.number(),
  lastLine: v.number(),
  parameters: v.array(v.pipe(Text, v.regex(/^[\p{ID_Continue}]+$/u))),
  /** How many arguments it needs, and how many it takes. */
  required: v.number(),
  accepted: v.number(),
  /** The global names that it looks up. */
  uses: v.array(v.string()),
  /** The names that it branches on, with the values that it compares each to. */
  switches: v.pipe(
    v.array(
      v.object({ name: Text, values: v.pipe(v.array(v.union([Text, v.number(), v.boolean()])), v.maxLength(4)) }),
    ),
    v.maxLength(8),
  ),
  /** It has no body yet. */
  stub: v.boolean(),
});

/** One of the functions that the file defined, even if a later one took its name. */
export interface Definition extends v.InferOutput<typeof DefinitionSchema> {
  /** Its text, without comments or the insides of strings. */
  code: string;
}

/** `binds` is the names that it would have given values to. */
const SkippedSchema = v.object({ line: v.number(), ending: EndingSchema, binds: v.array(Text) });
export type Skipped = v.InferOutput<typeof SkippedSchema>;

export const LoadedSchema = v.object({
  definitions: v.array(DefinitionSchema),
  /** The top-level statements that did not run to their end. */
  skipped: v.pipe(v.array(SkippedSchema), v.maxLength(500)),
  /** The first line that a limit kept from running. */
  leftOutFrom: Line,
  imports: v.array(v.string()),
  /** The start of what its top level printed, in pieces that each end a line. */
  printed: v.array(v.string()),
  /** The variables that its top level assigns, or would have if no statement had been skipped. */
  variables: v.array(v.string()),
});

export interface Loaded extends v.InferOutput<typeof LoadedSchema> {
  definitions: Definition[];
}
