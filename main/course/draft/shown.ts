import type { Check, Course, Exercise } from '../../../shared/course/course';
import type { Draft, DraftCheck, Item } from '../../../shared/course/draft';
import type { Chapter, Link } from '../../../shared/lesson/step';
import { originalOf } from './original';

const shown = <T extends Item>(items: T[]): T[] => items.filter(({ hidden }) => !hidden);
const idsOf = <T extends Item>(items: T[]): T['id'][] => items.map(({ id }) => id);

type AnyCheck = Pick<DraftCheck, 'id' | 'title' | 'cases' | 'exercise' | 'hidden'>;

/** A check that is in no exercise would cost points that no task had asked for. */
function exerciseFor(strays: AnyCheck[]): Exercise[] {
  if (strays.length === 0) return [];
  const text = `Your teacher also checks that: ${strays.map(({ title }) => title).join('; ')}.`;
  return [{ id: 'other-checks', title: 'More', text, trial: strays[0].cases?.[0].call ?? '', checks: idsOf(strays) }];
}

/** An exercise's checks, and the short exercises that prepare for it, are hidden along with it. */
function work(draft: Draft): Pick<Course, 'exercises' | 'checks' | 'unscoredChecks'> {
  // A later release may add a check under an id that a teacher has already used.
  const taken = idsOf([...draft.checks, ...draft.handMarked]);
  const unscored = draft.unscoredChecks.filter(({ id }) => !taken.includes(id));
  const candidates: AnyCheck[] = shown([...draft.checks, ...unscored]);
  const all = draft.exercises.map((exercise) => {
    const added = candidates.filter((check) => check.exercise === exercise.id);
    const checks = new Set([...exercise.checks.filter((id) => idsOf(candidates).includes(id)), ...idsOf(added)]);
    return { ...exercise, checks: [...checks] };
  });
  const strays = candidates.filter(({ id }) => !all.some(({ checks }) => checks.includes(id)));
  const isForHidden = ({ practiceFor }: Exercise): boolean =>
    all.some(({ id, hidden }) => hidden && id === practiceFor);
  const exercises = [...shown(all).filter((exercise) => !isForHidden(exercise)), ...exerciseFor(strays)];
  const isAsked = ({ id }: Item): boolean => exercises.some(({ checks }) => checks.includes(id));
  return {
    exercises,
    checks: draft.checks
      .filter(isAsked)
      .map(({ exercise, ...check }): Check => ({ ...check, label: check.label ?? check.id })),
    unscoredChecks: unscored.filter(isAsked),
  };
}

/** A step that sets an exercise is hidden along with it. Any other link to what is hidden is dropped from its step. */
function lesson(draft: Draft, exercises: string[], places: string[]): Chapter[] {
  const isSet = (link?: Link): boolean => link?.screen !== 'code' || exercises.includes(link.exercise);
  const leadsSomewhere = (link: Link): boolean =>
    places.includes(link.screen) && (link.screen !== 'why' || link.place === undefined || places.includes(link.place));
  return shown(draft.chapters)
    .map(({ exercise, steps, ...chapter }) => ({
      ...chapter,
      ...(exercise !== undefined && exercises.includes(exercise) && places.includes('code') && { exercise }),
      steps: shown(steps)
        .filter(({ link }) => isSet(link))
        .map(({ link, answerFrom, ...step }) => (link && leadsSomewhere(link) ? { ...step, link } : step)),
    }))
    .filter(({ steps }) => steps.length > 0);
}

/** The course that students get from a finished draft. A screen with nothing left to show is hidden too. */
export function shownCourse(draft: Draft): Course {
  const { exercises, ...checks } = work(draft);
  const topics = idsOf(shown(draft.topics));
  const contents: Partial<Record<string, unknown[]>> = { code: exercises, why: topics };
  const screens = idsOf(shown(draft.screens)).filter((screen) => contents[screen]?.length !== 0);
  const chapters = lesson(draft, idsOf(exercises), [...screens, ...topics]);
  const oldHeading = `# ${originalOf(draft).fileName}`;
  return {
    ...draft,
    ...checks,
    starter: draft.starter.startsWith(oldHeading)
      ? `# ${draft.fileName}${draft.starter.slice(oldHeading.length)}`
      : draft.starter,
    handMarked: shown(draft.handMarked),
    screens: screens.filter((screen) => screen !== 'lesson' || chapters.length > 0),
    topics,
    exercises,
    chapters,
  };
}
