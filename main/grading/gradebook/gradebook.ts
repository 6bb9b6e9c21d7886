import * as v from 'valibot';
import type { Course } from '../../../shared/course/course';
import { InputError } from '../../../shared/input-error';
import { namePattern } from '../name-pattern';

const EnrolledSchema = v.object({ id: v.string(), name: v.string(), section: v.string(), login: v.string() });
export type Enrolled = v.InferOutput<typeof EnrolledSchema>;

const ColumnSchema = v.object({
  /** As Canvas wrote it: `Lights On (4567)`. */
  heading: v.string(),
  pointsPossible: v.optional(v.number()),
});
export type Column = v.InferOutput<typeof ColumnSchema>;

/** What is kept of a course's exported gradebook. Its grades are not. */
export const GradebookSchema = v.object({ students: v.array(EnrolledSchema), columns: v.array(ColumnSchema) });
export type Gradebook = v.InferOutput<typeof GradebookSchema>;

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
