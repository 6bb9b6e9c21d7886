// The short exercises, which earn no points: five rules for a row, and a grid made by a nested comprehension.
import type { Mistake } from '../../../shared/checks/mistakes';
import { bindingsOf, codeOf, type Version } from '../finding/versions';
import { ARGUMENT, type Call, type Probe } from '../running/protocol';
import { numberIn, pythonText, returnedBy, rowIn } from '../running/values';
import type { Checker, Checkers } from './checker';
import { isSurelyUnfair, lopsidedness, percent } from './statistics';
import { bestOf, fail, missing, pass, type Verdict, wrongCall } from './verdicts';

/** Makes calls of one version of the exercise's function. */
type Try = (probes: Probe[]) => Promise<Call[]>;
type Judge = (tryOut: Try, version: Version) => Promise<Verdict | undefined>;

/** These are known by their names alone, since what they do is too plain to tell them from any other function. */
function practice(name: string, parameters: string[], judge: Judge): Checkers {
  const checker: Checker = {
    isAbout: (other) => other === name,
    absent: `There is no ${name} yet.`,
    async run({ program, versions }) {
      const written = versions.last(name);
      if (written && (written.required > parameters.length || written.accepted < parameters.length)) {
        return { ...fail(`${name} should take ${parameters.join(' and ')}.`), line: written.line };
      }
      const candidates = versions.of(name).map((version) => ({ version }));
      const verdict = await bestOf(candidates, ({ version }) => {
        const shared = { bindings: bindingsOf(version), muted: true } as const;
        return judge((probes) => program.probe(probes.map((probe) => ({ ...probe, ...shared }))), version);
      });
      return verdict ?? (written && missing(`${name} could not be tried.`));
    },
  };
  return { [name]: checker };
}

const same = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && a.every((item, index) => same(item, b[index]))
    : numberIn(a) !== undefined && numberIn(a) === numberIn(b);

function explained(verdict: Verdict, why: string | undefined): Verdict {
  return why ? { ...verdict, message: `${verdict.message} ${why}` } : verdict;
}

type Rule = (list: number[], index: number) => unknown;

/** No two of the rules below agree on the first. */
const LISTS = [[3, 1, 4], [0, 1, 1, 0, 0], [7], [2, -5, 0, 10, 6, 9]];

const nextList = (name: string, list: number[]): Probe => ({
  call: `[${name}(${ARGUMENT}, i) for i in range(${list.length})]`,
  argument: list,
});

/** A rule's result is put in a list, so these show there and not in the call's own value. */
function wrongKind(call: Call): { mistake?: Mistake; why?: string } {
  const values = returnedBy(call);
  if (!Array.isArray(values)) return {};
  if (values.includes(null)) return { mistake: 'not-returned' };
  return values.some(Array.isArray) ? { why: 'A rule returns one number, for index i, and not a list.' } : {};
}

interface RuleExercise {
  right: Rule;
  /** What to say of each wrong rule that students write. */
  wrong: [Rule, string][];
  /** What it has taught. */
  praise: string;
}

function ruleChecker(name: string, { right, wrong, praise }: RuleExercise): Checkers {
  const mistaken: RuleExercise['wrong'] = [...wrong, [(L, i) => L[i], 'Every value has stayed as it was.']];
  const after = (rule: Rule, list: number[]): unknown[] => list.map((_, index) => rule(list, index));
  return practice(name, ['L', 'i'], async (tryOut) => {
    const probe = nextList(name, LISTS[0]);
    // An argument comes back, as the call left it, only from a call that gives None.
    const [first] = await tryOut([{ ...probe, call: `${probe.call} and None` }]);
    if (first && returnedBy(first) === null && !same(first.argument, LISTS[0])) {
      const message = `${name} changes L itself, from ${pythonText(LISTS[0])} to ${pythonText(first.argument)}. It should only return a value.`;
      return fail(message, { mistake: 'changed-while-read' });
    }
    const calls = await tryOut(LISTS.map((list) => nextList(name, list)));
    const at = calls.findIndex((call, index) => !same(returnedBy(call), after(right, LISTS[index])));
    if (at < 0) return calls.length === LISTS.length ? pass(`${name} is right. ${praise}`) : undefined;

    const [call, list] = [calls[at], LISTS[at]];
    const { mistake, why } = wrongKind(call);
    const isPastEnd = call.ending.kind === 'raised' && call.ending.type === 'IndexError';
    return explained(
      wrongCall(call, { should: `return ${pythonText(after(right, list))}`, mistake }),
      isPastEnd
        ? `The last index of this list is ${list.length - 1}, and Python does not come round past the end.`
        : (why ?? mistaken.find(([rule]) => same(returnedBy(call), after(rule, list)))?.[1]),
    );
  });
}

const OF_THE_INDEX = 'That is worked out from the index i, and not from the value that is kept there.';
const NOT_MOVED = 'That changes each value by 1. It is the index that should be different.';
const fromLeft: Rule = (L, i) => L.at(i - 1);
const fromRight: Rule = (L, i) => L[(i + 1) % L.length];
const offByOne: [Rule, string][] = [-1, 1].map((step) => [(L, i) => L[i] + step, NOT_MOVED]);

const TOSSES = 400;
const DARK = [0, 0, 0, 0];
const LIT = [1, 1, 1, 1];

