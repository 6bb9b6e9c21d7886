import { describe, expect, test } from 'vitest';
import { blankBoard, cellAt, isWon, litCells, rowsOf } from '../../shared/board/board';
import { flippedBy, labPuzzle, pressed, type Puzzle, unwrapped } from '../../shared/board/puzzle';
import type { Spot, Step } from '../../shared/lesson/step';
import { forecast } from '../engine/lights/forecast';
import { nullity } from '../engine/lights/lights-system';
import { isSolvable, solve } from '../engine/lights/solve';
import { seededRandom } from '../engine/random';
import { answerText } from './notes';
import { dealt } from './rules';
import { playScene, rowsAfter } from './scenes';
import { cellOf, cellsText, listText, startRows } from '../../shared/lesson/spots';
import { unprovedNumbers } from './testing/stated-numbers';
import { findStep, STEPS } from './testing/default-lesson';
import { MACHINES } from '../course/chapters/machines';

const range = (length: number) => Array.from({ length }, (_, index) => index);
const row = (width: number) => unwrapped({ width, height: 1 });
const square = (side: number) => unwrapped({ width: side, height: side });
const allRows = (width: number) =>
  range(2 ** width).map((bits) => labPuzzle([range(width).map((x) => (bits >> x) & 1)]));
const deadEnds = (width: number) => allRows(width).filter((board) => !isSolvable(board)).length;
const deadLengths = range(12).filter((width) => width > 0 && deadEnds(width) > 0);
const pattern = `${deadLengths.slice(0, 3).join(', ')}, …`;
const marksOfProof = (width: number) => range(width).filter((x) => x % 3 !== 2);
const word = (number: number) => ({ 2: 'two', 3: 'three' })[number];
const share = (fraction: number) =>
  ({ 0: 'None', 2: 'Half', 3: 'a third', 6: 'a sixth' })[fraction && Math.round(1 / fraction)]!;
const averageShare = range(9).reduce((sum, index) => sum + deadEnds(index + 1) / 2 ** (index + 1), 0) / 9;

function fewest(board: Puzzle) {
  const verdict = solve(board);
  if (verdict.kind !== 'solved' || !verdict.fewest) throw new Error('Not solved.');
  return litCells(verdict.presses);
}

function randomPresses(board: Puzzle) {
  const result = forecast(board);
  if (result.kind !== 'exact') throw new Error('Not exact.');
  return result.presses;
}

/** What a step's facts are worked out from, and how they are held against its answer. */
function reading(step: Step) {
  const rows = startRows(step);
  const board = labPuzzle(rows);
  const marked = (step.marks?.[0].at ?? []).map(cellOf);
  const changedBy = (spot: Spot) => {
    const after = rowsAfter(step, { presses: [spot] }).flat();
    return range(after.length).flatMap((index) => (after[index] === board.lights[index] ? [] : cellAt(board, index)));
  };
  const answerIs = (answer: string | number) => expect(answerText(step)).toBe(String(answer));
  const picks = (cells: { x: number; y: number }[]) => {
    const answer = step.question?.kind === 'pick' ? step.question.answer.map(cellOf) : [];
    expect(new Set(answer)).toEqual(new Set(cells));
  };
  return { step, rows, L: rows[0], board, marked, changedBy, answerIs, picks };
}

