import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Draft, DraftStep } from '../../../shared/course/draft';
import { workOut } from '../draft/answers';
import { finished, problemsIn } from '../draft/unfinished';
import { courseOf, fileOf, makeCourseFile, parseCourseFile } from '../file/course-file';
import { DEFAULT_FILE } from '../file/format';
import { DraftEditor } from './draft-editor';

function editing() {
  const kept = { value: { file: DEFAULT_FILE, isEdited: false }, set: (value) => (kept.value = value) };
  const editor = new DraftEditor(kept);
  function edit(burst: number, change: (draft: Draft) => unknown) {
    const draft = structuredClone(editor.draft);
    change(draft);
    editor.edit(draft, burst);
  }
  return { editor, edit };
}

const ASKED = { ask: '?', because: '' };
const NUMBER = { ...ASKED, kind: 'number', answer: 0, wrong: [], otherwise: '' };
const stepWith = (fields: object) =>
  ({ id: 'own', title: 'Own', text: [], notes: { ask: '', watch: '', minutes: 1 }, ...fields }) as DraftStep;

test('a burst of edits is undone together, and one that is refused changes nothing', () => {
  const { editor, edit } = editing();
  edit(1, (draft) => (draft.title = 'L'));
  edit(1, (draft) => (draft.title = 'Lab'));
  edit(2, (draft) => (draft.fileName = 'lab.py'));
  expect(() => edit(3, (draft) => (draft.starter = 'x'.repeat(100_001)))).toThrow('"starter" is past the limit');
  editor.undo();
  expect(editor.file).toEqual({ ...DEFAULT_FILE, title: 'Lab' });
  editor.undo();
  expect([editor.file, editor.canUndo]).toEqual([DEFAULT_FILE, false]);
  editor.redo();
  expect(editor.draft.title).toBe('Lab');
});

test('what is unfinished is saved, and is left out of a file that every machine accepts', () => {
  const { editor, edit } = editing();
  edit(1, (draft) => {
    draft.fileName = 'lab';
    draft.checks.push({ id: 'f', title: 'f', points: 1, cases: [{ call: 'f()', expect: '[1,' }] });
    draft.chapters[0].steps.push(stepWith({ board: [1, 0], question: { ...ASKED, kind: 'win', solution: [] } }));
  });
  expect(problemsIn(editor.draft).map(({ path }) => path.at(-1))).toEqual(['fileName', 'expect', 'board']);
  const exported = parseCourseFile(makeCourseFile(fileOf(finished(editor.draft))), 'exported');
  expect(courseOf(exported)).toEqual(courseOf(DEFAULT_FILE));
});

test('the engine’s answers agree with trying every set of presses', () => {
  const boards = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 2 }))
    .chain(([width, height]) =>
      fc.array(fc.array(fc.nat(1), { minLength: width, maxLength: width }), { minLength: height, maxLength: height }),
    );
  const seen = new Set<string>();
  fc.assert(
    fc.property(boards, fc.nat(), (board, which) => {
      const cells = board.flatMap((row, y) => row.map((_, x) => [x, y]));
      const near = ([x, y]: number[], [a, b]: number[]) => Math.abs(x - a) + Math.abs(y - b) <= 1;
      const litAfter = (presses: number[][]) =>
        cells.filter((cell) => (board[cell[1]][cell[0]] + presses.filter((press) => near(press, cell)).length) % 2);
      const sets = Array.from({ length: 2 ** cells.length }, (_, bits) => cells.filter((_, at) => (bits >> at) & 1));
      const wins = sets.filter((presses) => litAfter(presses).length === cells.length);
      const fewest = Math.min(...wins.map(({ length }) => length));
      const marked = cells[which % cells.length];
      const answered = (answerFrom: string, question: object = NUMBER) => {
        const worked = workOut(stepWith({ board, answerFrom, question, marks: [{ at: [marked], as: 'point' }] }));
        return worked?.kind === 'answered' ? worked.question : undefined;
      };
      expect(answered('number-flipped')?.answer).toBe(cells.filter((cell) => near(cell, marked)).length);
      expect(answered('number-on-after')?.answer).toBe(litAfter([marked]).length);
      expect(answered('fewest-presses')?.answer).toBe(wins.length > 0 && fewest > 0 ? fewest : undefined);
      expect(answered('lights-to-press', { ...NUMBER, kind: 'pick' })?.answer.length).toBe(
        wins.length === 1 && fewest > 0 ? fewest : undefined,
      );
      expect(answered('can-be-won', { ...ASKED, kind: 'choice', options: [] })?.options).toContainEqual({
        label: wins.length > 0 ? 'Yes' : 'No',
        right: true,
      });
      seen.add(['dead end', 'one way'][wins.length] ?? 'several ways');
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(seen.size).toBe(3);
});
