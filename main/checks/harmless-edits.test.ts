import { expect, test } from 'vitest';
import { LONG } from '../../build/testing/long';
import { GENERATED, plainPython } from './testing/plain-python';
import { judged, judgedSample, sample, statusesOf } from './testing/solutions';

/** Right files in every style that Python 3 reads. Their number and the number of kinds of edit share no factor. */
const RIGHT = [
  'complete.py',
  'evolve-overwritten-by-autoplay.py',
  'loops-and-own-names.py',
  'typed-grid.py',
  'typed-moves.py',
  'habits/board-of-blocks.py',
  'habits/index-line-in-computer-game.py',
  'habits/mutate-lab-without-a-mutate.py',
  'habits/mutate-right-computer-index-line.py',
  'habits/mutate-right-typed.py',
  'habits/part4-edited-in-place-grid.py',
];

const { files, seed } = GENERATED;

test(`harmless edits change no verdict, in ${files} files`, { ...LONG, timeout: 20_000 * files }, async () => {
  const changed: string[] = [];
  const kinds: Record<string, number> = {};
  let concerned = 0;
  for (let made = 0; made < files; made++) {
    const file = RIGHT[made % RIGHT.length];
    const { text, edits } = await plainPython('harmless_edits', 'edited', `${sample(file)}`, `${seed} ${made}`, made);
    for (const edit of edits) kinds[edit] = (kinds[edit] ?? 0) + 1;
    const [before, after] = [await judgedSample(file), await judged(text)];
    if (statusesOf(before) !== statusesOf(after)) {
      const messages = Object.entries(after.checks).filter(([id, { status }]) => status !== before.checks[id].status);
      changed.push(
        `${file}, edit ${made}: ${messages.map(([id, { message }]) => `${id}: ${message}`).join('\n')}\n${text}`,
      );
    }
    concerned += Number(after.concerns.length > 0);
  }
  console.log(`${files} files, ${changed.length} with another verdict, ${concerned} with a concern. Edits:`, kinds);
  expect(changed.join('\n\n')).toBe('');
  expect(Object.keys(kinds)).toHaveLength(10);
});
