// "Apply to everyone with this mistake". It changes many grades at once, so it is always a proposal.
import { randomUUID } from 'node:crypto';
import { type Mistake, MISTAKES } from '../../../shared/checks/mistakes';
import { type Note, standingMarks, wordingText } from '../../../shared/grading/file-marks';
import type { Student } from '../../../shared/grading/student';
import { InputError } from '../../../shared/input-error';
import type { NotePlace } from '../../../shared/ipc/marking';
import { counted } from '../../../shared/text/plural';
import type { SavedClass } from '../saved/saved-class';
import { entriesOf, withBanked } from './comment-bank';
import { withCheckPoints, withMarks, withNote } from './edit-marks';
import { programIn, studentsIn } from './student-in';

type Maker = Student & { hash: string };

/** With a `check`, only those who made the mistake in that one. */
function makersOf(saved: SavedClass, mistake: Mistake, check?: string): Maker[] {
  return studentsIn(saved.scoring).filter((student): student is Maker => {
    if (student.assessment.kind !== 'checked') return false;
    const { verdicts, fixed = verdicts } = student.assessment;
    // A check's points are the fixed copy's, but a comment is on the file as it was handed in.
    return (check ? [fixed[check]] : Object.values(verdicts)).some((verdict) => verdict?.mistake === mistake);
  });
}

function remarksOn(all: Maker[], due: Maker[], mistake: Mistake, why: string): string[] {
  if (due.length === 0) throw new InputError(`Nothing would change, since everyone with this mistake ${why}.`);
  const typed = due.filter(({ marks }) => marks.score !== undefined).length;
  return [
    `It is for ${counted(due.length, 'student')} with the mistake “${MISTAKES[mistake].title}”.`,
    all.length > due.length && `Anyone who ${why} is left out: ${counted(all.length - due.length, 'student')}.`,
    typed > 0 && `A score that you typed stays as it is: ${counted(typed, 'student')}.`,
  ].filter((remark) => remark !== false);
}

/** The line of a student's own file at which the checks saw the mistake, if they could tell. */
async function lineOf({ record, store }: SavedClass, key: string, mistake: Mistake): Promise<number | undefined> {
  const program = programIn(record, key);
  const found = program && (await store.readReport(program, record.stamps));
  const results = Object.values(found?.report.checks ?? {}).filter((result) => result.mistake === mistake);
  return results.map(({ line, origin }) => line ?? origin?.line).find(Boolean);
}

/** `first` is where the teacher wrote it, if that was on a student's page. */
export async function proposeComment(
  saved: SavedClass,
  mistake: Mistake,
  comment: Omit<Note, 'id'>,
  first?: NotePlace,
): Promise<void> {
  const all = makersOf(saved, mistake);
  const due = all.filter(
    (student) => !standingMarks(student).notes.some(({ id, text }) => text === comment.text && id !== first?.id),
  );
  const remarks = remarksOn(all, due, mistake, 'has the comment already');
  const notes: Record<string, Note> = {};
  for (const { key, hash } of due) {
    const place = key === first?.key ? first : { id: undefined, line: await lineOf(saved, key, mistake) };
    notes[key] = { ...comment, id: place.id ?? randomUUID(), hash, line: place.line };
  }
  await saved.propose({
    what: 'Comment for everyone with this mistake',
    notes: [wordingText(comment), ...remarks],
    change: (record) =>
      withMarks(withBanked(record, entriesOf([comment])), Object.keys(notes), (marks, key) =>
        withNote(marks, notes[key]),
      ),
  });
}

export async function proposePoints(saved: SavedClass, mistake: Mistake, id: string, points: number): Promise<void> {
  const all = makersOf(saved, mistake, id);
  const due = all.filter(({ marks }) => !Object.hasOwn(marks.checkPoints ?? {}, id));
  const hashes = Object.fromEntries(due.map(({ key, hash }) => [key, hash]));
  const title = saved.course.checks.find((check) => check.id === id)?.title ?? id;
  await saved.propose({
    what: 'Points for everyone with this mistake',
    notes: [
      `${title}: ${counted(points, 'point')}.`,
      ...remarksOn(all, due, mistake, 'has points from you for this check'),
    ],
    change: (record) =>
      withMarks(record, Object.keys(hashes), (marks, key) => withCheckPoints(marks, id, points, hashes[key])),
  });
}