/** For each step: checks its answer, and gives each phrase of it that states a number, rebuilt from the engine. */
const FACTS: Record<string, (reading: ReturnType<typeof reading>) => string[] | undefined> = {
  welcome: ({ board }) => [`${fewest(board).length} presses are enough`],
  'row-is-a-list': ({ L, picks }) => {
    picks([{ x: 4, y: 0 }]);
    return ['`L[4]`', `its value is \`${L[4]}\``];
  },
  'add-one': ({ step, L, answerIs }) => {
    const next = listText(rowsAfter(step, { presses: [0] })[0]);
    answerIs(`\`${next}\``);
    return [listText(L), next, listText(L.map((_, i) => i + 1)), listText(L.with(0, L[0] + 1))];
  },
  'find-the-rule': ({ step, L, answerIs }) => {
    answerIs('`L[i] ** 2`');
    const next = rowsAfter(step, { presses: [0] })[0];
    expect(next).toEqual(L.map((value) => value ** 2));
    const results = [L.map((value) => value * 2), L.map((_, i) => i ** 2)].map((list) => `gives \`${listText(list)}`);
    return [`\`${listText(L)}\` into \`${listText(next)}\``, ...results, 'L[i] * 2', 'i ** 2', 'L[i] ** 2'];
  },
  'rotate-right': ({ step, L }) =>
    void expect(rowsAfter(step, { presses: [0] })).toEqual([L.map((_, i) => L.at(i - 1))]),
  'rotate-left': ({ L }) => [`no \`L[${L.length}]\``],
  'come-round': ({ L: { length }, picks }) => {
    const last = length - 1;
    picks([{ x: (last + 1) % length, y: 0 }]);
    return [
      `\`i\` is ${last} and \`len(L)\` is ${length}`,
      `(${last} + 1) % ${length}`,
      `${length} goes into ${length}`,
    ];
  },
  'leave-the-old-list': ({ step, answerIs }) => void answerIs(`\`${listText(rowsAfter(step, { presses: [0] })[0])}\``),
  'all-ones': () => ['`[0, 0, 2, 2]`', '`[1, 2, 1]`'],
  'count-moves': ({ board, answerIs }) => void answerIs(fewest(board).length),
  'a-click': ({ L, answerIs }) => void answerIs(L.length),

  neighbours: ({ L, marked: [{ x }], changedBy, picks }) => {
    picks(changedBy(x));
    const were = (value: number) => changedBy(x).flatMap((cell) => (L[cell.x] === value ? cell.x : []));
    return [`press light ${x}`, `Light ${were(0)} came on, and lights ${were(1).join(' and ')} went off`];
  },
  edge: ({ changedBy, picks }) => void picks(changedBy(0)),
  'minus-one': ({ L, changedBy, picks }) => {
    picks(changedBy(0));
    picks([-1, 0, 1].map((index) => ({ x: range(L.length).at(index)!, y: 0 })));
    return [];
  },
  'each-side-of-or': ({ step, L, picks }) => {
    picks(L.map((_, x) => ({ x, y: 0 })));
    const [other] = step.code![1].match(/\d(?=:)/)!;
    return [`lights 1 and ${other}`, `or (${other})`, `\`${other}\``, `i == ${other}`];
  },
  'win-in-three': ({ board }) => {
    const presses = fewest(board);
    return [`in ${word(presses.length)}`, `in ${presses.length} presses`, `Lights ${cellsText(board, presses)} do it`];
  },
  twice: ({ board, answerIs }) => {
    const same = range(board.width).filter(
      (x) => String(pressed(board, [2, 3, 2].map(cellOf)).lights) === String(pressed(board, [cellOf(x)]).lights),
    );
    answerIs(`only light ${same}`);
    return ['light 2, then 3, then 2', `only light ${same}`, 'lights 2 and 3'];
  },

  'a-coin-each': ({ board, answerIs }) => {
    answerIs(allRows(board.width).length);
    return [
      `randBL(${board.width})`,
      `2 × 2 × 2 = ${allRows(3).length}`,
      `A row of 9 can be dealt in ${allRows(9).length} ways`,
    ];
  },
  'equally-likely': ({ board }) => [
    `randBL(${board.width})`,
    `1 in ${allRows(board.width).length}`,
    'a list that is half on',
  ],
  'one-coin': ({ board, answerIs }) => {
    const random = seededRandom(1);
    answerIs(new Set(range(100).map(() => String(dealt('one-coin', board, random)))).size);
    return [`randBL(${board.width})`];
  },
  'part-2-exercise': ({ board }) => {
    expect(deadEnds(board.width)).toBe(0);
    return [`randBL(${board.width})`];
  },

  'list-of-rows': ({ L, picks }) => void picks(L.map((_, x) => ({ x, y: 0 }))),
  'find-a-light': ({ picks }) => {
    picks([{ x: 1, y: 2 }]);
    return ['`L[2][1]`'];
  },
  'click-to-index': ({ rows, marked: [{ x, y }], answerIs }) => {
    answerIs(`\`L[${y}][${x}]\``);
    expect(rows[x]).toBeUndefined();
    return [`(${x}, ${y})`, `L[${y}][${x}]`, `L[${x}][${y}]`, `L[${x}, ${y}]`, `row ${x}, and there is none`];
  },
  'four-neighbours': ({ board, marked: [cell], picks }) => {
    picks(flippedBy(board, cell));
    return [`plus sign of ${flippedBy(board, cell).length} lights`];
  },
  corner: ({ board, marked: [cell], answerIs }) => {
    answerIs(flippedBy(board, cell).length);
    return [`Itself and ${flippedBy(board, cell).length - 1} neighbours`];
  },
  rectangles: ({ rows, L, answerIs }) => {
    answerIs(rows.length);
    return [`\`len(L[0])\`, here ${L.length}`];
  },
  'nested-comprehension': ({ rows }) => [`That makes \`${rows[1][0]}\``],
  'which-loop-outside': ({ step, rows, answerIs }) => {
    const after = rowsAfter(step, step.question!.shows!);
    const shape = `${after.length} rows of ${after[0].length}`;
    answerIs(shape);
    return [shape, `list of ${rows.flat().length}`, `room ${rows[1][0]}`];
  },
  'grid-from-grid': ({ step, picks }) => void picks(litCells(labPuzzle(rowsAfter(step, step.question!.shows!)))),
  'one-row-many-times': ({ rows, changedBy, picks }) => {
    picks(changedBy([1, 0]));
    return [`holds ${rows.length} times`];
  },
  'win-a-grid': ({ board }) => {
    const [corner, edge] = fewest(board).map((cell) => flippedBy(board, cell).length);
    return [
      `in ${fewest(board).length} presses`,
      `corner press flips ${corner} lights, and an edge press flips ${edge}`,
    ];
  },

  'computer-plays': ({ board: { width }, answerIs }) => {
    answerIs(`0 to ${width - 1}`);
    return [`0 to ${width - 1}`, `0 to ${width}`, `1 to ${width}`, `no light ${width}`];
  },
  'how-long': ({ step, board, answerIs }) => {
    const presses = randomPresses(board);
    const shown = Number(playScene(step, step.question!.shows!).remark!.replace(/\D/g, ''));
    expect(Math.abs(shown / presses - 1)).toBeLessThan(0.2);
    answerIs(['Dozens', 'Hundreds'][Math.floor(Math.log10(presses)) - 1]);
    expect((randomPresses(unwrapped(blankBoard(row(12)))) / presses) ** (1 / 3)).toBeCloseTo(2, 1);
    return [
      `row of ${board.width} in ${fewest(board).length} presses`,
      `${2 ** (board.width - nullity(board))} different rows`,
      `About ${Math.round(presses)},`,
      `5×5 grid takes about ${(randomPresses(unwrapped(blankBoard(square(5)))) / 1e6).toFixed(1)} million`,
      ...['Dozens', 'Hundreds', 'Millions'],
    ];
  },
  'dead-end': ({ board, answerIs }) => void answerIs(isSolvable(board) ? 'Yes' : 'No'),
  'pile-up': ({ board }) => void expect(isSolvable(board)).toBe(false),
  'part-4-exercise': () => {
    expect(nullity(square(3))).toBe(0);
    return ['3×3, where every board', `At 4×4 only 1 in ${2 ** nullity(square(4))}`];
  },
  'a-sixth': ({ board: { width }, answerIs }) => {
    answerIs(share(deadEnds(width)));
    return [share(averageShare), `rows of ${width}`, `all ${allRows(width).length}`, 'Half'];
  },
  'by-length': ({ step, answerIs }) => {
    const bars = range(9).map((index) => ({
      label: `${index + 1}`,
      count: deadEnds(index + 1),
      outOf: 2 ** (index + 1),
    }));
    expect(step.figure).toMatchObject({ bars });
    answerIs(deadLengths.find((width) => width > bars.length)!);
    return [`${share(deadEnds(11) / 2 ** 11)} the rows at lengths ${deadLengths.join(', ')},`, share(averageShare)];
  },
  sweep: ({ step, board }) => {
    const { presses } = sweep(board);
    expect(step.frames!.at(-1)!.presses).toEqual(presses);
    return [`press light ${presses[1]}`, `Press light ${presses[2]}`, `${presses[3]}, then ${presses[4]}`];
  },
  'odd-stays-odd': ({ board, marked, answerIs }) => {
    expect(marked).toEqual(marksOfProof(board.width).map(cellOf));
    expect(isSolvable(board)).toBe(false);
    const counts = new Set(
      range(board.width).map((x) => flippedBy(board, cellOf(x)).filter((cell) => cell.x % 3 !== 2).length),
    );
    answerIs([...counts].join());
    return [`length of ${pattern}`, 'two marked, one not', `run of ${word(flippedBy(board, cellOf(1)).length)}`];
  },
  'even-wins': ({ L, board, answerIs }) => {
    answerIs(isSolvable(board) ? 'Yes' : 'No');
    return [`${L.filter((light) => light === 0).length} dark lights`];
  },
  'other-lengths': ({ step, board, marked }) => {
    expect(marked).toEqual(marksOfProof(board.width).map(cellOf));
    expect(isWon(labPuzzle(rowsAfter(step, step.question!.shows!)))).toBe(true);
    return [`a row of ${board.width - 1}`];
  },
  'the-truth': () => {
    expect([nullity(row(9)), nullity(row(20))]).toEqual([0, 1]);
    const half = share(deadEnds(8) / 2 ** 8);
    return [
      `At lengths ${pattern} exactly ${half.toLowerCase()}`,
      `Why ${half.toLowerCase()}?`,
      `${half} the rows, at ${share(1 / (deadLengths[1] - deadLengths[0]))} of the lengths: ${share(averageShare)}`,
      ...['randBL(9)', 'randBL(20)'],
    ];
  },
};

