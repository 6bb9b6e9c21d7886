// The files that pass between those who mark: part of a class, an assistant's marks, and a comment bank.
import { basename } from 'node:path';
import * as v from 'valibot';
import { ReportSchema } from '../../../shared/checks/report';
import { BankCommentSchema } from '../../../shared/grading/file-marks';
import { RubricSchema } from '../../../shared/grading/rubric';
import { MarksSchema } from '../../../shared/grading/student';
import { HashSchema } from '../../../shared/grading/submission';
import { InputError } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import { megabytes } from '../../../shared/text/megabytes';
import { type ReadableFormat, unwrap, wrap } from '../../storage/format';
import { jsonText, readUserFile } from '../../system/read-file';
import { parseUserJson } from '../../system/user-json';
import { ClassRecordSchema } from '../class-record';
import { sha256 } from '../file-store';
import { StampSchema } from '../stamp';
import { AssistingSchema } from './assisting';

/** A report's key and stamp become a name on disk, so they must be nothing else. */
const ProgramKeySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}(\.[0-9a-f]{16})?$/));

const WorkSchema = v.object({
  /** In base64, by hash. */
  files: v.pipe(
    v.record(HashSchema, v.string()),
    v.check((files) => Object.entries(files).every(([hash, text]) => sha256(Buffer.from(text, 'base64')) === hash)),
  ),
  reports: v.array(v.object({ key: ProgramKeySchema, stamp: StampSchema, report: ReportSchema })),
});
/** Python files with their reports, so that both sides see the same scores with no checking. */
export type Work = v.InferOutput<typeof WorkSchema>;

const PartSchema = v.object({
  ...v.omit(AssistingSchema, ['base']).entries,
  record: ClassRecordSchema,
  work: WorkSchema,
});
export type Part = v.InferOutput<typeof PartSchema>;

const MarkedStudentSchema = v.object({
  key: v.string(),
  /** What the assistant graded: see `gradedWork`. */
  graded: v.string(),
  /** Those that the assistant could see. */
  concerns: v.array(v.string()),
  base: MarksSchema,
  marks: MarksSchema,
});

const SentMarksSchema = v.object({
  ...v.pick(AssistingSchema, ['classId', 'title', 'assistant']).entries,
  /** The id of the class on the assistant's machine. */
  copyId: v.string(),
  /** By that machine's clock, in milliseconds. */
  savedAt: v.number(),
  rubric: RubricSchema,
  students: v.array(MarkedStudentSchema),
  /** Of the fixes. */
  work: WorkSchema,
});
export type SentMarks = v.InferOutput<typeof SentMarksSchema>;

const FORMATS = {
  part: { name: 'lights-on-part', version: 1, schema: PartSchema },
  marks: { name: 'lights-on-marks', version: 1, schema: SentMarksSchema },
  comments: { name: 'lights-on-comments', version: 1, schema: v.array(BankCommentSchema) },
};
type Kind = keyof typeof FORMATS;
export type MarkingFile = { [K in Kind]: { kind: K; data: v.InferOutput<(typeof FORMATS)[K]['schema']> } }[Kind];

const formatOf = (kind: Kind): ReadableFormat<unknown> => FORMATS[kind];

export const extensionOf = ({ kind }: MarkingFile): string => `lights${kind}`;

export function tooMuchToSend(): InputError {
  return new InputError(
    `The file would be larger than the limit of ${megabytes(LIMITS.markingFileBytes)}. Send fewer students.`,
  );
}

export function makeMarkingFile({ kind, data }: MarkingFile): string {
  const text = JSON.stringify(wrap(formatOf(kind), data));
  if (Buffer.byteLength(text) > LIMITS.markingFileBytes) throw tooMuchToSend();
  return text;
}

/** Goes by what is in the file, since mail may rename it. It is checked whole before anything is done with it. */
export async function readMarkingFile(path: string): Promise<MarkingFile> {
  const refusal = (cause: string): InputError =>
    new InputError(`${basename(path)} cannot be opened, because ${cause}.`);
  const envelope = parseUserJson(await jsonText(await readUserFile(path, LIMITS.markingFileBytes)), refusal);
  const kind = (Object.keys(FORMATS) as Kind[]).find((kind) =>
    v.is(v.object({ format: v.literal(FORMATS[kind].name) }), envelope),
  );
  if (!kind) throw refusal('it holds no part of a class, no marks and no comment bank');
  const decoded = unwrap(formatOf(kind), envelope);
  if (decoded.kind === 'newer') throw refusal('a newer version of Lights On made it. Open it with that version');
  if (decoded.kind === 'damaged') throw refusal(`it is damaged: ${decoded.reason}. Ask for a fresh copy`);
  return { kind, data: decoded.value } as MarkingFile;
}
