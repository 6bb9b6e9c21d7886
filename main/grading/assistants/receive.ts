// What happens when a file from another marker is dropped.
import { isSameWording, wordingText } from '../../../shared/grading/file-marks';
import { SIDES } from '../../../shared/grading/proposal';
import { InputError } from '../../../shared/input-error';
import { counted } from '../../../shared/text/plural';
import { courseOf } from '../../course/file/course-file';
import type { ClassRecord } from '../class-record';
import { entriesOf, missingFrom, withBanked } from '../marking/comment-bank';
import { changeLines, linesOf } from '../marking/file-text';
import { studentsIn } from '../marking/student-in';
import type { ClassLibrary } from '../saved/class-library';
import { isSame } from '../saved/patch';
import type { SavedClass } from '../saved/saved-class';
import { clashWords, type FixChanges } from './clash-words';
import type { MarkingFile, Part, SentMarks } from './marking-files';
import { mergeClass, type MergedClass } from './merge-class';
import { copyOf } from './send';
import { gradedWork, unpackWork } from './work';

/** Gives what there is to tell the person, unless a proposal does that. */
export async function receive(library: ClassLibrary, file: MarkingFile): Promise<string[]> {
  if (file.kind === 'part') return [await openPart(library, file.data)];
  if (file.kind === 'marks') {
    const saved = classFor(library, file.data);
    // Several assistants' files may be dropped together, and each is merged into what the last one left.
    return library.drops.offer((open) => open(saved).then(() => proposeMerge(saved, file.data)));
  }
  const saved = library.current;
  if (!saved) throw new InputError('A comment bank belongs to a class. Drop the class’s zip first.');
  const missing = missingFrom(saved.record.commentBank ?? [], file.data);
  saved.change('Add to the comment bank', (record) => withBanked(record, missing));
  return [`${counted(missing.length, 'comment')} added to the bank of ${saved.title}.`];
}

async function openPart(library: ClassLibrary, part: Part): Promise<string> {
  // A course that cannot be used is refused here, and never saved.
  courseOf(part.record.course, 'The course in this file');
  const earlier = library.all.find(({ record }) => record.assisting?.partId === part.partId);
  if (earlier) {
    await unpackWork(earlier.store, part.work);
    await library.open(earlier.id);
    return 'You have opened this file before, and your marks are as you left them.';
  }
  await library.add(copyOf(part), (store) => unpackWork(store, part.work));
  return `You have ${counted(part.record.submissions.length, 'student')} to mark. When you are done, choose “Send my marks back”.`;
}

/** The class that they were sent from. If that was deleted and made again, it is known by holding the same work. */
function classFor(library: ClassLibrary, sent: SentMarks): SavedClass {
  const graded = new Map(sent.students.map(({ key, graded }) => [key, graded]));
  const holdsTheWork = ({ submissions, marks, assisting }: ClassRecord): boolean =>
    !assisting &&
    2 * submissions.filter((one) => graded.get(one.key) === gradedWork(one, marks[one.key])).length > graded.size;
  const found =
    library.all.find(({ id }) => id === sent.classId) ?? library.all.find(({ record }) => holdsTheWork(record));
  if (found) return found;
  throw new InputError(
    library.all.some(({ id }) => id === sent.copyId)
      ? 'These are your own marks. Send the file to the teacher, who drops it on their Lights On.'
      : `These marks are for the class “${sent.title}”, which is not saved here. Nothing has been changed.`,
  );
}

/** An assistant cannot have looked at a concern that only the teacher's class has, such as one that needs the other students. */
function withoutUnearnedSeen(saved: SavedClass, sent: SentMarks): SentMarks {
  const { record } = mergeClass(saved.record, sent);
  // Only the view has the concerns about copies. Those that the marks themselves settle need no look.
  const [shown, before, after] = [
    saved.view.students,
    studentsIn(saved.scoring),
    studentsIn({ ...saved.scoring, record }),
  ].map((students) => new Map(students.map(({ key, concerns }) => [key, concerns])));
  const students = sent.students.map((student) => {
    const { key, marks, base } = student;
    const concerns = [
      shown.get(key)?.filter((each) => !before.get(key)?.includes(each)) ?? [],
      after.get(key) ?? [],
    ].flat();
    const isEarned = concerns.every((concern) => student.concerns.includes(concern));
    return marks.seen && !isEarned ? { ...student, marks: { ...marks, seen: base.seen } } : student;
  });
  return { ...sent, students };
}

