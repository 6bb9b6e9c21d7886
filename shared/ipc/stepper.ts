import * as v from 'valibot';
import { CellSchema } from '../board/schemas';
import { MistakeSchema } from '../checks/mistakes';
import { ReplaySchema } from '../checks/replay';
import { DrawingSchema } from '../checks/report';
import { JournalSchema } from '../python/journal';
import type { Overview, StepView } from '../stepper/view';
import { channel } from './channel';
import { ProgramSchema } from './code';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What is stepped through: the call at which a check failed, or the last entry of a run's journal. */
const SubjectSchema = v.variant('kind', [
  v.object({
    kind: v.literal('check'),
    ...ProgramSchema.entries,
    replay: ReplaySchema,
    message: v.string(),
    mistake: v.optional(MistakeSchema),
    drawing: v.optional(DrawingSchema),
    /** The light of the drawing that was asked about. */
    cell: v.optional(CellSchema),
  }),
  v.object({ kind: v.literal('run'), ...ProgramSchema.entries, journal: JournalSchema }),
]);
export type Subject = v.InferOutput<typeof SubjectSchema>;

const JumpSchema = v.variant('to', [
  v.object({ to: v.picklist(['next', 'back', 'over', 'out']) }),
  v.object({ to: v.literal('step'), step: Count }),
  /** Of the listing, from 0. */
  v.object({ to: v.literal('line'), line: Count }),
  v.object({ to: v.literal('board'), board: Count }),
  /** To where a light got its value: one of a board, or one of a variable's list. */
  v.object({ to: v.literal('light'), board: Count, cell: CellSchema }),
  v.object({ to: v.literal('item'), name: v.string(), cell: CellSchema }),
]);
export type Jump = v.InferOutput<typeof JumpSchema>;

/** Chosen by the window, so that it can close a recording that is still being made. */
const id = v.string();

/** A recording never changes, and which step is in view is the window's affair. So these reply, and there is no view. */
export const stepperChannels = {
  /** Closes any other. Gives nothing if it is closed first. */
  'stepper:open': channel(v.object({ id, subject: SubjectSchema })).replies<Overview | undefined>(),
  'stepper:jump': channel(v.object({ id, from: Count, jump: JumpSchema })).replies<StepView | undefined>(),
  'stepper:close': channel(v.object({ id })).replies(),
};
