import { randomUUID } from 'node:crypto';
import {
  type BankComment,
  isSameWording,
  type Note,
  type Wording,
  wordingText,
} from '../../../shared/grading/file-marks';
import { InputError } from '../../../shared/input-error';
import type { CommentChoice } from '../../../shared/ipc/marking';
import type { ClassRecord } from '../class-record';
import type { SavedClass } from '../saved/saved-class';
import { withMarks } from './edit-marks';

/** Those of `comments` that the bank lacks, each once. */
export function missingFrom(bank: readonly BankComment[], comments: readonly BankComment[]): BankComment[] {
  const known = [...bank];
  for (const comment of comments) {
    if (!known.some((other) => other.id === comment.id || isSameWording(other, comment))) known.push(comment);
  }
  return known.slice(bank.length);
}

export function withBanked(record: ClassRecord, comments: readonly BankComment[]): ClassRecord {
  const { commentBank = [] } = record;
  const missing = missingFrom(commentBank, comments);
  return missing.length > 0 ? { ...record, commentBank: [...commentBank, ...missing] } : record;
}

/** The comment that was chosen, and its entry in the bank if it has or is to have one. `offered` starts with the class's own. */
export function chosenComment(
  choice: CommentChoice,
  offered: readonly BankComment[],
): Pick<Note, keyof Wording | 'bankId'> {
  if ('wording' in choice && !choice.keep) return choice.wording;
  const found = offered.find((each) =>
    'bankId' in choice ? each.id === choice.bankId : isSameWording(each, choice.wording),
  );
  if (found) return { text: found.text, deduction: found.deduction, bankId: found.id };
  if ('bankId' in choice) throw new InputError('That comment is no longer in the bank.');
  return { ...choice.wording, bankId: randomUUID() };
}

/** The bank's entries for those of these notes that came from one. */
export const entriesOf = (notes: readonly Pick<Note, keyof Wording | 'bankId'>[]): BankComment[] =>
  notes.flatMap(({ bankId, text, deduction }) => (bankId ? { id: bankId, text, deduction } : []));

const holdersOf = ({ marks }: ClassRecord, id: string): string[] =>
  Object.keys(marks).filter((key) => marks[key].notes?.some(({ bankId }) => bankId === id));

function withHeld(record: ClassRecord, id: string, fields: Partial<Note>): ClassRecord {
  return withMarks(record, holdersOf(record, id), (marks) => ({
    ...marks,
    notes: marks.notes?.map((note) => (note.bankId === id ? { ...note, ...fields } : note)),
  }));
}

/** It reaches everyone who has the comment, so if anyone does it is shown first. */
export async function rewordInBank(saved: SavedClass, id: string, { text, deduction }: Wording): Promise<void> {
  const old = saved.record.commentBank?.find((each) => each.id === id);
  if (!old) throw new InputError('That comment is no longer in the bank.');
  if (isSameWording(old, { text, deduction })) return;
  const what = 'Edit a comment in the bank';
  const change = (record: ClassRecord): ClassRecord => ({
    ...withHeld(record, id, { text, deduction }),
    commentBank: record.commentBank?.map((each) => (each.id === id ? { id, text, deduction } : each)),
  });
  if (holdersOf(saved.record, id).length === 0) return saved.change(what, change);
  await saved.propose({
    what,
    notes: [`Now: ${wordingText(old)}`, `After: ${wordingText({ text, deduction })}`],
    change,
  });
}

/** Whoever has the comment keeps it, so no grade changes. */
export function removeFromBank(saved: SavedClass, id: string): void {
  saved.change('Take a comment out of the bank', (record) => ({
    ...withHeld(record, id, { bankId: undefined }),
    commentBank: record.commentBank?.filter((each) => each.id !== id),
  }));
}
