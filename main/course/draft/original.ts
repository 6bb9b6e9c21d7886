import type { Course } from '../../../shared/course/course';
import type { Draft, DraftChapter, DraftStep, Path } from '../../../shared/course/draft';
import { DEFAULT_COURSE } from '../default-course';
import { MUTATE_COURSE } from '../mutate/mutate-course';

function asDraft(course: Course): Draft {
  return { ...course, screens: course.screens.map((id) => ({ id })), topics: course.topics.map((id) => ({ id })) };
}

const [DEFAULT, MUTATE] = [DEFAULT_COURSE, MUTATE_COURSE].map(asDraft);

/** The ready course that a course for this lab differs from. */
export const originalOf = ({ lab }: { lab?: unknown }): Draft => (lab === 'mutate' ? MUTATE : DEFAULT);

export interface PlacedStep {
  chapter: DraftChapter;
  step: DraftStep;
  path: Path;
  /** Nothing, for a teacher's own step. */
  original?: DraftStep;
}

export function stepsIn(draft: Draft): PlacedStep[] {
  return draft.chapters.flatMap((chapter) => {
    const originals = originalOf(draft).chapters.find(({ id }) => id === chapter.id)?.steps;
    return chapter.steps.map((step) => ({
      chapter,
      step,
      path: ['chapters', chapter.id, 'steps', step.id],
      original: originals?.find(({ id }) => id === step.id),
    }));
  });
}
