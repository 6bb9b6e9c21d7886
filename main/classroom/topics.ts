import * as v from 'valibot';
import { type Feedback, FeedbackSchema } from '../../shared/classroom/feedback';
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
