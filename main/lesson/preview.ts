// One step by itself on the projector, for a course's editor.
import type { Action } from '../../shared/lesson/action';
import type { Chapter, Step } from '../../shared/lesson/step';
import type { StepView } from '../../shared/lesson/view';
import { seededRandom } from '../engine/random';
import { Lesson } from './lesson';
import { stepView } from './step-view';
import { LessonSession } from './session';

/** The same actions always give the same view, so that it stays as it is while the step is edited. */
export function preview(chapter: Chapter, step: Step, actions: readonly Action[]): StepView {
  const session = new LessonSession(new Lesson([{ ...chapter, steps: [step] }]), 'room', seededRandom(1));
  for (const action of actions) session.act(action);
  const view = stepView(session);
  return { ...view, place: { ...view.place, step: chapter.steps.indexOf(step), steps: chapter.steps.length } };
}

/** All that a clicker shows, and the reply to each option that the room may call out. */
export function everyView(chapter: Chapter, step: Step): StepView[] {
  const views: StepView[] = [];
  while (!views.at(-1)?.place.last)
    views.push(preview(chapter, step, Array<Action>(views.length).fill({ kind: 'next' })));
  const options = step.question?.kind === 'choice' ? step.question.options : [];
  const replies = options.flatMap((option): Action[][] =>
    'reply' in option ? [[{ kind: 'choose', label: option.label }]] : [],
  );
  return [...views, ...replies.map((actions) => preview(chapter, step, actions))];
}
