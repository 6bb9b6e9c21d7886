import type { LessonRecord } from '../../shared/lesson/action';
import type { Lesson } from './lesson';
import type { Step } from '../../shared/lesson/step';
import type { ChapterOutline } from '../../shared/lesson/view';

/** A part is done when its exercise has passed its checks; a chapter with no exercise, when all its steps are. */
export function outline({ chapters }: Lesson, { done }: LessonRecord, passed: readonly string[]): ChapterOutline[] {
  const isDone = ({ id, link }: Step): boolean =>
    link?.screen === 'code' ? passed.includes(link.exercise) : done.includes(id);
  return chapters.map(({ name, title, exercise, steps }) => ({
    name,
    title,
    done: exercise ? passed.includes(exercise) : steps.every(isDone),
    steps: steps.map((step) => ({ id: step.id, title: step.title, done: isDone(step) })),
  }));
}
