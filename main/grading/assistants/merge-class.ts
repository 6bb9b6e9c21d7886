// An assistant's marks, merged into the teacher's class.
import { type BankComment, isSameWording } from '../../../shared/grading/file-marks';
import type { Choices } from '../../../shared/grading/proposal';
import type { Marks } from '../../../shared/grading/student';
import type { ClassRecord } from '../class-record';
import { entriesOf, withBanked } from '../marking/comment-bank';
import { isSame } from '../saved/patch';
import type { SentMarks } from './marking-files';
import { type Clash, mergeMarks } from './merge-marks';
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
      isOtherFile ? { ...sides, theirs: { ...theirs, seen: base.seen }, doubted: isOfTheWork } : sides,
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
