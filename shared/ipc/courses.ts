import * as v from 'valibot';
import type { CourseView } from '../course/course';
import { channel } from './channel';

/** Where the course in force came from: the policy file, `--course`, a class, or the courses that the data folder keeps. */
export type CourseSource = { kind: 'default' | 'policy' | 'flag' | 'class' } | { kind: 'kept'; id: string };

export interface KeptCourseSummary {
  id: string;
  /** The title, with a number after it where two have the same. */
  name: string;
  /** It was made or changed here, and is no mere copy of a file. */
  isEdited: boolean;
}

interface CoursesView {
  course: CourseView;
  source: CourseSource;
  /** False where the administrator has set the course for students. */
  mayChange: boolean;
  kept: KeptCourseSummary[];
}

/** Choosing the course, which students may do too. */
export const coursesChannels = {
  'courses:open': channel(v.undefined()).replies(),
  'courses:choose': channel(v.object({ id: v.string() })).replies(),
  'courses:leave': channel(v.undefined()).replies(),
};

export interface CoursesViews {
  'courses:choice': CoursesView;
}
