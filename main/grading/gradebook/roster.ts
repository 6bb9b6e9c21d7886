// Whose each submission is and whether it was late, as far as the course's gradebook or worksheet tells.
import type { Course } from '../../../shared/course/course';
import type { Assessment, Marks, Student } from '../../../shared/grading/student';
import type { Submission } from '../../../shared/grading/submission';
import type { ClassRecord, RecordedSubmission } from '../class-record';
import type { Enrolled } from './gradebook';
import { type Group, groupsOf } from './groups';
import { latenessOf } from './lateness';
import { matchStudents } from './match-students';

type Who = Pick<
  Student,
  'name' | 'givenName' | 'userId' | 'canvasId' | 'gradebookId' | 'anonymous' | 'section' | 'members' | 'late'
>;

export interface Owner {
  submission: RecordedSubmission;
  who: Who;
  /** What the teacher should confirm, a sentence each. */
  doubts: string[];
}

export interface Roster {
  /** One for each submission. */
  owners: Owner[];
  /** Those of the gradebook to whom no submission is known to belong. */
  others: Omit<Student, 'alias'>[];
}

export function rosterOf(course: Course, record: ClassRecord): Roster {
  const { submissions, gradebook, marks } = record;
  const enrolled = gradebook?.students ?? [];
  const matches = matchStudents(submissions, enrolled, marks);
  const groups = groupsOf(submissions, matches, enrolled, marks);
  const isUnnamed = namesNobody(submissions);

  const owners = new Map<string, Owner>();
  const takenGroups = new Set<string>();
  for (const submission of newestFirst(submissions)) {
    const group = groups.get(submission.key);
    const owner = ownerOf(course, record, submission, matches.get(submission.key), isUnnamed(submission));
    owners.set(submission.key, group ? groupOwner(owner, group, takenGroups.has(group.name), record) : owner);
    if (group) takenGroups.add(group.name);
  }

  // With Canvas's anonymous grading there is no telling who is absent.
  if (submissions.some(({ origin }) => origin === 'anonymous')) return { owners: [...owners.values()], others: [] };
  const present = new Set([...matches.values(), ...[...groups.values()].flatMap(({ members }) => members)]);
  const areGroupsOpen = [...groups.values()].some(({ isListed }) => !isListed);
  const others = enrolled
    .filter((student) => !present.has(student))
    .map((student) => withoutSubmission(student, ownKey(student, owners), record, areGroupsOpen));
  return { owners: [...owners.values()], others };
}

const newestFirst = (submissions: RecordedSubmission[]): RecordedSubmission[] =>
  submissions.toSorted((a, b) => Number(a.history === 'dropped') - Number(b.history === 'dropped'));

/** With anonymous marking, Moodle calls everybody by its word for "Participant". */
function namesNobody(submissions: Submission[]): (submission: Submission) => boolean {
  const names = submissions.filter(({ origin }) => origin === 'moodle').map(({ name }) => name);
  const areAlike = names.length > 1 && new Set(names).size === 1;
  return ({ origin, name }) => origin === 'moodle' && (areAlike || name === 'Participant');
}

/** The key that the student's own submission would have, unless a group's could have that one. */
function ownKey({ id, participation, group }: Enrolled, owners: ReadonlyMap<string, Owner>): string {
  if (!participation) return `canvas:${id}`;
  return group !== undefined || owners.has(`moodle:${id}`) ? `participant:${id}` : `moodle:${id}`;
}

const SENT_AGAIN =
  'It does not count as late. Moodle’s last upload is, but an earlier worksheet had the work on time, and this is the first file that the class was given.';

