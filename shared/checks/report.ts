import * as v from 'valibot';
import { LabSchema } from '../course/lab';
import { MistakeSchema } from './mistakes';
import { ReplaySchema } from './replay';

/** Rows in the lab's order, row 0 first. What a student's code showed may hold any numbers, and may be ragged. */
const RowsSchema = v.array(v.array(v.number()));
const CellSchema = v.object({ x: v.number(), y: v.number() });

export const DrawingSchema = v.variant('kind', [
  /** One click that went wrong. `actual` is words where no board came of it. */
  v.object({
    kind: v.literal('move'),
    before: RowsSchema,
    click: v.optional(CellSchema),
    expected: v.union([RowsSchema, v.string()]),
    actual: v.union([RowsSchema, v.string()]),
  }),
  /** One call that gave the wrong answer, with the board and the clicks that it was given. */
  v.object({
    kind: v.literal('call'),
    call: v.string(),
    board: v.optional(RowsSchema),
    clicks: v.optional(v.array(CellSchema)),
    expected: v.string(),
    actual: v.string(),
  }),
  /** How often each light came up, in percent, beside the share that a fair draw gives each. */
  v.object({ kind: v.literal('shares'), caption: v.string(), expected: v.number(), actual: RowsSchema }),
]);
export type Drawing = v.InferOutput<typeof DrawingSchema>;

export const CheckStatusSchema = v.picklist(['pass', 'fail', 'missing']);
export type CheckStatus = v.InferOutput<typeof CheckStatusSchema>;

/** Where a wrong light got its value: the line that computed or stored it, and the call that was running. */
const OriginSchema = v.object({ line: v.number(), call: v.string() });
export type Origin = v.InferOutput<typeof OriginSchema>;

/** Messages and drawings quote the student's own names and values, so they are untrusted text. */
const CheckResultSchema = v.object({
  status: CheckStatusSchema,
  message: v.string(),
  mistake: v.optional(MistakeSchema),
  drawing: v.optional(DrawingSchema),
  /** The line of the file at which it raised or was stopped. */
  line: v.optional(v.number()),
  /** The call that went wrong. */
  replay: v.optional(ReplaySchema),
  /** Of the first wrong light. */
  origin: v.optional(OriginSchema),
});
export type CheckResult = v.InferOutput<typeof CheckResultSchema>;

/** A file that the checks say nothing fair about. Its score is not a grade: a person has to look at it. */
const UnjudgedSchema = v.object({
  /** Only reports that release 1.0.0 saved are of the kind `mutate`. */
  kind: v.picklist(['turtle', 'mutate', 'empty', 'not-python', 'other-program']),
  message: v.string(),
});
export type Unjudged = v.InferOutput<typeof UnjudgedSchema>;

/** What `lights-on check --json` prints. `score` and `outOf` are by the course's own points. */
export const ReportSchema = v.object({
  /** The form of the lab that the file follows. */
  lab: LabSchema,
  /** Why a person should look before trusting the score, a sentence each. */
  concerns: v.array(v.string()),
  checks: v.record(v.string(), CheckResultSchema),
  /** Of the course's `unscoredChecks`. */
  unscored: v.record(v.string(), CheckResultSchema),
  /** What was forgiven, a sentence each. */
  notes: v.array(v.string()),
  /** What the student should know, although it costs nothing, a sentence or two each. */
  warnings: v.optional(v.array(v.string())),
  /** The student's other files that it imports, without their `.py`. */
  modules: v.optional(v.array(v.string())),
  /** A call that starts its row game, and one for its grid game, where it has them. */
  games: v.optional(v.array(v.string())),
  score: v.number(),
  outOf: v.number(),
  unjudged: v.optional(UnjudgedSchema),
});
export type Report = v.InferOutput<typeof ReportSchema>;
