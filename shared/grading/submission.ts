import * as v from 'valibot';

/** A SHA-256 of a file's bytes. It names the file's copy and its report on disk, so it must be nothing else. */
export const HashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const PythonFileSchema = v.object({
  kind: v.literal('python'),
  /** Where it was in the zip or folder. An inner zip reads as a folder. */
  path: v.string(),
  /** What the student called it. */
  name: v.string(),
  hash: HashSchema,
  /** Its place in `feedback.zip`. What came in a zip goes back in one, as `inner`. */
  returnAs: v.object({ entry: v.string(), inner: v.optional(v.string()) }),
});
export type PythonFile = v.InferOutput<typeof PythonFileSchema>;

export const OtherFileSchema = v.object({
  kind: v.literal('other'),
  path: v.string(),
  name: v.string(),
  /** Why it cannot be graded, as a sentence. */
  reason: v.string(),
});
export type OtherFile = v.InferOutput<typeof OtherFileSchema>;

/** A file of no student's. `key` is its submission's, if the teacher has set that aside. */
export type Stray = OtherFile & { key?: string };

export type HandedFile = PythonFile | OtherFile;

/** Whose numbers a submission's name carries. Only Canvas's user ids mean anything to Canvas's gradebook. */
const OriginSchema = v.picklist(['canvas', 'anonymous', 'moodle', 'plain']);
export type Origin = v.InferOutput<typeof OriginSchema>;

/** All that one student handed in. */
export const SubmissionSchema = v.object({
  /** The same for this student in a newer zip. */
  key: v.string(),
  origin: OriginSchema,
  name: v.string(),
  /** Empty where the file names give none. */
  userId: v.string(),
  late: v.boolean(),
  /** Nothing says whose it is, so its key does not find the same student in another zip. */
  nameless: v.optional(v.boolean()),
  /** The file that is likeliest to be the lab's comes first. */
  files: v.array(v.variant('kind', [PythonFileSchema, OtherFileSchema])),
  /** Guesses made in reading it, for the teacher to confirm. */
  doubts: v.array(v.string()),
});
export type Submission = v.InferOutput<typeof SubmissionSchema>;
