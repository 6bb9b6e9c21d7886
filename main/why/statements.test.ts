// Every sentence of every explainer, held against brute force that shares nothing with the solver or the rule.
import { expect, test } from 'vitest';
import { type Board, indexOf, rowsOf } from '../../shared/board/board';
import type { Puzzle } from '../../shared/board/puzzle';
import { naivePress } from '../../shared/board/testing/arbitrary';
import { type WhyScene, TOPICS } from '../../shared/why/scene';
import { square } from '../engine/lights/testing/figures';
import { numberedBoard, smallShapes } from '../engine/lights/testing/oracle';
import { seededRandom } from '../engine/random';
import { explain } from './explain';

// A set of lights or of presses is a number, with a bit for each.
const range = (length: number) => Array.from({ length }, (_, index) => index);
const setOf = (bits: ArrayLike<number | string>) =>
  Array.from(bits).reduce<number>((set, bit, at) => set | (+bit << at), 0);
const sizeOf = (set: number) => set.toString(2).replaceAll('0', '').length;
const offIn = ({ lights }: Board) => setOf(lights.map((light) => 1 - light));
const lettersOf = (text: string) =>
  (text.match(/\b[a-p]\b/g) ?? []).reduce((set, a) => set | (1 << (a.charCodeAt(0) - 97)), 0);

function masksOf({ width, height, wrap }) {
  const dark = rowsOf({ width, height, lights: new Uint8Array(width * height) });
  return range(width * height).map((at) => setOf(naivePress(dark, at % width, Math.floor(at / width), wrap).flat()));
}

/** How many sets of presses change nothing. Sums that are met twice are counted, not listed, so that 5x5 is in reach. */
function quietSets(masks: number[]) {
  const sums = (some: number[]) => some.reduce((all, mask) => all.concat(all.map((sum) => sum ^ mask)), [0]);
  const times = new Map<number, number>();
  for (const sum of sums(masks.slice(0, 12))) times.set(sum, (times.get(sum) ?? 0) + 1);
  return sums(masks.slice(12)).reduce((count, sum) => count + (times.get(sum) ?? 0), 0);
}

function factsOf(puzzle: Puzzle) {
  const masks = masksOf(puzzle);
  /** What each set of presses flips. */
  const flips = masks.reduce((all, mask) => all.concat(all.map((sum) => sum ^ mask)), [0]);
  const solutions = flips.filter((flipped) => flipped === offIn(puzzle)).length;
  const across = puzzle.height === 1 ? 1 : puzzle.width;
  const last = masks.length / across - 1;
  const line = (index: number) => (2 ** across - 1) << (index * across);
  const mend = (off: number, index: number) => off ^ flips[(off & line(index)) << across];
  /** The lights that are off after a beginning and a chase. */
  const chased = (off: number, beginning = 0) => range(last).reduce(mend, off ^ flips[beginning]);
  const lines = (text: string) => text.match(/\d+/g)!.reduce((set, index) => set | line(+index), 0);
  const quiet = quietSets(masks);
  // A wrapped size must be called so. Where wrapping changes no press, either way of speaking is true.
  const isSize = (words?: string) => String(masksOf({ ...puzzle, wrap: !!words })) === String(masks);
  return { puzzle, masks, flips, solutions, quiet, across, last, line, lines, chased, isSize };
}

