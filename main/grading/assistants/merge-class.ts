// An assistant's marks, merged into the teacher's class.
import { type BankComment, isSameWording } from '../../../shared/grading/file-marks';
import type { Choices } from '../../../shared/grading/proposal';
import type { Marks } from '../../../shared/grading/student';
import type { ClassRecord } from '../class-record';
import { entriesOf, withBanked } from '../marking/comment-bank';
import { isSame } from '../saved/patch';
import type { SentMarks } from './marking-files';
import { type Clash, mergeMarks, type Merging } from './merge-marks';
import { gradedWork } from './work';

export interface MergedClass {
  record: ClassRecord;
  conflicts: (Clash & { id: string; key: string; isOtherFile: boolean })[];
  /** The keys of those who were marked by another file than the teacher's class now grades. */
  otherFile: string[];
  /** The keys of those who were marked, and are not in the teacher's class. */
  unknown: string[];
}

/** These judge the work as a whole, and unlike a fix or a line's comment they do not say which file they were for. */
const isOfTheWork = (field: keyof Marks): boolean => ['score', 'byHand', 'comment', 'latenessExcused'].includes(field);

/** A comment from the bank reads and costs the same for the whole class, so the teacher's bank has the last word. */
function wordedBy(bank: readonly BankComment[], marks: Marks): Marks {
  const notes = marks.notes?.map((note) => {
    const entry =
      note.bankId && (bank.find(({ id }) => id === note.bankId) ?? bank.find((each) => isSameWording(each, note)));
    return entry ? { ...note, text: entry.text, deduction: entry.deduction, bankId: entry.id } : note;
  });
  return { ...marks, notes };
}

/** What changes the sum that a typed score replaces. */
const summedIn = ({ fix, checkPoints, byHand, notes = [], latenessExcused }: Marks): unknown => ({
  fix,
  checkPoints: { ...checkPoints },
  byHand: { ...byHand },
  deductions: notes.flatMap(({ id, deduction }) => (deduction ? { id, deduction } : [])),
  latenessExcused: latenessExcused === true,
});

/** One side's typed score would cancel the points that the other has given or taken meanwhile, so it is a conflict. */
function withScoreDoubted(sides: Merging): Merging {
  const { base, ours, theirs } = sides;
  const hasNewSum = (marks: Marks, other: Marks): boolean =>
    marks.score === undefined && [base, other].every((each) => !isSame(summedIn(marks), summedIn(each)));
  const doubted = (field: keyof Marks): boolean => field === 'score';
  if (theirs.score !== undefined && hasNewSum(ours, theirs)) return { ...sides, doubted };
  // Their having no score is put to the teacher as if they had removed ours.
  if (ours.score !== undefined && ours.score !== base.score && hasNewSum(theirs, ours))
    return { ...sides, base: { ...base, score: ours.score }, doubted };
  return sides;
}

export function mergeClass(record: ClassRecord, sent: SentMarks, choices: Choices = {}): MergedClass {
  const { commentBank = [] } = record;
  const submissions = new Map(record.submissions.map((submission) => [submission.key, submission]));
  const bases = { ...record.merged?.[sent.copyId]?.base };
  const marks = { ...record.marks };
  const found: Omit<MergedClass, 'record'> = { conflicts: [], otherFile: [], unknown: [] };
  const banked: BankComment[] = [];

  for (const student of sent.students) {
    const { key } = student;
    const [base, theirs] = [bases[key] ?? student.base, student.marks].map((each) => wordedBy(commentBank, each));
    if (isSame(base, theirs)) continue;
    const submission = submissions.get(key);
    if (!submission) {
      found.unknown.push(key);
      continue;
    }
    const ours = marks[key] ?? {};
    const idOf = (name: string): string => `${key} ${name}`;
    const sides = { base, ours, theirs, takesTheirs: (name: string) => choices[idOf(name)] === 'theirs' };
    const isOtherFile = gradedWork(submission, mergeMarks({ base, ours, theirs }).marks) !== student.graded;
    const merged = mergeMarks(
      isOtherFile
        ? { ...sides, theirs: { ...theirs, seen: base.seen }, doubted: isOfTheWork }
        : withScoreDoubted(sides),
    );
    if (isOtherFile) found.otherFile.push(key);
    found.conflicts.push(...merged.clashes.map((clash) => ({ ...clash, id: idOf(clash.name), key, isOtherFile })));
    banked.push(...entriesOf(merged.marks.notes ?? []));
    marks[key] = merged.marks;
    bases[key] = student.marks;
  }
  const merged = { ...record.merged, [sent.copyId]: { savedAt: sent.savedAt, base: bases } };
  return { ...found, record: withBanked({ ...record, marks, merged }, banked) };
}
