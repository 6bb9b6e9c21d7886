import type { Course } from '../../shared/course/course';
import type { CourseSource } from '../../shared/ipc/courses';
import { DEFAULT_COURSE } from './default-course';
import { type CourseFile, DEFAULT_FILE } from './file/format';

/** The course that governs the app. */
export interface InForce {
  course: Course;
  /** The same course as a file, with nothing unfinished in it. */
  file: CourseFile;
  source: CourseSource;
  /** Whether its teacher has something unfinished, which it leaves out. */
  lacksUnfinished: boolean;
  /** Whether it was made or edited with this data folder, which is then a teacher's. */
  isOwn?: boolean;
}

export const DEFAULT_IN_FORCE: InForce = {
  course: DEFAULT_COURSE,
  file: DEFAULT_FILE,
  source: { kind: 'default' },
  lacksUnfinished: false,
};