function claimsOn(facts: ReturnType<typeof factsOf>, scenes: WhyScene[], step: number) {
  const { puzzle, masks, flips, solutions, quiet, across, last, line, lines, chased, isSize } = facts;
  const { figures, table } = scenes[step];
  const marked = (kind: string, { marks } = figures[0]) =>
    marks.reduce((set, mark) => (mark.kind === kind ? set | (1 << indexOf(puzzle, mark.cell)) : set), 0);
  const start = offIn(puzzle);
  const [off, otherOff] = figures.map(({ board }) => offIn(board));
  const [ringed, witness] = [marked('press'), marked('witness')];
  const ringedSoFar = scenes.slice(0, step).map((scene) => marked('press', scene.figures[0]));
  const lettered = (letters: string) =>
    [...letters].reduce((now, letter) => {
      const { cell } = scenes[0].figures[0].marks.find(({ label }) => label === letter)!;
      return now ^ masks[indexOf(puzzle, cell)];
    }, start);
  const shows = (first: string, second: string) => off === lettered(first) && otherOff === lettered(second);
  const equations = (scene = scenes[step]) =>
    scene.table!.rows.map(({ entries }) => ({ presses: setOf(entries.slice(0, -1)), side: +entries.at(-1)! }));
  const having = (letter: string, scene?: WhyScene) =>
    range(masks.length).filter((row) => equations(scene)[row].presses & lettersOf(letter));
  const says = (row: string, sum: string, side: string) =>
    equations()[+row - 1].presses === lettersOf(sum) && equations()[+row - 1].side === +side;
  const flippersOf = (light: number) => setOf(masks.map((mask) => (mask >> light) & 1));
  const nullity = Math.log2(quiet);
  const patterns = figures.map((figure) => marked('filled', figure));

  // Whatever stage the table is at, it has just the board's solutions.
  if (table) {
    const rows = equations();
    const solves = (set: number) => rows.every(({ presses, side }) => sizeOf(presses & set) % 2 === side);
    if (masks.length <= 6) expect(flips.every((flipped, set) => solves(set) === (flipped === start))).toBe(true);
  }

  const claims: [RegExp, (...found: string[]) => unknown][] = [
    [/Does the order matter\? Here are two copies.*the same\?/, () => shows('', '')],
    [/One press each A on the first board, and C on the second\./, () => shows('A', 'C')],
    [/Two presses each Now B on the first, and A on the second\. Make your guess.*/, () => shows('AB', 'CA')],
    [/The same board After C.*every light agrees\./, () => shows('ABC', 'CAB') && off === otherOff],
    [
      /A light only counts its flips Each number says how often that light was flipped\..*/,
      () =>
        range(masks.length).every((at) => {
          const count = figures[0].marks.find(({ cell }) => indexOf(puzzle, cell) === at)?.label ?? 0;
          return +count === [...'ABC'].filter((letter) => ((lettered(letter) ^ start) >> at) & 1).length;
        }),
    ],
    [/Two presses cancel On the first.*They agree again.*/, () => shows('ABCB', 'AC') && off === otherOff],
    [/So a solution is a set The order never matters.*/, () => shows('', 'AC') && otherOff === (start ^ flips[ringed])],

    [
      /Chase the lights Finish one \w+ at a time, starting with \w+ 0\. Mend it only by pressing in the next \w+/,
      () => off === start,
    ],
    [
      /, so that what is finished stays finished\./,
      () =>
        range(last).every(
          (at) => (flips[line(at + 1) & (1 << ((at + 1) * across))] & ((1 << (at * across)) - 1)) === 0,
        ),
    ],
    [
      /\. This board wraps around, so a press in the last \w+ reaches \w+ 0 too, and may undo it\./,
      () => last > 1 && masks.at(-1)! & line(0),
    ],
    [
      /\w+ chase: \w+ (\d+) (?:Row \1 is all on|Light \1 is on), so leave \w+ (\d+) alone\./,
      (at, next) => !(off & line(+at)) && !ringed && +next === +at + 1,
    ],
    [
      /\w+ chase: light (\d+) Light \1 is off\. Press light (\d+) to turn it on\./,
      (at, next) => ringed === line(+next) && off & flips[ringed] & line(+at),
    ],
    [
      /\w+ chase: row (\d+) Row \1 has (\d+) lights? off\. Press the light just above \w+, in row (\d+)\./,
      (at, count, next) =>
        sizeOf(off & line(+at)) === +count && ringed === (off & line(+at)) << across && +next === +at + 1,
    ],
    [/(\d+) lights? left over/, (count) => sizeOf(off) === +count && marked('wrong') === off && off === chased(start)],
    [/There is no next \w+ to mend these from\./, () => !(off & ~line(last))],
    [/The chase has come full circle, and can leave lights off only in (.*?)\./, (where) => !(off & ~lines(where))],
    [
      /But every press was forced: our only choice was what to press in (.*?) before we began, and we pressed nothing\. There are ([\d,]+) ways to begin\./,
      (where, ways) => {
        const beginnings = range(flips.length).filter((set) => !(set & ~lines(where)));
        const wins = beginnings.some((set) => chased(start, set) === 0);
        return beginnings.length === +ways.replaceAll(',', '') && wins === solutions > 0;
      },
    ],
    [/None of the [\d,]+ ways works, and here is why\./, () => solutions === 0],
    [/A better beginning Try them all, or let elimination find one:/, () => chased(off, ringed) === 0],
    [/from here, pressing nothing works\. Just chase again\./, () => ringed === 0],
    [
      /this beginning works\. Press the ringed light(s?) in (.*?), and chase again\./,
      (plural, where) => (plural ? sizeOf(ringed) > 1 : sizeOf(ringed) === 1) && !(ringed & ~lines(where)),
    ],
    [
      /All on That took (\d+) press\w*\./,
      (count) => ringedSoFar.reduce((sum, set) => sum + sizeOf(set), 0) === +count && otherOff === 0,
    ],
    [/Presses made twice cancel, which leaves (\d+)\./, (count) => sizeOf(ringed) === +count],
    [
      /Chasing wins every board that can be won, though not always in the fewest presses\./,
      () => flips[ringed] === start,
    ],

    [
      /One equation for each light Give each press a letter.*has a 1 under every press that flips it\./,
      () => equations().every(({ presses, side }, at) => presses === flippersOf(at) && side === ((start >> at) & 1)),
    ],
    [
      /Reading an equation Equation 1 is about light a\. The ringed presses flip it\. It is (on|off), so it needs an (\w+) number of them: (.*) = (\d)\./,
      (state, parity, sum, side) =>
        ringed === flippersOf(0) &&
        says('1', sum, side) &&
        `${state} ${parity}` === (start & 1 ? 'off odd' : 'on even'),
    ],
    [
      /Press (\w) is free No unused equation has \1 in it, so nothing decides this press\. We may make it or not\./,
      (letter) => flips.some((flipped, set) => flipped === 0 && set & lettersOf(letter)),
    ],
    [/Clear column \w|Column \w is clear/, () => ringed === 1 << table!.column!],
    [
      /Equation (\d+) had no (\w), so it has changed places with equation (\d+)\./,
      (top, letter, found) =>
        !having(letter, scenes[step - 1]).includes(+top - 1) && having(letter, scenes[step - 1]).includes(+found - 1),
    ],
    [/Equation (\d+) (?:now )?says (.*?) = (\d)\./, says],
    [/No other has (\w)\./, (letter) => having(letter).length === 1],
    [
      /Add it to the (?:other one that has|(\d+) others that have) (\w)\./,
      (count, letter) => having(letter).length === +(count ?? 1) + 1,
    ],
    [
      /Since \w \+ \w = 0, only equation (\d+) still has (\w)\./,
      (row, letter) => String(having(letter)) === String(+row - 1),
    ],
    [/Each equation now names one press\./, () => equations().every(({ presses }) => sizeOf(presses) === 1)],
    [/Leave the (\d+) free press\w* unmade\./, (count) => +count === nullity],
    [
      /Read off the answer +The equations that end in 1 say what to press: (.*)\./,
      (list) => flips[lettersOf(list)] === start,
    ],
    [/All on Those presses win\./, () => flips[ringed] === start && off === 0],
    [/No press was free, so /, () => nullity === 0],
    [/Each free press doubles the choices, so /, () => nullity > 0],
    [
      /this board has (\d+) solutions?(?:\.|, and the solver compares them to find the shortest\.)/i,
      (count) => +count === solutions,
    ],
    [
      /0 = 1 Equation (\d+) has no presses left in it, and yet must add up to 1\. Nothing can do that, so this board cannot be won\./,
      (row) => says(row, '', '1') && solutions === 0,
    ],
    [
      /Equation (\d+) is the sum of the marked lights’ own equations\./,
      (row) => says(row, '', `${sizeOf(witness & start) % 2}`),
    ],

    [
      /No quiet pattern here At this size( with wrap-around)?, every set of presses changes something\. So no two sets do the same thing, and every board has exactly one solution\./,
      (wrap) => isSize(wrap) && new Set(flips).size === flips.length,
    ],
    [
      /Try (\d)×\1 or (\d)×\2\./,
      (...sides) => sides.every((side) => quietSets(masksOf(square(+side, puzzle.wrap))) > 1),
    ],
    [
      /Presses that change nothing We will press each of the (\d+) ringed lights once\. What will.*/,
      (count) => sizeOf(marked('press', figures[1])) === +count && flips[marked('press', figures[1])] === 0,
    ],
    [
      /Pressed as far as \w+ (\d+) (\d+) lights? differs? from the start, with (\d+) press\w* to go\./,
      (at, count, left) => {
        const [all, rest] = [marked('press', scenes[0].figures[1]), marked('press', figures[1])];
        const done = all & ((1 << ((+at + 1) * across)) - 1);
        return (
          rest === (all ^ done) &&
          sizeOf(rest) === +left &&
          otherOff === (start ^ flips[done]) &&
          sizeOf(flips[done]) === +count
        );
      },
    ],
    [
      /Back where we began Every light was flipped an even number of times\..*quiet on every board of this size( with wrap-around)?\./,
      (wrap) => isSize(wrap) && otherOff === start,
    ],
    [
      /(With wrap-around, this|This) size has (\d+) quiet patterns?/,
      (words, count) =>
        isSize(words.slice(4)) && +count === quiet - 1 && patterns.every((set) => set && flips[set] === 0),
    ],
    [
      /There is no other, so the nullity of this size( with wrap-around)? is 1\./,
      (wrap) => isSize(wrap) && nullity === 1,
    ],
    [
      /Press two of them, cancel the doubles, and you have another\. All can be built from just (\d+), and that number is the nullity of this size( with wrap-around)?\./,
      (count, wrap) => isSize(wrap) && +count === nullity,
    ],
    [
      /It tells how many boards can be won: 1 board in (\d+)\./,
      (share) => flips.length / new Set(flips).size === +share,
    ],
    [
      /One solution makes another Press a solution and then a quiet pattern.*that is a new solution\./,
      () =>
        flips[ringed] === start &&
        patterns[1] &&
        flips[patterns[1]] === 0 &&
        marked('press', figures[2]) === (ringed ^ patterns[1]),
    ],
    [
      /If pressing A flips B, pressing B flips A\. So a quiet pattern works both ways\./,
      () => masks.every((mask, at) => mask === flippersOf(at)) && flips[witness] === 0,
    ],
    [
      /A dead end, proved +Every press flips an even number of the marked lights\. Of them, (\d+) \w+ off: an odd number\. It stays odd.*/,
      (count) =>
        masks.every((mask) => sizeOf(mask & witness) % 2 === 0) && sizeOf(off & witness) === +count && +count % 2 === 1,
    ],
  ];
  return claims;
}

