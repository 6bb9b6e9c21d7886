import * as v from 'valibot';
import { LIMITS } from '../limits';

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

/** 0 or 1 in the usual colours, or else a colour as the program named it. */
const LightSchema = v.union([v.literal(0), v.literal(1), v.object({ on: v.boolean(), colour: text(40) })]);
export type Light = v.InferOutput<typeof LightSchema>;

const RowSchema = v.pipe(v.array(LightSchema), v.maxLength(LIMITS.windowBoardSide));
const FrameSchema = v.object({ line: v.number(), name: text(200), times: v.number() });

/** What a program that a person is running can do, besides print. */
export const ProgramEventSchema = v.variant('kind', [
  /** Row 0 first. Rows may differ in length. */
  v.object({
    kind: v.literal('show'),
    rows: v.pipe(v.array(RowSchema), v.maxLength(LIMITS.windowBoardSide)),
    grid: v.boolean(),
  }),
  /** A word about the run, and not the program's own output. */
  v.object({ kind: v.literal('notice'), text: text(400) }),
  /** A program that wants to `resume` has paused at a breakpoint. */
  v.object({ kind: v.literal('ask'), wants: v.picklist(['click', 'line', 'resume']), prompt: text(2000) }),
  v.object({
    kind: v.literal('error'),
    type: text(200),
    message: text(2000),
    /** The file's own frames, outermost first. */
    frames: v.pipe(v.array(FrameSchema), v.maxLength(20)),
  }),
]);
type ProgramEvent = v.InferOutput<typeof ProgramEventSchema>;
export type ProgramError = Extract<ProgramEvent, { kind: 'error' }>;

/** Everything that a shell is told about its run, in order. */
export type RunEvent =
  | ProgramEvent
  | { kind: 'output'; text: string }
  /** What follows belongs to this entry of the run's journal. */
  | { kind: 'entry'; index: number }
  /** Python waits at the prompt. With `more`, for the rest of a statement. */
  | { kind: 'prompt'; more: boolean }
  /** The interpreter is gone, and with it whatever was defined. */
  | { kind: 'ended'; reason: string };
