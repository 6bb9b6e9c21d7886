import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONG } from '../../build/testing/long';
import type { Report } from '../../shared/checks/report';
import { GENERATED, plainPython } from './testing/plain-python';
import { judged, judgedSample, sample } from './testing/solutions';

const ROW = { allOnes: 'allOnes', randBL: 'randBL' };

/** Right files, with what the oracle must be told: which function does what, and whether the board is printed. */
const RIGHT: [file: string, roles: Record<string, string>, isPrinted: boolean][] = [
  [
    'complete.py',
    {
      ...ROW,
      game: 'runGenerations',
      game2d: 'runGenerations2d',
      computer: 'computerTurn',
      computer2d: 'computerTurn2d',
    },
    false,
  ],
  [
    'loops-and-own-names.py',
    { allOnes: 'finished', randBL: 'coins', game: 'play', game2d: 'play_board', computer: 'watch' },
    false,
  ],
  ['habits/mutate-right-typed.py', { ...ROW, game: 'evolve' }, true],
  ['habits/index-line-in-computer-game.py', { ...ROW, game: 'runGenerations', computer: 'computerGame' }, true],
  ['habits/part4-edited-in-place-grid.py', { ...ROW, game: 'runGenerations', computer2d: 'runGenerations2d' }, false],
];

const { files, seed } = GENERATED;

const passes = ({ checks, unscored }: Report, id: string) => (checks[id] ?? unscored[id]).status === 'pass';

test.each(RIGHT)('the oracle finds no fault in %s', LONG, async (file, roles, isPrinted) => {
  expect(await plainPython('oracle', 'faults', `${sample(file)}`, roles, isPrinted)).toEqual([]);
});

test(
  `a one-token mistake that changes the game loses its check, in up to ${files} files`,
  { ...LONG, timeout: 30_000 * files },
  async () => {
    const all = [];
    for (const [file, roles, isPrinted] of RIGHT) {
      const mistakes: { text: string; line: string }[] = await plainPython(
        'one_token_mistakes',
        'mistakes',
        `${sample(file)}`,
      );
      all.push(...mistakes.map((mistake) => ({ ...mistake, file, roles, isPrinted })));
    }
    const size = Math.min(files, all.length);
    const [chosen] = fc.sample(fc.shuffledSubarray(all, { minLength: size, maxLength: size }), { seed, numRuns: 1 });

    const missed: string[] = [];
    let changed = 0;
    for (const { file, line, text, roles, isPrinted } of chosen) {
      const faults: string[][] = await plainPython('oracle', 'faults', text, roles, isPrinted);
      if (faults.length === 0) continue;
      changed++;
      const [before, after] = [await judgedSample(file), await judged(text)];
      const kept = faults.filter((ids) => !ids.some((id) => passes(before, id) && !passes(after, id)));
      if (kept.length > 0) missed.push(`${file}:${line} keeps ${kept.join(' and ')}`);
    }
    console.log(
      `${size} of ${all.length} mistakes: ${changed} change the game, and ${missed.length} of those keep their check.`,
    );
    expect(missed).toEqual([]);
    expect(changed).toBeGreaterThan(size / 2);
  },
);
