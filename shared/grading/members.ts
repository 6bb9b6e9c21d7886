import type { Student } from './student';

/** One person, with the name of the group whose work it is. */
export type Individual = Student & { group?: string };

/** A line of the table as the exports have it: a student's as it is, and a group's once for each member. */
export function eachMember(student: Student): Individual[] {
  if (!student.members) return [student];
  return student.members.map(({ id, name, section }) => ({
    ...student,
    ...{ name, section, userId: id, gradebookId: id, canvasId: student.canvasId && id },
    group: student.name,
  }));
}
