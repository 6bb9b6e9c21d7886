import { expect, test } from 'vitest';
import { CODE, CODE_VERSIONS } from './section';
import { Workbook } from './workbook';
import { DEFAULT_COURSE } from '../course/default-course';

function kept<T>(value: T) {
  return {
    value,
    update(change: (value: T) => T) {
      this.value = change(this.value);
    },
    flush: async () => undefined,
  };
}

function emptyWorkbook() {
  const clock = { now: 1e12 };
  const book = new Workbook(DEFAULT_COURSE, kept(CODE.empty()), kept(CODE_VERSIONS.empty()), () => clock.now);
  const texts = () =>
    book
      .listVersions()
      .slice(0, -1)
      .map(({ id }) => book.version(id).text);
  return { book, clock, texts };
}

const file = (text: string) => ({ text, encoding: 'utf-8', hasMark: false }) as const;
const passing = (...names: string[]) => ({
  checks: Object.fromEntries(
    DEFAULT_COURSE.checks.map(({ id }) => [id, { status: names.includes(id) ? 'pass' : 'fail', message: '' }]),
  ),
  notes: [],
  score: 0,
  outOf: 35,
  lab: 'lights-on',
  concerns: [],
  unscored: { click: { status: 'pass', message: '' } },
});

test('typing keeps a version every few minutes, and not at every key', () => {
  const { book, clock, texts } = emptyWorkbook();
  for (const text of ['a', 'ab', 'abc', 'abcd']) book.edit(text);
  clock.now += 6 * 60_000;
  book.edit('abcde');
  expect(texts()).toEqual(['abcd', 'a']);
});

test('code that is deleted or typed over in one go can be had back', () => {
  const { book, texts } = emptyWorkbook();
  for (const text of ['a', 'ab', 'x'.repeat(200), 'y'.repeat(300), '']) book.edit(text);
  expect(texts().slice(0, 2)).toEqual(['y'.repeat(300), 'x'.repeat(200)]);
});

test('only work of their own needs asking about, and it outlasts any number of later versions', async () => {
  const { book, texts } = emptyWorkbook();
  expect(book.wouldLoseWorkTo(file('other'))).toBe(false);
  book.edit('mine\n');
  expect([file('other'), file('mine\r\n')].map((one) => book.wouldLoseWorkTo(one))).toEqual([true, false]);
  await book.replace(file('other'), 'Before opening');
  for (let count = 0; count < 300; count++) {
    book.edit(`${count}`);
    book.keep('Checked');
  }
  expect(texts()).toHaveLength(100);
  expect([texts()[0], texts()[99]]).toEqual(['299', 'mine\n']);
});

test('an edit past the limit is refused, and the code stays', () => {
  const { book } = emptyWorkbook();
  book.edit('mine');
  expect(() => book.edit('é'.repeat(600_000))).toThrow(/at most 1 MB/);
  expect(book.view.text).toBe('mine');
});

test('a tick is for the latest check, and the last version that passed outlasts any number of others', () => {
  const { book } = emptyWorkbook();
  const check = (text: string, ...passes: string[]) => {
    book.edit(text);
    book.keep('Checked');
    book.record(passing(...passes), book.file);
    const { done, passedEarlier } = book.view;
    return [done, passedEarlier.map(({ exercise, version }) => `${exercise} in ${book.version(version).text}`)];
  };
  expect(check('a', 'allOnes', 'game1d')).toEqual([['part-1'], []]);
  expect(check('b', 'game1d')).toEqual([['part-1'], []]);
  book.keep('Handed in', true);
  expect(check('c', 'allOnes', 'count')).toEqual([['warm-up'], ['part-1 in b']]);
  for (let count = 0; count < 150; count++) {
    book.edit(`${count}`);
    book.keep('Saved', true);
  }
  expect(check('d')).toEqual([[], ['part-1 in b', 'warm-up in c']]);
  expect(check('b', 'game1d')).toEqual([['part-1'], ['warm-up in c']]);
});

test('what a release marked as done is done, or passed earlier, by its last check', () => {
  const statuses = { allOnes: 'pass', count: 'pass', game1d: 'fail' };
  const code = kept({ ...CODE.empty(), statuses, done: ['warm-up', 'part-1'] });
  expect(new Workbook(DEFAULT_COURSE, code, kept([])).view).toMatchObject({
    exercise: { id: 'warm-up' },
    done: ['warm-up'],
    passedEarlier: [{ exercise: 'part-1', version: undefined }],
  });
});
