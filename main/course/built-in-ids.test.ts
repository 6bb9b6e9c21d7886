// A teacher's file holds only differences, and names what it hides, moves or rewords by id. So an id must outlive the
// release that it came with. Add new ids to the sample, and never take one out.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_COURSE } from './default-course';
import { MUTATE_COURSE } from './mutate/mutate-course';

const SAVED: Record<string, Record<string, string[]>> = JSON.parse(
  readFileSync(new URL('samples/built-in-ids.json', import.meta.url), 'utf8'),
);

const ids = (list: readonly { id: string }[]) => list.map(({ id }) => id);

test.each([DEFAULT_COURSE, MUTATE_COURSE])('the $lab course keeps every id that a file can name', (course) => {
  const { screens, topics, exercises, checks, unscoredChecks, chapters } = course;
  const lists: Record<string, readonly string[]> = {
    screens,
    topics,
    exercises: ids(exercises),
    checks: ids(checks),
    unscoredChecks: ids(unscoredChecks),
    chapters: ids(chapters),
    ...Object.fromEntries(chapters.map(({ id, steps }) => [`steps of ${id}`, ids(steps)])),
  };
  const lost = Object.entries(SAVED[course.lab]).flatMap(([list, saved]) =>
    saved.filter((id) => !lists[list]?.includes(id)).map((id) => `${list}: ${id}`),
  );
  expect(lost).toEqual([]);
});