function ownerOf(
  { due }: Course,
  { gradebook }: ClassRecord,
  submission: RecordedSubmission,
  enrolled: Enrolled | undefined,
  isUnnamed: boolean,
): Owner {
  const { origin, name, userId } = submission;
  const participation = enrolled?.participation;
  const isWorksheet = gradebook?.worksheet !== undefined;
  // A class folder or a stick has its own times, and Moodle has then seen no work.
  const lateness = participation && (origin === 'moodle' || participation.handedIn) && latenessOf(participation, due);
  const isByName = origin === 'plain' || (origin === 'moodle' && !isWorksheet);
  const isStranger = gradebook !== undefined && !enrolled && origin !== 'anonymous';
  return {
    submission,
    who: {
      name: enrolled?.name || (isUnnamed ? `${name} ${userId}` : name),
      ...(gradebook && isByName && { givenName: name }),
      userId: enrolled?.id ?? userId,
      canvasId: enrolled && !isWorksheet ? enrolled.id : origin === 'canvas' ? userId : '',
      gradebookId: enrolled?.id,
      anonymous: origin === 'anonymous' || (enrolled ? gradebook?.worksheet?.isAnonymous === true : isUnnamed),
      section: enrolled?.section ?? '',
      late: submission.late || (lateness && !submission.wasOnTime ? lateness.late : false),
    },
    doubts: [
      ...(isStranger ? [`Nobody in the ${isWorksheet ? 'worksheet' : 'gradebook'} matches this submission.`] : []),
      ...(lateness ? (lateness.late && submission.wasOnTime ? [SENT_AGAIN] : lateness.doubts) : []),
      ...(participation?.draft ? [`Moodle’s status for it is “${participation.draft}”.`] : []),
    ],
  };
}

/** Two downloads may give one group under two members' ids. Then only the newer is exported. */
function groupOwner(
  { submission, who, doubts }: Owner,
  group: Group,
  isRepeated: boolean,
  { marks }: ClassRecord,
): Owner {
  const { givenName, ...named } = { ...who, name: group.name };
  if (isRepeated) {
    const repeated = 'This group has another submission, and only that one’s grade is exported.';
    return { submission, who: { ...named, canvasId: '', gradebookId: undefined }, doubts: [...doubts, repeated] };
  }
  const ownMarks = ({ id, participation }: Enrolled): Marks | undefined =>
    marks[`${participation ? 'participant' : 'canvas'}:${id}`];
  const [first] = group.members;
  const overruled = group.members.filter(
    (member) => (member !== first || first.participation) && ownMarks(member)?.score !== undefined,
  );
  return {
    submission,
    who: {
      ...named,
      // Canvas's id is the one in the file's name. Moodle's would be one member's.
      userId: first.participation ? '' : who.userId,
      members: group.members.map((member) => ({
        id: member.id,
        name: member.name,
        section: member.section,
        ...(!group.isListed && member !== first && { placedBy: `canvas:${member.id}` }),
      })),
    },
    doubts: [
      ...doubts,
      ...overruled.map(
        (member) =>
          `The score of ${ownMarks(member)?.score} that you typed for ${member.name} gives way to the group’s.`,
      ),
    ],
  };
}

const MAY_BE_IN_GROUP = 'The zip has group work, and does not say who is in which group.';

function withoutSubmission(
  { id, name, section, participation }: Enrolled,
  key: string,
  { marks: allMarks, gradebook }: ClassRecord,
  areGroupsOpen: boolean,
): Omit<Student, 'alias'> {
  const marks = allMarks[key] ?? {};
  // Canvas gives a member's grade to the whole group, so none is exported for somebody who may be a member.
  const isUnplaced = areGroupsOpen && marks.group !== '';
  const assessment: Assessment = isUnplaced ? { kind: 'set-aside', reason: MAY_BE_IN_GROUP } : { kind: 'absent' };
  const concerns = [
    isUnplaced &&
      marks.score !== undefined &&
      `The typed score of ${marks.score} is held back, because Canvas could give it to a whole group. Say which group this student is in.`,
    participation?.handedIn !== undefined &&
      'The worksheet shows work handed in, and the zip has none. Download the submissions again.',
  ].filter((concern) => concern !== false);
  return {
    ...{ key, name, userId: id, canvasId: participation ? '' : id, gradebookId: id, section },
    ...{ late: false, file: '', files: [], fileChanged: false, assessment, marks, concerns },
    ...(areGroupsOpen && { mayBeInGroup: true }),
    anonymous: gradebook?.worksheet?.isAnonymous === true,
    score: isUnplaced ? undefined : marks.score,
  };
}
