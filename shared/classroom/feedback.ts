import * as v from 'valibot';
import { ReportSchema } from '../checks/report';

/** One student's grade. A pair's profile gets two. */
export const FeedbackSchema = v.object({
  name: v.string(),
  /** The score in words, with how it came about. */
  scoreText: v.string(),
  /** The code of the hand-in that was graded. */
  receipt: v.string(),
  comment: v.optional(v.string()),
  /** How the score adds up, comments on lines, lines that were marked by hand, and why the checks did not judge the file, a sentence each. */
  remarks: v.array(v.string()),
  /** What the teacher changed in a copy of the file before checking it again, a line each. */
  change: v.optional(v.array(v.string())),
  report: v.optional(ReportSchema),
});
export type Feedback = v.InferOutput<typeof FeedbackSchema>;
