import { expect, test } from 'vitest';
import { seededRandom } from '../engine/random';
import { Presentation } from './presentation';
import { Scratch } from './scratch';
import { clicks } from './testing/answers';
import { DEFAULT_LESSON, findStep } from './testing/default-lesson';

const presenting = (step: string, now?: () => number) =>
  new Presentation(DEFAULT_LESSON, findStep(step)!, seededRandom(1), new Scratch(''), now);

test('the notes have the answer and a live solution, and the room has neither', () => {
  const presentation = presenting('win-in-three');
  presentation.act(clicks([6])[0]);
  expect(presentation.notes).toMatchObject({
    answer: { text: 'Press 0, 3 and 4' },
    solution: 'To win from here, press 0, 3, 4 and 6.',
    next: { beat: 'The answer', step: 'Part 1: Pressing twice' },
  });
  expect(JSON.stringify(presentation.room)).not.toContain('3 and 4');
  expect(presenting('pile-up').notes.solution).toMatch(/^A dead end/);
});

test('a step while the screen is blank only brings the picture back', () => {
  const presentation = presenting('edge');
  const before = presentation.room;
  presentation.toggleCover('blank');
  expect(presentation.room.cover).toBe('blank');
  presentation.act({ kind: 'next' });
  expect(presentation.room).toEqual(before);
});

test('a teacher can jump to a part behind a blank screen', () => {
  const presentation = presenting('edge');
  presentation.toggleCover('blank');
  presentation.act({ kind: 'chapter', index: 3 });
  expect(presentation.room).toMatchObject({ cover: 'blank', step: { id: 'list-of-rows' } });
});

test('a step that is no puzzle has no code to enlarge', () => {
  const presentation = presenting('edge');
  presentation.toggleCover('code');
  expect(presentation.room.cover).toBeUndefined();
});

test('the plan counts from where the timer started', () => {
  const presentation = presenting('welcome');
  presentation.act({ kind: 'go', step: 'the-truth' });
  expect(presentation.notes.plan).toEqual({ minutes: 1.5, to: 61 });
  presentation.restartTimer();
  expect(presentation.notes.plan).toEqual({ minutes: 1.5, to: 1.5 });
  presentation.act({ kind: 'chapter', index: 0 });
  expect(presentation.notes.plan).toEqual({ minutes: 1, to: 1 });
});

test('the timer leaves out its pauses', () => {
  let now = 1000;
  const presentation = presenting('welcome', () => now);
  now = 5000;
  presentation.toggleTimer();
  expect(presentation.notes.timer).toEqual({ kind: 'paused', elapsedMs: 4000 });
  now = 9000;
  presentation.toggleTimer();
  expect(presentation.notes.timer).toEqual({ kind: 'running', startedAt: 5000 });
});
