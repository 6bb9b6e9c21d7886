// What the checks ask of main/python/runtime/lights_on, and what it answers. The answers are untrusted.
import * as v from 'valibot';

/** One call of a student's function, or up to `repeat` calls, with scripted input. */
export interface Probe {
  args: unknown[];
  /** Worked out in place of the call. Its value comes back as its `repr`, of at most `longest` characters. */
  expression?: string;
  longest?: number;
  /** [column, row] for each wait for a click. */
  clicks?: [number, number][];
  /** The lines to type. Without them, every question gets a bare Enter. */
  typed?: string[];
  seed?: number;
  repeat?: number;
  /** The call is cut short when it has shown this many boards. */
  mostShows?: number;
  /** Every board that is passed to the function of this name is recorded as if it were shown. */
  watch?: string;
}

/** A global variable, and the value to give it before a call. */
export interface Setting {
  name: string;
  value: unknown;
}

/** For a function that is told the size of a probe's board. The sizes follow the board, or take its place. */
export interface Sizing {
  sizes: ('width' | 'height')[];
  /** The function makes its own board, so its source of random lights deals it the probe's: whole, or by the row. */
  dealer?: { name: string; whole: boolean };
}

const Text = v.pipe(v.string(), v.maxLength(400));
const Line = v.nullish(v.pipe(v.number(), v.safeInteger()));

const EndingSchema = v.variant('kind', [
  v.object({ kind: v.literal('returned'), value: v.unknown() }),
  v.object({ kind: v.literal('raised'), type: Text, message: Text, line: Line }),
  /** Cut short: it wanted more input than it was given, it went on showing boards, or it used up its budget. */
  v.object({ kind: v.picklist(['waiting', 'playing', 'endless']), line: Line }),
]);
export type Ending = v.InferOutput<typeof EndingSchema>;

const EventSchema = v.object({
  show: v.optional(v.unknown()),
  print: v.optional(v.string()),
  ask: v.optional(v.picklist(['sqinput', 'sqinput2', 'input'])),
});

/** `argument` is the first argument as the call left it, if the call returned None. */
const CallSchema = v.object({ events: v.array(EventSchema), ending: EndingSchema, argument: v.unknown() });
export type Call = v.InferOutput<typeof CallSchema>;

const ResultSchema = v.object({
  calls: v.pipe(v.array(CallSchema), v.minLength(1)),
  /** Whether it used random numbers. */
  drew: v.boolean(),
  work: v.pipe(v.number(), v.minValue(0)),
});
/** With `isLost`, the interpreter did not live to answer, and the result only says how it ended. */
export type ProbeResult = v.InferOutput<typeof ResultSchema> & { isLost?: true };
export const ProbeReplySchema = v.pipe(v.array(ResultSchema), v.minLength(1));

/** One of the functions that the file defined, even if a later one took its name. */
const DefinitionSchema = v.object({
  id: v.number(),
  name: Text,
  line: v.number(),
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
export type Definition = v.InferOutput<typeof DefinitionSchema>;

const SkippedSchema = v.object({ line: v.number(), ending: EndingSchema, defines: v.nullable(Text) });
export type Skipped = v.InferOutput<typeof SkippedSchema>;

export const LoadedSchema = v.object({
  definitions: v.pipe(v.array(DefinitionSchema), v.maxLength(500)),
  /** The top-level statements that did not run to their end. */
  skipped: v.pipe(v.array(SkippedSchema), v.maxLength(500)),
  imports: v.array(v.string()),
  /** The variables that its top level assigns, or would have if no statement had been skipped. */
  variables: v.array(v.string()),
});
export type Loaded = v.InferOutput<typeof LoadedSchema>;