const judgeCoin: Judge = async (tryOut) => {
  for (const list of [DARK, LIT, LISTS[0]]) {
    const calls = await tryOut([{ ...nextList('randomRule', list), repeat: TOSSES / DARK.length }]);
    if (calls.length === 0) return undefined;
    const rows = calls.map((call) => rowIn(returnedBy(call)));
    const at = rows.findIndex((row) => !row?.every((light) => light === 0 || light === 1));
    if (at >= 0) {
      const { mistake, why } = wrongKind(calls[at]);
      return explained(wrongCall(calls[at], { should: 'return only 0s and 1s', mistake }), why);
    }
    const lights = rows.flatMap((row) => row ?? []);
    const lit = lights.filter(Boolean).length;
    const isAlwaysAlike = new Set(rows.map(String)).size === 1;
    if (isAlwaysAlike || isSurelyUnfair(lopsidedness(lit, lights.length))) {
      const actual = isAlwaysAlike
        ? `returned ${pythonText(rows[0])} every time`
        : `gave 1 in ${percent(lit, lights.length)}% of ${lights.length} tosses`;
      return wrongCall(calls[0], { should: 'toss a fair coin for each light', actual, mistake: 'unfair' });
    }
  }
  return pass('randomRule is a fair coin. Part 2 tosses one for a whole row.');
};

type Grid = (width: number, height: number) => unknown[];

const gridOf =
  (isLit: (x: number, y: number) => boolean): Grid =>
  (width, height) =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => Number(isLit(x, y))));

const staircase = gridOf((x, y) => x >= y);
const SIZES = [
  [3, 2],
  [2, 3],
  [4, 4],
  [1, 1],
  [6, 3],
];
const WRONG_STAIRS: [Grid, string][] = [
  [
    (width, height) => staircase(width, height).flat(),
    'That is one long list. Each row needs square brackets of its own, around the inner comprehension.',
  ],
  [
    (width, height) => gridOf((y, x) => x >= y)(height, width),
    'The inner lists are columns. The outer for goes through the rows, and the inner one along a row.',
  ],
  [(width, height) => staircase(height, width), 'There should be height rows, and each should be width long.'],
  [gridOf((x, y) => x > y), 'A light is also on where x and y are equal.'],
  [gridOf((x, y) => x <= y), 'Those are the lights where y is at least x.'],
  [
    (width, height) => staircase(width, height).reverse(),
    'Row 0 comes first in the list. show draws it at the bottom.',
  ],
];

const judgeStairs: Judge = async (tryOut, version) => {
  const calls = await tryOut(SIZES.map(([width, height]) => ({ call: `staircase(${width}, ${height})` })));
  const gives = (grid: Grid, at: number): boolean => same(returnedBy(calls[at]), grid(SIZES[at][0], SIZES[at][1]));
  const at = calls.findIndex((_, index) => !gives(staircase, index));
  if (at >= 0) {
    const should = `return ${pythonText(staircase(SIZES[at][0], SIZES[at][1]))}`;
    const mistake = returnedBy(calls[at]) === null ? 'not-returned' : undefined;
    return explained(wrongCall(calls[at], { should, mistake }), WRONG_STAIRS.find(([grid]) => gives(grid, at))?.[1]);
  }
  if (calls.length < SIZES.length) return undefined;
  const isNested = /\bfor\b[^:]*\]\s*for\b/.test(codeOf(version));
  return pass(
    isNested
      ? 'staircase is right. Part 3 builds each new grid in the same way.'
      : 'staircase is right. For practice, write it once more with one comprehension inside another.',
  );
};

export const CHECKERS: Checkers = {
  ...ruleChecker('doubleRule', {
    right: (L, i) => 2 * L[i],
    wrong: [
      [(_, i) => 2 * i, OF_THE_INDEX],
      [(L, i) => L[i] + 2, 'That adds 2 to each value.'],
      [(L, i) => L[i] ** 2, 'That squares each value. Two stars make a power.'],
    ],
    praise: 'It decides one place, and the comprehension asks it about every place.',
  }),
  ...ruleChecker('squareRule', {
    right: (L, i) => L[i] ** 2,
    wrong: [
      [(_, i) => i ** 2, OF_THE_INDEX],
      [(L, i) => 2 * L[i], 'That doubles each value.'],
      [(L, i) => L[i] ^ 2, 'In Python, ^ is not a power.'],
      [(L, i) => L[i] * i, 'That multiplies each value by its index.'],
    ],
    praise: 'A new rule needed no new loop.',
  }),
  ...ruleChecker('rightRule', {
    right: fromLeft,
    wrong: [
      [fromRight, 'The values moved left. For them to move right, each index fetches from its left.'],
      [(_, i) => i - 1, OF_THE_INDEX],
      ...offByOne,
    ],
    praise: 'Index -1 is the far end of a list. In Part 1, that is something to avoid.',
  }),
  ...ruleChecker('leftRule', {
    right: fromRight,
    wrong: [
      [fromLeft, 'The values moved right. For them to move left, each index fetches from its right.'],
      [(L, i) => L[i + 1] ?? L[i], 'The first value should come round to the last index.'],
      [(L, i) => L[i + 1] ?? 0, 'The last index should get the value at index 0.'],
      [(_, i) => i + 1, OF_THE_INDEX],
      ...offByOne,
    ],
    praise: 'The ends of a list are always worth a test of their own.',
  }),
  ...practice('randomRule', ['L', 'i'], judgeCoin),
  ...practice('staircase', ['width', 'height'], judgeStairs),
};
