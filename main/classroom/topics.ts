import * as v from 'valibot';
import { CheckStatusSchema, ReportSchema } from '../../shared/checks/report';
import { type Feedback, FeedbackSchema } from '../../shared/classroom/feedback';
import { IdSchema, ObstacleSchema } from '../../shared/classroom/status';
import type { CheckedCode } from '../../shared/classroom/table';
import { AnswerSchema, type StudentAnswer } from '../../shared/lesson/action';
import { LIMITS } from '../../shared/limits';
import type { Topic } from './folder/messages';

/** From a student, so that the teacher sees who is in the class. The names are in every message. */
export const JOINED: Topic<object> = { name: 'joined', version: 1, schema: v.object({}) };

const HandInSchema = v.object({
  /** Counts one profile's hand-ins from 1. */
  number: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** The file's own bytes, in base64. */
  file: v.string(),
});

/** Unlike other messages, every one of these is kept. */
export const HAND_IN: Topic<v.InferOutput<typeof HandInSchema>> = { name: 'hand-in', version: 1, schema: HandInSchema };

/** From the teacher, sealed to the profile that handed the work in. */
export const FEEDBACK: Topic<Feedback[]> = { name: 'feedback', version: 1, schema: v.array(FeedbackSchema) };

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const MOST_ENTRIES = 1000;

const StatusSchema = v.object({
  exercise: IdSchema,
  checks: v.pipe(v.record(IdSchema, CheckStatusSchema), v.maxEntries(MOST_ENTRIES)),
  /** Whether Check has been pressed since their app started. Until then it knows of no mistake. */
  hasChecked: v.boolean(),
  /** `forMs` is by a timer, up to the moment of sending, so it does not depend on how any clock is set. */
  stuck: v.optional(v.object({ ...ObstacleSchema.entries, forMs: Count })),
  /** `id` is random, and new at each raising. */
  hand: v.optional(v.object({ id: IdSchema, forMs: Count })),
  /** The `order` of their latest hand-in, if their code or names are no longer as in it. A later hand-in outdates this. */
  changedSince: v.optional(v.number()),
});
export type Status = v.InferOutput<typeof StatusSchema>;

/** From a student, at each change, and now and then in answer to the roll call. */
export const STATUS: Topic<Status> = { name: 'status', version: 1, schema: StatusSchema };

/** From a student, at each check. The teacher reads only that of the student whom they open. */
export const CHECKED: Topic<CheckedCode> = {
  name: 'checked',
  version: 1,
  schema: v.object({
    source: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.tableCodeLength))),
    report: ReportSchema,
  }),
};

/** From a student who follows the lesson, by the id of the step. */
export const ANSWERS: Topic<Record<string, StudentAnswer>> = {
  name: 'answers',
  version: 1,
  schema: v.pipe(v.record(IdSchema, AnswerSchema), v.maxEntries(MOST_ENTRIES)),
};

/** How often the teacher's app repeats what it says to everyone, so that students' apps can tell that it is running. */
export const REPEAT_MS = 5000;

const RollCallSchema = v.object({
  /** A new one asks for every status at once. */
  id: v.string(),
  /** The ids of hands: those that are up, in order, and those that the teacher has lowered. They name nobody. */
  raised: v.array(v.string()),
  lowered: v.array(v.string()),
});
export type RollCall = v.InferOutput<typeof RollCallSchema>;

/** From the teacher to everyone. */
export const ROLL_CALL: Topic<RollCall> = { name: 'roll-call', version: 1, schema: RollCallSchema };

const PresentingSchema = v.object({
  isPresenting: v.boolean(),
  /** Left out for a step that is not in the class's course. */
  place: v.optional(v.object({ step: v.string(), beat: Count })),
});
export type Presenting = v.InferOutput<typeof PresentingSchema>;

/** From the teacher to everyone. */
export const PRESENTING: Topic<Presenting> = { name: 'presenting', version: 1, schema: PresentingSchema };

/** From the teacher to themselves: how often each student's tick has been switched. An odd number is a tick. */
export const TICKS: Topic<Record<string, number>> = { name: 'ticks', version: 1, schema: v.record(v.string(), Count) };
