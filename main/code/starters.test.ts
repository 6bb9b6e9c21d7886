import { expect, test } from 'vitest';
import { DEFAULT_COURSE } from '../course/default-course';
import { CODE, type Code } from './section';
import { carriedOver, forStarter, isFromOtherStarter, switchedTo } from './starters';

const OTHER = { fileName: 'lab5.py', starter: 'def mutate(): pass\n' };
const withText = (code: Code, text: string) => ({ ...code, file: { text } }) as Code;
const begun = { ...withText(CODE.empty(), 'mine'), done: ['warm-up'] };

test('a course that only renames the file asks nothing, nor does any course of one who has not begun', () => {
  const renamed = { fileName: 'lab5.py', starter: DEFAULT_COURSE.starter.replace('hw3pr1.py', 'lab5.py') };
  expect(isFromOtherStarter(begun, renamed)).toBe(false);
  expect(isFromOtherStarter(forStarter(CODE.empty(), OTHER), OTHER)).toBe(false);
});

test('code stays in the editor until the student chooses, and what is set aside comes back with its course', () => {
  expect(forStarter(begun, OTHER)).toBe(begun);
  expect(isFromOtherStarter(begun, OTHER)).toBe(true);
  expect(isFromOtherStarter(carriedOver(begun, OTHER), OTHER)).toBe(false);

  const afresh = switchedTo(begun, OTHER);
  expect([afresh.file, afresh.done]).toEqual([undefined, []]);
  const back = forStarter(withText(afresh, 'second'), DEFAULT_COURSE);
  expect(back).toMatchObject({ file: { text: 'mine' }, done: ['warm-up'] });
  expect(forStarter(back, OTHER).file).toEqual({ text: 'second' });
});
