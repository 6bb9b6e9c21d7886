import type { Chapter, Step } from '../../shared/lesson/step';

/** A course's chapters, as one run of steps. */
export class Lesson {
  readonly steps: readonly Step[];

  constructor(readonly chapters: readonly Chapter[]) {
    this.steps = chapters.flatMap((chapter) => chapter.steps);
  }

  find(id: string | undefined): Step | undefined {
    return this.steps.find((step) => step.id === id);
  }

  /** The step after (1) or before (-1), unless the lesson ends there. */
  beside(step: Step, direction: 1 | -1): Step | undefined {
    return this.steps[this.steps.indexOf(step) + direction];
  }

  chapterOf(step: Step): Chapter {
    return this.chapters.find((chapter) => chapter.steps.includes(step)) ?? this.chapters[0];
  }

  minutesBefore(step: Step): number {
    return this.steps.slice(0, this.steps.indexOf(step)).reduce((sum, { notes }) => sum + notes.minutes, 0);
  }
}
