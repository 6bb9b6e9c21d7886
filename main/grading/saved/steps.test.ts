import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_COURSE } from '../../course/default-course';
import { emptyFolder } from '../../storage/testing/data-folder';
import { emptyClass, withIntake } from '../class-record';
import { sha256 } from '../file-store';
import { lab, savedZip } from '../testing/classes';
import { deskIn } from '../testing/desk';
import { withAttemptChosen } from './attempt-views';
import { patchBetween, patched } from './patch';
import { afterStep, NO_STEPS, withStep } from './steps';

/** Gives a function that lets the teacher pause, so that the next change is a step of its own. */
function clock() {
  let now = Date.now();
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return () => void (now += 5000);
}

test('a patch that has been through a file turns any JSON into any other', () => {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  const json = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', null, false),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'length', '__proto__', 'constructor'), tie('value')),
    ),
  })).value;
  fc.assert(
    fc.property(json.map(stored), json.map(stored), (from, to) => {
      const patch = patchBetween(from, to);
      expect(sorted(patch ? patched(from, stored(patch)) : from)).toBe(sorted(to));
    }),
    { numRuns: 1000 },
  );
});

const sorted = (value) =>
  JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? ['object', ...Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))]
      : part,
  );

test('typing in one box is one step, and a bad number that is taken back is none', async () => {
  const pause = clock();
  const { library } = await deskIn(emptyFolder());
  await library.drops.grade(savedZip({ 'ada_11_1_a.py': lab() }));
  const saved = library.current!;
  for (const score of [2, 28, 28.5]) await saved.mark('canvas:11', { score });
  for (const comment of ['H', 'Hi']) await saved.mark('canvas:11', { comment });
  pause();
  for (const score of [3, 28.5]) await saved.mark('canvas:11', { score });
  await saved.step('undo');
  expect(saved.record.marks).toEqual({ 'canvas:11': { score: 28.5 } });
  expect(saved.view).toMatchObject({ undo: { what: 'Score of 28.5', key: 'canvas:11' }, redo: { what: 'Comment' } });
  await saved.step('undo');
  expect([saved.record.marks, saved.view.undo]).toEqual([{}, undefined]);
});

test('with 2,000 students a mark is a small step, and a zip that replaces every file can still be undone after 400', () => {
  const zip = (version: number) => ({
    sourceName: 'submissions.zip',
    strays: [],
    submissions: Array.from({ length: 2000 }, (_, id) => {
      const path = `lastnamefirstname_${100_000 + id}_${version}00${id}_hw3pr1.py`;
      const file = { kind: 'python', path, name: 'hw3pr1.py', hash: sha256(path), returnAs: { entry: path } };
      return {
        key: `canvas:${100_000 + id}`,
        origin: 'canvas',
        name: 'n',
        userId: '',
        late: false,
        files: [file],
        doubts: [],
      };
    }),
  });
  const first = withIntake(emptyClass(DEFAULT_COURSE), zip(1));
  let record = withIntake(first, zip(2));
  let steps = withStep(NO_STEPS, 'Zip', first, record);
  const afterZip = { record, steps };
  for (const { key } of record.submissions.slice(0, 400)) {
    const marked = { ...record, marks: { ...record.marks, [key]: { score: 30 } } };
    [record, steps] = [marked, withStep(steps, 'Score of 30', record, marked)];
  }
  expect(JSON.stringify(steps.undo.at(-1)).length).toBeLessThan(120);
  expect(JSON.stringify(steps).length).toBeLessThan(800_000);
  expect(steps.undo[0].what).toBe('Zip');
  expect(afterStep(afterZip.record, afterZip.steps, 'undo')!.record).toEqual(first);
});

test('a class saved in version 2 has its attempts, and every step can be undone', async () => {
  const folder = emptyFolder();
  await cp(join(import.meta.dirname, '../samples/classes-with-steps-v2'), join(folder, 'classes'), { recursive: true });
  const saved = (await deskIn(folder)).library.current!;
  expect(saved.view).toMatchObject({
    overwritten: 1,
    students: [{ score: 2 }, { score: 35, attempts: 2, scoreBefore: 35 }],
  });
  while (saved.view.undo) await saved.step('undo');
  expect(saved.view.students.map(({ score, marks, attempts }) => [score, marks, attempts])).toEqual([
    [40, {}, undefined],
    [35, {}, undefined],
  ]);
});

