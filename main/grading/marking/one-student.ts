// Marking one student, by hand. Each is a step of the class's Undo.
import { randomUUID } from 'node:crypto';
import type { Note } from '../../../shared/grading/file-marks';
import type { Marks } from '../../../shared/grading/student';
import { InputError } from '../../../shared/input-error';
import type { WhichMark } from '../../../shared/ipc/marking';
import { asChosen } from '../attempts';
import { pythonFilesOf } from '../class-record';
import type { SavedClass } from '../saved/saved-class';
import { entriesOf, withBanked } from './comment-bank';
import { withCheckPoints, withMarks, withNote, withoutMark } from './edit-marks';
import { linesOf, sameLine } from './file-text';
import { programIn, studentIn } from './student-in';

const NAMES = { fix: 'the fix', check: 'the points of a check', note: 'a comment' };

function edit(saved: SavedClass, key: string, what: string, change: (marks: Marks) => Marks): void {
  saved.change(what, (record) => withMarks(record, [key], change));
}

export function givePoints(saved: SavedClass, key: string, id: string, points: number, hash: string): void {
  edit(saved, key, `Points of a check: ${points}`, (marks) => withCheckPoints(marks, id, points, hash));
}

/** With the id of a note that the student has, it replaces that one. */
export function giveNote(
  saved: SavedClass,
  key: string,
  { id = randomUUID(), ...fields }: Omit<Note, 'id'> & { id?: string },
): void {
  const note = { id, ...fields };
  saved.change(note.line ? `Comment on line ${note.line}` : 'Comment on the file', (record) =>
    withMarks(withBanked(record, entriesOf([note])), [key], (marks) => withNote(marks, note)),
  );
}

export function removeMark(saved: SavedClass, key: string, which: WhichMark): void {
  edit(saved, key, `Remove ${NAMES[which.kind]}`, (marks) => withoutMark(marks, which));
}

/** Makes a mark count for the file that is now graded. A comment follows its line, or loses it if the line is gone. */
export async function moveMark(
  saved: SavedClass,
  key: string,
  { kind, id }: Extract<WhichMark, { id: string }>,
): Promise<void> {
  const { record, store } = saved;
  const hash = programIn(record, key)?.hash;
  const what = `Count ${NAMES[kind]} for another file`;
  if (kind === 'check') {
    const points = record.marks[key]?.checkPoints?.[id]?.points;
    if (hash && points !== undefined) edit(saved, key, what, (marks) => withCheckPoints(marks, id, points, hash));
    return;
  }
  const note = record.marks[key]?.notes?.find((each) => each.id === id);
  if (!note) return;
  const line =
    note.line && note.hash && hash
      ? sameLine(note.line, await linesOf(note.hash, store), await linesOf(hash, store))
      : undefined;
  edit(saved, key, what, (marks) => withNote(marks, { ...note, hash, line }));
}

/** The text of the file at this place among a student's `files`, whether or not it is the one that is graded. */
export async function readFileOf(saved: SavedClass, key: string, at: number): Promise<string> {
  const path = studentIn(saved.scoring, key).files.at(at)?.path;
  const own = saved.record.submissions
    .filter((each) => each.key === key)
    .flatMap((each) => pythonFilesOf(asChosen(each, saved.record.marks[key])));
  const file = own.find((each) => each.path === path);
  if (!file) throw new InputError('Only Python files are kept. Open this one from your zip.');
  return (await linesOf(file.hash, saved.store)).join('\n');
}
