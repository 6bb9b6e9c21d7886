import type { Course, CourseView } from '../../shared/course/course';

export function courseView({ starter, chapters, ...course }: Course): CourseView {
  const taught = (course.screens.includes('lesson') ? chapters : [])
    .flatMap(({ steps }) => steps)
    .flatMap(({ id, title, teaches = [] }) => teaches.map((mistake) => [mistake, { id, title }]));
  return { ...course, steps: Object.fromEntries(taught) as CourseView['steps'] };
}
