import type { Course } from '../../../shared/course/course';

/** The Python that a course shows to everybody: its starter, what its exercises add or quote, and its lesson's code. */
export function givenIn({ starter, exercises, chapters }: Course): string[] {
  const quoted = exercises.flatMap(({ text, hints = [] }) =>
    [text, ...hints]
      .join()
      .split('`')
      .filter((_, at) => at % 2),
  );
  const steps = chapters.flatMap((chapter) => chapter.steps);
  return [
    starter,
    ...exercises.flatMap(({ stub = '', trial }) => [stub, trial]),
    ...quoted,
    ...steps.flatMap(({ code }) => code?.join('\n') ?? []),
  ];
}
