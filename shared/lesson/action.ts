import * as v from 'valibot';
import { CellSchema } from '../board/schemas';

const IndexSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What a student gave. A choice is kept by its label, so that reordering the options cannot change it. */
export const AnswerSchema = v.variant('kind', [
  v.object({ kind: v.literal('choice'), label: v.string() }),
  v.object({ kind: v.literal('number'), value: v.pipe(v.number(), v.finite()) }),
  v.object({ kind: v.literal('pick'), cells: v.array(CellSchema) }),
  v.object({ kind: v.literal('win'), presses: v.array(CellSchema) }),
]);
export type StudentAnswer = v.InferOutput<typeof AnswerSchema>;

/** All that can be done in the lesson, by a click, a key or a clicker. */
export const ActionSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['next', 'back', 'reset', 'deal', 'reveal', 'retry', 'check']) }),
  v.object({ kind: v.literal('go'), step: v.string() }),
  v.object({ kind: v.literal('chapter'), index: IndexSchema }),
  v.object({ kind: v.literal('click'), cell: CellSchema }),
  v.object({ kind: v.literal('choose'), label: v.string() }),
  v.object({ kind: v.literal('enter'), value: v.pipe(v.number(), v.finite()) }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** What a profile keeps of the lesson. Steps are named by id; one that is no longer in the lesson is ignored. */
export const RecordSchema = v.object({
  place: v.optional(v.object({ step: v.string(), beat: IndexSchema })),
  /** The last answer to each question. */
  answers: v.optional(v.record(v.string(), AnswerSchema), {}),
  done: v.optional(v.array(v.string()), []),
});
export type LessonRecord = v.InferOutput<typeof RecordSchema>;

export const EMPTY_RECORD: LessonRecord = { answers: {}, done: [] };