async function fixChangesIn(
  { record, store }: SavedClass,
  sent: SentMarks,
  { conflicts }: MergedClass,
): Promise<FixChanges> {
  const keys = new Set(conflicts.flatMap(({ key, theirs }) => (theirs.field === 'fix' ? key : [])));
  const both = sent.students.flatMap(({ key, marks }) => (keys.has(key) ? [marks, record.marks[key]] : []));
  const changes = new Map<string, string>();
  for (const { hash, from } of both.flatMap((marks) => marks?.fix ?? [])) {
    changes.set(hash, changeLines(await linesOf(from, store), await linesOf(hash, store)).join(' '));
  }
  return changes;
}

function notesOnMerge({ id, record }: SavedClass, sent: SentMarks, { otherFile, unknown }: MergedClass): string[] {
  const { assistant } = sent;
  const used = entriesOf(sent.students.flatMap(({ marks }) => marks.notes ?? []));
  const reworded = (record.commentBank ?? []).flatMap((ours) => {
    const theirs = used.find((each) => each.id === ours.id && !isSameWording(each, ours));
    return theirs
      ? `${assistant}’s copy has ${wordingText(theirs)}. Your bank’s wording is used: ${wordingText(ours)}.`
      : [];
  });
  return [
    sent.savedAt < (record.merged?.[sent.copyId]?.savedAt ?? 0) &&
      `This file is older than one from ${assistant} that you have merged. It would take their later marks back.`,
    id !== sent.classId &&
      `These marks were sent from another class, “${sent.title}”, but this one holds the same work.`,
    otherFile.length > 0 &&
      `For ${counted(otherFile.length, 'student')}, ${assistant} marked another file than the one that is now graded. Scores and overall comments for that file are yours to choose. Its fixes, points of checks and other comments are kept and flagged, and do not count.`,
    unknown.length > 0 &&
      `The marks of ${counted(unknown.length, 'student')} are left out, since they are not in this class.`,
    !isSame(record.rubric, sent.rubric) &&
      `${assistant} marked by another rubric than this class now has. Yours stays.`,
    ...reworded,
  ].filter((note) => note !== false);
}

async function proposeMerge(saved: SavedClass, received: SentMarks): Promise<string | undefined> {
  const sent = withoutUnearnedSeen(saved, received);
  const merged = mergeClass(saved.record, sent);
  const notes = notesOnMerge(saved, sent, merged);
  const isMarked = Object.entries(merged.record.marks).some(
    ([key, marks]) => !isSame(marks, saved.record.marks[key] ?? {}),
  );
  if (!isMarked && merged.conflicts.length === 0) {
    return [`This file from ${sent.assistant} has no marks that are new to this class.`, ...notes].join(' ');
  }
  // The scores that the proposal shows need the fixes' reports.
  await unpackWork(saved.store, sent.work);
  const fixes = await fixChangesIn(saved, sent, merged);
  await saved.propose({
    what: `Merge the marks from ${sent.assistant}`,
    action: 'Merge',
    notes,
    sides: { ours: 'In this class', theirs: `From ${sent.assistant}` },
    conflicts: merged.conflicts.map((conflict) => {
      const { about, ...values } = clashWords(conflict, saved.course, fixes);
      return {
        id: conflict.id,
        key: conflict.key,
        about: conflict.isOtherFile ? `${about}, given for another file` : about,
        ...values,
        summed: SIDES.find((side) => conflict[side].field === 'score' && conflict[side].value === undefined),
        isComment: conflict.theirs.field === 'comment',
      };
    }),
    change: (record, choices) => mergeClass(record, sent, choices).record,
  });
  return undefined;
}