function sweep(start: Puzzle) {
  let board = start;
  const presses = [];
  for (let x = 0; x < board.width - 1; x++) {
    if (board.lights[x] === 1) continue;
    presses.push(x + 1);
    board = pressed(board, [cellOf(x + 1)]);
  }
  return { board, presses };
}

describe('what the lesson states', () => {
  test.each(STEPS.filter((step) => !MACHINES.steps.includes(step)))('$id agrees with the engine', (step) => {
    expect(unprovedNumbers(step, FACTS[step.id]?.(reading(step)) ?? [])).toEqual([]);
  });

  test('every fact belongs to a step', () => {
    expect(Object.keys(FACTS).filter((id) => !findStep(id))).toEqual([]);
  });

  test('a number that is wrong, or that nothing vouches for, is caught', () => {
    const step = { ...findStep('edge')!, text: ['It takes 7 presses, or six.'] };
    expect(unprovedNumbers(step, [])).toEqual(['7', 'six']);
    expect(() => unprovedNumbers(step, ['takes 8 presses'])).toThrow(/does not say/);
  });
});

describe.each(range(12).map((index) => index + 1))('the proof, on every row of %i', (width) => {
  const marks = marksOfProof(width);

  test('a sweep leaves at most the last light dark', () => {
    expect(allRows(width).filter((board) => sweep(board).board.lights.slice(0, -1).includes(0))).toEqual([]);
  });

  if (width % 3 === 2) {
    test('the dead ends are the rows with an odd number of dark marked lights, and are half', () => {
      const odd = (board: Puzzle) => marks.filter((x) => board.lights[x] === 0).length % 2 === 1;
      expect(allRows(width).filter((board) => odd(board) === isSolvable(board))).toEqual([]);
      expect(deadEnds(width)).toBe(2 ** width / 2);
    });
  } else {
    test('pressing the marked lights flips the last light alone, and none is a dead end', () => {
      const [after] = rowsOf(pressed(unwrapped(blankBoard(row(width))), marks.map(cellOf)));
      expect(after).toEqual(range(width).map((x) => Number(x === width - 1)));
      expect(deadEnds(width)).toBe(0);
    });
  }
});
