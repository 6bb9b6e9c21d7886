// Everything that one student has handed in over several zips. The latest counts, unless the teacher chooses another.
import * as v from 'valibot';
import type { Marks } from '../../shared/grading/student';
import { type Submission, SubmissionSchema } from '../../shared/grading/submission';
import { sha256 } from './file-store';
import { labelsOf } from './intake/submission-name';

const AttemptSchema = v.object({
  ...SubmissionSchema.entries,
  /** When the zip that first held it was dropped. Release 1.0.0 did not record that. */
  takenAt: v.optional(v.number()),
  /** An earlier worksheet had it on time, so a later one's date is of the same file sent again, or of another. */
  wasOnTime: v.optional(v.boolean()),
});
export type Attempt = v.InferOutput<typeof AttemptSchema>;

export const RecordedSubmissionSchema = v.object({
  ...AttemptSchema.entries,
  /** How it compares with the zip before. One that a newer zip `dropped` is kept, and its grade with it. */
  history: v.picklist(['same', 'changed', 'dropped']),
  /** The student's score before the file `changed`. */
  scoreBefore: v.optional(v.number()),
  /** The oldest first. No two, nor one and the latest, are the same work. */
  earlier: v.optional(v.array(AttemptSchema)),
});
export type RecordedSubmission = v.InferOutput<typeof RecordedSubmissionSchema>;

/** By content, since Canvas gives the very same file a new name each time it is uploaded. */
export function workOf({ files }: Submission): string {
  const hashes = files.flatMap((file) => (file.kind === 'python' ? file.hash : []));
  return (hashes.length > 0 ? [...new Set(hashes)] : files.map(({ name }) => name)).sort().join();
}

/** What `Marks.attempt` names an attempt by. */
export const attemptId = (attempt: Submission): string => sha256(workOf(attempt)).slice(0, 16);

/** The oldest first, and the latest last. */
export function attemptsOf({ earlier = [], history, scoreBefore, ...latest }: RecordedSubmission): Attempt[] {
  return [...earlier, latest];
}

/** The submission, with the files and the lateness of the attempt that counts. */
export function asChosen<S extends Submission & { earlier?: Attempt[] }>(submission: S, { attempt }: Marks = {}): S {
  const chosen = attempt === undefined ? undefined : submission.earlier?.find((each) => attemptId(each) === attempt);
  if (!chosen) return submission;
  const { files, late, wasOnTime, doubts } = chosen;
  return { ...submission, files, late, wasOnTime, doubts };
}

/** Canvas numbers its uploads in order. It is 0 for work from anywhere else. */
function lastUploadOf({ key, files }: Submission): number {
  const labels = files.flatMap(({ path }) => path.split('/').flatMap(labelsOf));
  return Math.max(0, ...labels.flatMap(({ id, attachmentId }) => (key.endsWith(`:${id}`) ? Number(attachmentId) : [])));
}

/** How dropped work compares with what the class has of that student. */
export type Arrival = 'new' | 'same' | 'newer' | 'older';

export function arrivalOf(known: RecordedSubmission | undefined, dropped: Submission): Arrival {
  if (!known) return 'new';
  if (workOf(known) === workOf(dropped)) return 'same';
  const [had, has] = [lastUploadOf(known), lastUploadOf(dropped)];
  if (had > 0 && has > 0 && had !== has) return has > had ? 'newer' : 'older';
  return known.earlier?.some((attempt) => workOf(attempt) === workOf(dropped)) ? 'older' : 'newer';
}

/** Work that has come twice is one attempt, under its later name. It is late only if it was never handed in on time. */
function joined(known: Attempt | undefined, dropped: Attempt): Attempt {
  if (!known) return dropped;
  const [had, has] = [lastUploadOf(known), lastUploadOf(dropped)];
  // Canvas has changed its mind about one upload, as it does when the due date is moved.
  const isSameUpload = had > 0 && had === has;
  const late = isSameUpload ? dropped.late : known.late && dropped.late;
  return { ...(has < had ? known : dropped), late, takenAt: known.takenAt, wasOnTime: known.wasOnTime };
}

/** The student's attempts with one more, which becomes the latest unless it is older. */
export function withAttempt(known: RecordedSubmission, dropped: Attempt): RecordedSubmission {
  const attempts = attemptsOf(known);
  const at = attempts.findIndex((attempt) => workOf(attempt) === workOf(dropped));
  const attempt = joined(attempts[at], dropped);
  const earlier = attempts.filter((_, index) => index !== at);
  const isOlder = arrivalOf(known, dropped) === 'older';
  const firstLater = earlier.findIndex((other) => lastUploadOf(other) > lastUploadOf(attempt));
  earlier.splice(isOlder ? (at < 0 ? firstLater : at) : earlier.length, 0, attempt);
  const { history, scoreBefore } = known;
  const [latest] = earlier.splice(-1);
  return { ...latest, history, scoreBefore, earlier: earlier.length > 0 ? earlier : undefined };
}

/**
 * Nothing says that the `hw3pr1.py` of one stick is by the student who wrote another stick's. So a file that names
 * nobody is the one that the class has only if it is the very same, and otherwise gets a key and a name of its own.
 */
export function withOwnKeys(known: Submission[], dropped: Submission[]): Submission[] {
  if (!dropped.some(({ nameless }) => nameless)) return dropped;
  const fileOf = (submission: Submission): string => `${submission.files[0].name} ${workOf(submission)}`;
  const twins = new Map(known.filter(({ origin }) => origin === 'plain').map((each) => [fileOf(each), each]));
  const taken = new Set(known.map(({ key }) => key));
  return dropped.map((submission) => {
    if (!submission.nameless) return submission;
    const twin = twins.get(fileOf(submission));
    if (twin && twins.delete(fileOf(submission))) return { ...submission, key: twin.key, name: twin.name };
    let suffix = '';
    for (let copy = 2; taken.has(submission.key + suffix); copy++) suffix = ` #${copy}`;
    taken.add(submission.key + suffix);
    return { ...submission, key: submission.key + suffix, name: submission.name + suffix };
  });
}
