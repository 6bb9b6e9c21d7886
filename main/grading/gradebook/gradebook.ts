import * as v from 'valibot';
import type { Course } from '../../../shared/course/course';
import { InputError } from '../../../shared/input-error';
import { namePattern } from '../name-pattern';

/** As the worksheet has it, and by the school's clock as `2027-03-05T14:30` if it can be read for certain. */
const DateSchema = v.object({ text: v.string(), time: v.optional(v.string()) });

/** What Moodle's worksheet says of one student's work. */
const ParticipationSchema = v.object({
  handedIn: v.optional(DateSchema),
  extension: v.optional(DateSchema),
  /** Moodle's own words, if it calls the work late or a draft. */
  lateBy: v.optional(v.string()),
  draft: v.optional(v.string()),
});
export type Participation = v.InferOutput<typeof ParticipationSchema>;

const EnrolledSchema = v.object({
  /** Canvas's user id or, with a `participation`, Moodle's number for this student in this one assignment. */
  id: v.string(),
  name: v.string(),
  section: v.string(),
  login: v.string(),
  group: v.optional(v.string()),
  participation: v.optional(ParticipationSchema),
  /** The headings of the assignments that Canvas has excused them from. */
  excusedFrom: v.optional(v.array(v.string())),
});
export type Enrolled = v.InferOutput<typeof EnrolledSchema>;

const ColumnSchema = v.object({
  /** As Canvas wrote it: `Lights On (4567)`. */
  heading: v.string(),
  pointsPossible: v.optional(v.number()),
  /** How many students have a grade in it, if any has. */
  graded: v.optional(v.number()),
});
export type Column = v.InferOutput<typeof ColumnSchema>;

/** Moodle's grading worksheet is kept whole, to be given back filled in. It has a row for each student, in their order. */
const WorksheetSchema = v.object({
  headings: v.array(v.string()),
  rows: v.array(v.array(v.string())),
  /** Which columns are Grade, Last modified (grade) and Feedback comments. */
  gradeAt: v.number(),
  gradedAt: v.number(),
  commentAt: v.optional(v.number()),
  maximum: v.number(),
  hasDecimalComma: v.boolean(),
  isAnonymous: v.boolean(),
});
export type Worksheet = v.InferOutput<typeof WorksheetSchema>;

/** What is kept of Canvas's gradebook, whose grades are not, of its list of groups, or of Moodle's worksheet. */
export const GradebookSchema = v.object({
  students: v.array(EnrolledSchema),
  columns: v.array(ColumnSchema),
  worksheet: v.optional(WorksheetSchema),
});
export type Gradebook = v.InferOutput<typeof GradebookSchema>;

/** Canvas exports the groups and the gradebook as two files, so each keeps what only the other says. */
export function combined(earlier: Gradebook | undefined, later: Gradebook): Gradebook {
  if (!earlier || earlier.worksheet || later.worksheet) return later;
  const [columns, kept] = listsGroups(later)
    ? [earlier.columns, 'excusedFrom' as const]
    : [later.columns, 'group' as const];
  const known = new Map(earlier.students.map((one) => [one.id, one[kept]]));
  const students = later.students.map((one) => (known.get(one.id) ? { ...one, [kept]: known.get(one.id) } : one));
  return { students, columns };
}

/** Whether a file that has just been read is Canvas's list of groups. */
export const listsGroups = ({ students, worksheet }: Gradebook): boolean =>
  !worksheet && students.some(({ group }) => group);

/** The ids of those whom Canvas has excused from the assignment with this heading. */
export function excusedIn(gradebook: Gradebook | undefined, heading: string): Set<string> {
  return new Set(gradebook?.students.filter(({ excusedFrom }) => excusedFrom?.includes(heading)).map(({ id }) => id));
}

export const ASSIGNMENT_ID = /\s?\((\d+)\)$/;
/** The game goes by both names, whatever the course calls its lab. */
const THE_GAME = 'lights?[\\s_-]*(on|out)\\b';

const plainTitle = (title: string): string => title.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();

/** The columns that `title` could mean, with or without its id. */
function columnsTitled({ columns }: Gradebook, title: string): Column[] {
  const titles = (heading: string): string[] => [heading, heading.replace(ASSIGNMENT_ID, '')].map(plainTitle);
  return columns.filter(({ heading }) => titles(heading).includes(plainTitle(title)));
}

/** This lab's column, where there is no doubt which that is. */
function likelyColumn({ columns }: Gradebook, { title, fileName }: Course): Column | undefined {
  const thisLab = new RegExp([THE_GAME, `${namePattern(title)}(?![a-z])`, namePattern(fileName)].join('|'), 'i');
  const likely = columns.length === 1 ? columns : columns.filter(({ heading }) => thisLab.test(heading));
  return likely.length === 1 ? likely[0] : undefined;
}

/** The heading to import under: the column titled `title`, or with no title given, the one that is plainly this lab. */
export function headingIn(gradebook: Gradebook, course: Course, title?: string): string | undefined {
  if (title === undefined) {
    const named = columnsTitled(gradebook, course.handIn.assignment);
    return (named.length === 1 ? named[0] : likelyColumn(gradebook, course))?.heading;
  }
  const headings = columnsTitled(gradebook, title).map(({ heading }) => heading);
  if (headings.length < 2) return headings.at(0);
  throw new InputError(`Several assignments are titled “${title}”. Give one in full: ${headings.join('; ')}.`);
}
