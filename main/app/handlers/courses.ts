import { coursesChannels } from '../../../shared/ipc/courses';
import { courseView } from '../../course/course-view';
import { COURSE_EXTENSION } from '../../course/file/format';
import type { AppContext } from '../context';
import { chooseFile } from '../dialogs';
import { type Feature, handle } from '../feature';

const filters = [{ name: 'Lights On course', extensions: [COURSE_EXTENSION, 'json'] }];

export async function createFeature(context: AppContext): Promise<Feature> {
  const courses = await context.courses();
  const changed = context.views.provide('courses:choice', () => ({
    course: courseView(context.course),
    source: context.inForce.source,
    mayChange: courses.mayChange,
    kept: courses.kept.list,
  }));
  context.onCourseChange(changed);

  const tell = (): void =>
    void context.notify(`The course is now “${context.course.title}”. All code and answers are kept.`);

  async function openFile(path: string): Promise<void> {
    await courses.open(path);
    tell();
  }

  const routes = handle(coursesChannels, {
    async 'courses:open'() {
      const path = await chooseFile(context.window, { title: 'Open a course', filters });
      if (path) await openFile(path);
    },
    'courses:choose': ({ id }) => (courses.choose(id), tell()),
    'courses:leave': () => (courses.leave(), tell()),
  });
  return { routes, openFile };
}
