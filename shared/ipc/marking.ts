import * as v from 'valibot';
import { MistakeSchema } from '../checks/mistakes';
import type { Report } from '../checks/report';
import { PointsSchema } from '../course/points';
import { type BankComment, LineSchema, WordingSchema } from '../grading/file-marks';
import type { ScoreStep } from '../grading/score-steps';
import { HashSchema } from '../grading/submission';
import { channel } from './channel';
import { inClass } from './grade';

/** A comment from a bank goes by its id, since the window may have its text with the names hidden. */
const CommentSchema = v.union([
  v.object({ bankId: v.string() }),
  v.object({ wording: WordingSchema, keep: v.boolean() }),
]);
export type CommentChoice = v.InferOutput<typeof CommentSchema>;

/** Whose file and which line a comment goes on. With an `id`, it replaces that comment. */
const NotePlaceSchema = v.object({ key: v.string(), id: v.optional(v.string()), line: v.optional(LineSchema) });
export type NotePlace = v.InferOutput<typeof NotePlaceSchema>;

/** One of a student's marks that is about a file. */
const WhichMarkSchema = v.variant('kind', [
  v.object({ kind: v.literal('fix') }),
  v.object({ kind: v.picklist(['check', 'note']), id: v.string() }),
]);
export type WhichMark = v.InferOutput<typeof WhichMarkSchema>;

/** `from` is the file that the teacher edited, and `text` is the whole of the copy. */
const FixRequestSchema = inClass({ key: v.string(), from: HashSchema, text: v.string(), deduction: PointsSchema });
export type FixRequest = Omit<v.InferOutput<typeof FixRequestSchema>, 'classId'>;

/** What a student would get with a fix. */
export interface TriedFix {
  report: Report;
  steps: ScoreStep[];
}

/** A student's saved fix. */
export interface FixTexts {
  change: string[];
  /** The file that is now graded, with that change. Left out if it was made for another file, and does not fit this. */
  source?: string;
}

// A mark names the file that was on the screen, so one made just as a newer file arrives is not taken for that one's.
export const markingChannels = {
  'grade:checkPoints': channel(
    inClass({ key: v.string(), hash: HashSchema, id: v.string(), points: PointsSchema }),
  ).replies(),
  'grade:note': channel(
    inClass({ ...NotePlaceSchema.entries, hash: v.optional(HashSchema), comment: CommentSchema }),
  ).replies(),
  'grade:removeMark': channel(inClass({ key: v.string(), which: WhichMarkSchema })).replies(),
  /** Makes a mark that was made for another file count for the one that is now graded. */
  'grade:moveMark': channel(inClass({ key: v.string(), which: WhichMarkSchema.options[1] })).replies(),

  'grade:fixTexts': channel(inClass({ key: v.string() })).replies<FixTexts | undefined>(),
  /** Changes no mark. Gives nothing if it was stopped, as it is by the next. */
  'grade:tryFix': channel(FixRequestSchema).replies<TriedFix | undefined>(),
  'grade:stopTryingFix': channel(v.undefined()).replies(),
  'grade:awardFix': channel(FixRequestSchema).replies(),
  /** The text of one of a student's `files`. */
  'grade:readFile': channel(inClass({ key: v.string(), at: v.number() })).replies<string>(),

  'grade:commentOnMistake': channel(
    inClass({ mistake: MistakeSchema, comment: CommentSchema, first: v.optional(NotePlaceSchema) }),
  ).replies(),
  'grade:pointsForMistake': channel(
    inClass({ mistake: MistakeSchema, id: v.string(), points: PointsSchema }),
  ).replies(),

  /** The comments in other classes' banks that this one's lacks. */
  'grade:otherComments': channel(inClass({})).replies<BankComment[]>(),
  /** With no wording, it is taken out of the bank. */
  'grade:bankComment': channel(inClass({ id: v.string(), wording: v.optional(WordingSchema) })).replies(),
  'grade:saveBank': channel(inClass({})).replies(),

  /** Asks where to save the file, and says whether it was saved. */
  'grade:sendPart': channel(
    inClass({ keys: v.array(v.string()), assistant: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(80)) }),
  ).replies<boolean>(),
  'grade:sendMarks': channel(inClass({})).replies(),
};
