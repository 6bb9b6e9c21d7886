// How a student is getting on, as their own screen and their teacher's table both show it.
import * as v from 'valibot';
import { MISTAKES, MistakeSchema } from '../checks/mistakes';
import type { CheckStatus } from '../checks/report';
import type { Course } from '../course/course';
import { allChecks } from '../course/scoring';

/** Of an exercise, a check or a step. A classmate can send anything, so its length is bounded. */
export const IdSchema = v.pipe(v.string(), v.maxLength(200));

/** The check that a student is held up at, and what they do wrong there, if that is known. */
export const ObstacleSchema = v.object({
  check: IdSchema,
  mistake: v.optional(v.union([MistakeSchema, v.literal('syntax-error')])),
});
export type Obstacle = v.InferOutput<typeof ObstacleSchema>;

export interface Progress {
  exercise: string;
  /** From the latest check, by the id of the check. */
  checks: Record<string, CheckStatus>;
}

export function obstacleTitle(
  { check, mistake }: Obstacle,
  course: Pick<Course, 'exercises' | 'checks' | 'unscoredChecks'>,
): string {
  if (mistake) return mistake === 'syntax-error' ? 'Syntax error' : MISTAKES[mistake].title;
  return `Fails “${allChecks(course).find(({ id }) => id === check)?.title ?? 'a check of another course'}”`;
}

export function minutesText(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return '<1 min';
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
}

/** What reads from two metres, at the foot of a student's window. */
export interface OwnStatusView {
  /** Its title, and how many of its checks pass. */
  exercise?: { title: string; passed: number; outOf: number };
  stuck?: { title: string; forMs: number };
  /** `place` counts from 1, and is there once the teacher's app has heard of the hand. */
  hand?: { place?: number };
  /** Whether a hand is up over code that the teacher cannot see, because it has not been checked. */
  needsCheck: boolean;
  /** Whether the work, as it is now, is in the class folder. */
  isHandedIn: boolean;
  /** What is no longer as it was in their latest hand-in. */
  changedSinceHandIn?: 'code' | 'names';
}
