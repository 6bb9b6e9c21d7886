import { Option } from 'commander';
import { courseOf, readCourseFile } from '../course/file/course-file';
import type { Course } from '../../shared/course/course';
import { DEFAULT_COURSE } from '../course/default-course';
import { type CourseFile, DEFAULT_FILE } from '../course/file/format';
import { loadPolicy } from '../system/policy';
import { notBlank } from './options';

export const courseOption = (): Option =>
  new Option('--course <FILE>', 'a teacher’s course (default: the policy’s, or else the default course)').argParser(
    notBlank,
  );

/** Unlike the window, a command never stands another course in for one that cannot be read: its scores would be wrong. */
export async function chosenCourseFile(flag: string | undefined): Promise<CourseFile> {
  const path = flag ?? (await loadPolicy()).course;
  return path === undefined ? DEFAULT_FILE : readCourseFile(path);
}

export async function chosenCourse(flag: string | undefined): Promise<Course> {
  const file = await chosenCourseFile(flag);
  return file === DEFAULT_FILE ? DEFAULT_COURSE : courseOf(file);
}
