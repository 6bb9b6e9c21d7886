// The marks that are about one file. Each holds that file's hash, and counts only while that is the file to grade.
import * as v from 'valibot';
import { PointsSchema } from '../course/points';
import { HashSchema } from './submission';

export const NOTE_LENGTH = 2000;

/** What a comment says and costs. A deduction of 0 is left out. */
export const WordingSchema = v.object({
  text: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(NOTE_LENGTH)),
  deduction: v.optional(PointsSchema),
});
export type Wording = v.InferOutput<typeof WordingSchema>;

export const BankCommentSchema = v.object({ id: v.string(), ...WordingSchema.entries });
export type BankComment = v.InferOutput<typeof BankCommentSchema>;

export const LineSchema = v.pipe(v.number(), v.integer(), v.minValue(1));

/** A comment on a file or on one of its lines. One from the bank has its own copy of the wording. */
const NoteSchema = v.object({
  id: v.string(),
  ...WordingSchema.entries,
  line: v.optional(LineSchema),
  /** Left out for a student who had no Python file. */
  hash: v.optional(HashSchema),
  bankId: v.optional(v.string()),
});
export type Note = v.InferOutput<typeof NoteSchema>;

export const FileMarksSchema = v.object({
  /** By the id of the check. They take the place of what the check gave. */
  checkPoints: v.optional(v.record(v.string(), v.object({ points: PointsSchema, hash: HashSchema }))),
  /** The teacher's edited copy, `hash`, of the student's file, `from`. The checks' points are the copy's. */
  fix: v.optional(v.object({ hash: HashSchema, from: HashSchema, deduction: PointsSchema })),
  notes: v.optional(v.array(NoteSchema)),
});
type FileMarks = v.InferOutput<typeof FileMarksSchema>;

/** Every kind is there, if only empty. */
export type SortedMarks = Required<Omit<FileMarks, 'fix'>> & Pick<FileMarks, 'fix'>;

/** A student, or as much of one as says which marks count. */
export interface Marked {
  marks: FileMarks;
  /** Of the file to grade. */
  hash?: string;
}

function marksWhere({ checkPoints = {}, fix, notes = [] }: FileMarks, holds: (hash?: string) => boolean): SortedMarks {
  return {
    checkPoints: Object.fromEntries(Object.entries(checkPoints).filter(([, { hash }]) => holds(hash))),
    fix: fix && holds(fix.from) ? fix : undefined,
    notes: notes.filter(({ hash }) => holds(hash)),
  };
}

export const standingMarks = ({ marks, hash }: Marked): SortedMarks => marksWhere(marks, (own) => own === hash);

/** Those that were made for another file. They do not count, and stay until the teacher moves or removes them. */
export const outdatedMarks = ({ marks, hash }: Marked): SortedMarks => marksWhere(marks, (own) => own !== hash);

export const countOf = ({ checkPoints, fix, notes }: SortedMarks): number =>
  Object.keys(checkPoints).length + (fix ? 1 : 0) + notes.length;

/** In the order of the file, after those that are about all of it. */
export const notesOn = (student: Marked): Note[] =>
  standingMarks(student).notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));

export const isSameWording = (a: Wording, b: Wording): boolean =>
  a.text === b.text && (a.deduction ?? 0) === (b.deduction ?? 0);

/** Whether a student who had both would be told one thing twice. */
export const isSameNote = (a: Note, b: Note): boolean => a.text === b.text && a.line === b.line && a.hash === b.hash;

export const wordingText = ({ text, deduction }: Wording): string =>
  `“${text}”${deduction ? `, less ${deduction}` : ''}`;
