import { expect, test } from 'vitest';
import { withoutFeedback } from './no-feedback';

test('those who get no feedback are listed by the reason', () => {
  const setAside = { kind: 'set-aside', reason: 'It is empty.' };
  const students = [
    { name: 'Ada', assessment: { kind: 'checked' }, score: 0 },
    { name: 'Bo', assessment: { kind: 'waiting' } },
    { name: 'Cy', assessment: setAside },
    { name: 'Dee', assessment: setAside },
    { name: 'Eve', assessment: setAside, marks: { comment: 'See me.' } },
    { name: 'Flo', assessment: { kind: 'absent' } },
  ].map((student) => ({ marks: {}, ...student }));
  expect([...withoutFeedback(students)].map(([why, some]) => [why, ...some.map(({ name }) => name)])).toEqual([
    ['The file has not been checked yet.', 'Bo'],
    ['It is empty.', 'Cy', 'Dee'],
  ]);
});
