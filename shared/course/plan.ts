// Which steps a class of a given length has time for.
import { type Chapter, IMPORTANCES, type Step } from '../lesson/step';

export interface Plan {
  /** A chapter keeps its place, and so its number key, even if none of its steps is taken. */
  chapters: ChapterPlan[];
  /** What the steps that are taken add up to. */
  minutes: number;
}

interface ChapterPlan {
  name: string;
  title: string;
  /** The minutes from the start of the class to the end of this chapter. */
  until: number;
  steps: { id: string; title: string; isTaken: boolean }[];
}

const importanceOf = (step: Step): Step['importance'] => step.importance ?? 'usual';

/** In whole seconds, because sums of tenths are not exact in binary. */
const secondsOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, { notes }) => sum + Math.round(notes.minutes * 60), 0);

/** The steps of one importance, in the groups that are taken whole. */
function groupsIn({ steps }: Chapter, importance: Step['importance']): Step[][] {
  const groups: Step[][] = [];
  steps.forEach((step, index) => {
    if (importanceOf(step) !== importance) return;
    if (importance === 'optional' && steps[index - 1]?.importance === 'optional') groups.at(-1)?.push(step);
    else groups.push([step]);
  });
  return groups;
}

/**
 * No step is taken while a more important one is left out. The chapters take turns, so that none is starved, and each
 * stops at its first step that does not fit, since a later one may build on it.
 */
function stepsThatFit(chapters: readonly Chapter[], minutes: number): Set<Step> {
  const taken: Step[] = [];
  for (const importance of IMPORTANCES) {
    const queues = chapters.map((chapter) => groupsIn(chapter, importance));
    for (let before = -1; before < taken.length;) {
      before = taken.length;
      for (const queue of queues) {
        if (queue.length > 0 && secondsOf([...taken, ...queue[0]]) <= minutes * 60)
          taken.push(...queue.splice(0, 1)[0]);
      }
    }
    if (queues.some((queue) => queue.length > 0)) break;
  }
  return new Set(taken);
}

/** The chapters with only the steps that fit in `minutes`, or as they are. `also` is taken whether it fits or not. */
export function chaptersWithin(
  chapters: readonly Chapter[],
  minutes: number | undefined,
  also?: Step,
): readonly Chapter[] {
  if (minutes === undefined) return chapters;
  const taken = stepsThatFit(chapters, minutes);
  return chapters.map((chapter) => ({
    ...chapter,
    steps: chapter.steps.filter((step) => taken.has(step) || step === also),
  }));
}

export function planOf(chapters: readonly Chapter[], minutes: number | undefined): Plan {
  const taken = chaptersWithin(chapters, minutes).map(({ steps }) => steps);
  const minutesOf = (chapterCount: number): number => secondsOf(taken.slice(0, chapterCount).flat()) / 60;
  return {
    chapters: chapters.map(({ name, title, steps }, index) => ({
      name,
      title,
      until: minutesOf(index + 1),
      steps: steps.map((step) => ({ id: step.id, title: step.title, isTaken: taken[index].includes(step) })),
    })),
    minutes: minutesOf(chapters.length),
  };
}