const random = seededRandom(1);
const puzzles = [...smallShapes(9), { width: 4, height: 3, wrap: true }, square(4), square(4, true)].flatMap(
  (geometry) => {
    const boards = 2 ** (geometry.width * geometry.height);
    const numbers = boards <= 32 ? range(boards) : [0, boards - 1, ...range(4).map(() => random.below(boards))];
    return numbers.map((off) => numberedBoard(geometry, off));
  },
);

test('all that the explainers say is true, with and without wrap-around', () => {
  const faults = new Map<string, string>();
  const tried = new Set<number>();
  let claimCount = 0;
  for (const puzzle of puzzles) {
    const facts = factsOf(puzzle);
    for (const topic of TOPICS.filter((topic) => topic !== 'order' || puzzle.lights.length >= 3)) {
      const scenes = explain(topic, puzzle, random);
      scenes.forEach(({ heading, text }, step) => {
        const where = JSON.stringify({ rows: rowsOf(puzzle), wrap: puzzle.wrap });
        const claims = claimsOn(facts, scenes, step);
        let unchecked = `${heading} ${text}`.replaceAll('\u00a0', ' ');
        claims.forEach(([pattern, isTrue], index) => {
          const [said, ...found] = pattern.exec(unchecked) ?? [];
          if (!said) return;
          tried.add(index);
          if (!isTrue(...found)) faults.set(`Untrue: ${said}`, where);
          unchecked = unchecked.replace(said, '');
        });
        if (unchecked.trim()) faults.set(`Not checked: ${unchecked}`, where);
        claimCount = claims.length;
      });
    }
  }
  expect([...faults].slice(0, 10)).toEqual([]);
  expect(range(claimCount).filter((index) => !tried.has(index))).toEqual([]);
});
