import { expect, test } from 'vitest';
import { DEFAULT_COURSE } from '../course/default-course';
import { MUTATE_COURSE } from '../course/mutate/mutate-course';
import { seededRandom } from '../engine/random';
import { ProblemFinder } from '../python/problems/problem-finder';
import { Run } from '../python/run';
import { nodeInterpreter } from '../python/testing/node-interpreter';
import { Lesson } from './lesson';
import { Presentation } from './presentation';
import { Scratch } from './scratch';
import { DEFAULT_LESSON, findStep } from './testing/default-lesson';

function liveAt(step, lesson = DEFAULT_LESSON, { starter } = DEFAULT_COURSE) {
  const presentation = new Presentation(lesson, step, seededRandom(1), new Scratch(starter));
  presentation.toggleCover('live');
  return presentation;
}

test.each([DEFAULT_COURSE, MUTATE_COURSE])(
  'every step of $title opens a file that runs and shows a board',
  async (course) => {
    const lesson = new Lesson(course.chapters);
    const interpreter = await nodeInterpreter();
    const finder = new ProblemFinder(async () => interpreter);
    for (const step of lesson.steps) {
      const { text, trial } = liveAt(step, lesson, course).room.scratch!;
      expect(text).toContain((step.liveCode ?? step.code ?? []).join('\n'));
      expect(await finder.find(`${text}${trial}`), text).toEqual([]);
      const kinds: string[] = [];
      await new Run(text, (events) => kinds.push(...events.map(({ kind }) => kind))).start(
        async () => interpreter,
        false,
      );
      expect([kinds.includes('show'), kinds.includes('error')], text).toEqual([true, false]);
    }
  },
);

test('a rule comes with its board and a call of it', () => {
  expect(liveAt(findStep('add-one')).room.scratch).toMatchObject({
    text: 'from csplot import *\nL = [2, 0, 1]\n\ndef setNewElement(L, i, x=0):\n    return L[i] + 1\n\nshow(L)\n',
    trial: '[setNewElement(L, i) for i in range(3)]',
  });
});

test('each step keeps its text, one with no code carries on, and the next talk starts afresh', () => {
  const presentation = liveAt(findStep('add-one'));
  const textAt = (step: string) => {
    presentation.act({ kind: 'go', step });
    presentation.toggleCover('live');
    return presentation.room.scratch!.text;
  };
  presentation.editScratch('mine');
  expect(['welcome', 'pass-it-back', 'add-one'].map(textAt)).toEqual([
    'mine',
    expect.stringContaining('def size'),
    'mine',
  ]);
  expect(liveAt(findStep('add-one')).room.scratch!.text).not.toBe('mine');
});