test('random drops, edits, undos and restarts never lose a mark or a file', { timeout: 120_000 }, async () => {
  const pause = clock();
  const student = fc.integer({ min: 1, max: 4 });
  const upload = fc.integer({ min: 1, max: 4 });
  const action = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        kind: fc.constant('drop'),
        uploads: fc.dictionary(student.map(String), upload, { minKeys: 1 }),
        answer: fc.constantFrom('apply', 'apply', 'cancel'),
      }),
    },
    {
      weight: 3,
      arbitrary: fc.record({ kind: fc.constantFrom('score', 'comment', 'choose'), id: student, n: fc.nat(3) }),
    },
    { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom('undo', 'undo', 'redo', 'restart') }) },
  );
  const sourceOf = (id, n) => lab(`${id} ${n} ${n % 2 ? 'fail:count' : ''}`);
  const zipOf = (uploads) =>
    savedZip(
      Object.fromEntries(Object.entries(uploads).map(([id, n]) => [`s${id}_${id}_${n}0_a.py`, sourceOf(id, n)])),
    );
  const seen = new Set();

  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 25, maxLength: 25 }), async (actions) => {
      const folder = emptyFolder();
      let desk = await deskIn(folder);
      await desk.library.drops.grade(zipOf({ 1: 2, 2: 2 }));
      // The model is a list of whole states. A student has every upload so far, and the last counts unless one is chosen.
      let states = [{ 1: { uploads: [2] }, 2: { uploads: [2] } }];
      let at = 0;
      const becomes = (change) => {
        const next = structuredClone(states[at]);
        change(next);
        if (JSON.stringify(next) !== JSON.stringify(states[at])) states = [...states.slice(0, ++at), next];
      };

      for (const { kind, id, n, uploads, answer } of [...actions, { kind: 'restart' }]) {
        pause();
        const saved = desk.library.current!;
        const [key, before, known] = [`canvas:${id}`, at, states[at][id]];
        if (kind === 'drop') {
          await desk.drop(zipOf(uploads), answer);
          if (answer === 'apply')
            becomes((state) => {
              for (const [id, n] of Object.entries(uploads))
                state[id] = { ...state[id], uploads: [...new Set([...(state[id]?.uploads ?? []), n])].sort() };
            });
        } else if (kind === 'undo' || kind === 'redo') {
          await saved.step(kind);
          at = Math.min(Math.max(at + (kind === 'undo' ? -1 : 1), 0), states.length - 1);
        } else if (kind === 'restart') {
          await desk.quit();
          desk = await deskIn(folder);
        } else if (kind === 'choose' && known) {
          const index = n % known.uploads.length;
          const attempt = (await saved.attemptsOf(key))[index];
          await saved.propose({ what: 'Choose', change: (record) => withAttemptChosen(record, key, attempt.id) });
          await desk.answer('apply');
          becomes((state) => (state[id].chosen = known.uploads.slice(0, -1)[index]));
        } else if (known) {
          const value = kind === 'score' ? n : `Comment ${n}`;
          await saved.mark(key, { [kind]: value });
          becomes((state) => (state[id][kind] = value));
        }
        if (at !== before) seen.add(kind);

        const now = desk.library.current!;
        const expected = Object.entries(states[at]).map(
          ([id, { uploads, chosen = uploads.at(-1), score, comment }]) => ({
            marks: [score, comment],
            attempts: uploads.map((n) => [sourceOf(id, n), n === chosen]),
          }),
        );
        const found = now.view.students.map(async ({ key, marks }) => ({
          marks: [marks.score, marks.comment],
          attempts: (await now.attemptsOf(key)).map(({ files, counts }) => [files[0].source, counts]),
        }));
        expect(await Promise.all(found)).toEqual(expected);
      }

      const scores = Object.values(states[at]).map(
        ({ uploads, chosen = uploads.at(-1), score }) => score ?? (chosen % 2 ? 35 : 40),
      );
      await desk.scoresBecome(scores);
      const out = emptyFolder();
      await desk.library.current!.exportTo(out);
      expect(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')).map(({ score }) => score)).toEqual(scores);
      await desk.quit();
    }),
    { numRuns: 8, endOnFailure: true },
  );
  expect([...seen].sort()).toEqual(['choose', 'comment', 'drop', 'redo', 'score', 'undo']);
});
