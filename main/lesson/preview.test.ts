import { expect, test } from 'vitest';
import { beatsOf } from './beats';
import { everyView } from './preview';
import { DEFAULT_LESSON, STEPS } from './testing/default-lesson';

test('the views of a step reach each of its beats, even where Next deals rows first', () => {
  for (const step of STEPS) {
    const beats = everyView(DEFAULT_LESSON.chapterOf(step), step).map(({ place }) => place.beat);
    expect([...new Set(beats)], step.id).toEqual([...beatsOf(step).keys()]);
  }
});
