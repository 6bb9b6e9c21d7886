import { MACHINES } from './chapters/machines';
import { PART_1 } from './chapters/part-1';
import { PART_2 } from './chapters/part-2';
import { PART_3 } from './chapters/part-3';
import { PART_4 } from './chapters/part-4';
import { WARM_UP } from './chapters/warm-up';
import type { Chapter, Step } from './step';

/** The lab itself: one class period. */
export const LAB_CHAPTERS: readonly Chapter[] = [WARM_UP, PART_1, PART_2, PART_3, PART_4];

/** A chapter's place here is the number key that jumps to it. */
export const CHAPTERS: readonly Chapter[] = [...LAB_CHAPTERS, MACHINES];

export const STEPS: readonly Step[] = CHAPTERS.flatMap((chapter) => chapter.steps);

export function findStep(id: string): Step | undefined {
  return STEPS.find((step) => step.id === id);
}

export function chapterOf(step: Step): Chapter {
  return CHAPTERS.find((chapter) => chapter.steps.includes(step)) ?? WARM_UP;
}
