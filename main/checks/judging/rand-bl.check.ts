// randBL, and the unscored randBL2d: are the lights as many as were asked for, and each a fair coin of its own?
import { type Convention, nameOf, probeWith } from '../finding/conventions';
import { isNamed2d, ROLES } from '../finding/roles';
import type { Candidate } from '../finding/survey';
import { rowsAreAlike } from '../rules';
import type { Call } from '../running/protocol';
import { callText } from '../running/replay';
import type { StudentProgram } from '../running/student-program';
import { endingText, isOfBits, returnedBy, rowIn, rowsIn } from '../running/values';
import { about, type Checkers, type Evidence } from './checker';
import { isSurelyUnfair, isSuspicious, lopsidedness, percent, unevenness } from './statistics';
import { bestOf, fail, otherNameNote, pass, type Verdict, wrongCall } from './verdicts';

const LENGTHS = [1, 2, 3, 0, 5, 9, 16, 100];
/** Rows are sampled at the handout's suggested length. */
const SAMPLED = 9;
const SMALL_SAMPLE = 300;
const LARGE_SAMPLE = 2500;

function bitsIn(call: Call): number[] | undefined {
  const row = rowIn(returnedBy(call));
  return row && row.length === call.probe.argument && isOfBits([row]) ? row : undefined;
}

function wrongRow(call: Call): Verdict {
  const [value, length] = [returnedBy(call), call.probe.argument];
  const wrongLength = Array.isArray(value) && value.length !== length;
  return wrongCall(call, {
    should: length === 0 ? 'return an empty list' : `return a list of ${length}, each 0 or 1`,
    actual: endingText(call.ending) + (wrongLength ? `, which has ${value.length}` : ''),
    mistake: value === null ? 'not-returned' : wrongLength ? 'wrong-length' : undefined,
  });
}

/** The worst of many tests: each light, all the lights, each pair, each run of three, and each row against the last. */
export function unfairnessOf(rows: number[][]): { lights: number; together: number } {
  const places = [...rows[0].keys()];
  const test = (holds: (row: number[], index: number) => boolean): number =>
    lopsidedness(rows.filter(holds).length, rows.length);
  const pairs = places.flatMap((a) => places.slice(0, a).map((b) => test((row) => row[a] === row[b])));
  const repeats = places.map((place) => test((row, index) => row[place] === rows.at(index - 1)?.[place]));
  const runs = new Array<number>(8).fill(0);
  for (const row of rows) for (let at = 0; at < SAMPLED; at += 3) runs[row[at] + 2 * row[at + 1] + 4 * row[at + 2]]++;
  // A shuffle of a fixed number of 1s is nearly fair pair by pair, but its total never changes parity.
  const parity = test((row) => row.reduce((sum, light) => sum + light) % 2 === 0);
  // The same goes for lights that are drawn from a pool, whose totals spread too little.
  const spread = rows.reduce((sum, row) => sum + (2 * row.filter(Boolean).length - SAMPLED) ** 2 - SAMPLED, 0);
  const allPairs = Math.abs(spread) / Math.sqrt(2 * SAMPLED * (SAMPLED - 1) * rows.length);
  const overall = lopsidedness(rows.flat().filter(Boolean).length, rows.length * SAMPLED);
  return {
    lights: Math.max(overall, ...places.map((place) => test((row) => row[place] === 1) - 0.5)),
    // There are many of these, so chance alone makes the worst of them larger.
    together: Math.max(Math.max(...pairs, ...repeats) - 1, unevenness(runs), parity, allPairs),
  };
}

function unfairRows(first: Call, rows: number[][], lightsAreFair: boolean): Verdict {
  const call = callText(first.probe);
  const distinct = new Set(rows.map(String)).size;
  if (lightsAreFair || distinct === 1) {
    const isOneCoin = distinct === 2 && rows.every((row) => row.every((light) => light === row[0]));
    const actual = `${distinct} different ${distinct === 1 ? 'row' : 'rows'} in ${rows.length} calls, such as these`;
    const reason = distinct === 1 ? 'gives the same row every time' : 'gives lights that depend on one another';
    return fail(`${call} ${reason}.`, {
      mistake: isOneCoin ? 'one-coin' : 'unfair',
      call: first,
      drawing: {
        kind: 'call',
        call,
        board: rows.slice(0, 5),
        expected: 'any of the 512 rows, each as likely as another',
        actual,
      },
    });
  }
  const shares = rows[0].map((_, place) => percent(rows.filter((row) => row[place]).length, rows.length));
  const worst = shares.reduce((a, b) => (Math.abs(b - 50) > Math.abs(a - 50) ? b : a));
  return fail(
    `In ${rows.length} calls of ${call}, light ${shares.indexOf(worst)} was on ${worst}% of the time, not 50%.`,
    {
      mistake: 'unfair',
      call: first,
      drawing: { kind: 'shares', caption: `How often each light of ${call} is on`, expected: 50, actual: [shares] },
    },
  );
}

/** Fewer calls come back if one goes wrong, or if they are slow. */
async function sampleOf(
  program: StudentProgram,
  convention: Convention,
  argument: number,
  size: number,
): Promise<Call[]> {
  const calls: Call[] = [];
  while (calls.length < size && !program.ranOut && calls.every(({ ending }) => ending.kind === 'returned')) {
    const probe = { ...probeWith(convention, argument), repeat: size - calls.length, seed: size + calls.length };
    calls.push(...(await program.probe([{ ...probe, muted: true }])));
  }
  return calls;
}

async function judgeRows(
  program: StudentProgram,
  candidate: Candidate,
  isNamed: boolean,
): Promise<Verdict | undefined> {
  const sized = await program.probe(
    LENGTHS.map((length) => ({ ...probeWith(candidate, length), repeat: 3, muted: true })),
  );
  const isRandomRow = (call: Call): boolean => call.drew && (rowIn(returnedBy(call))?.length ?? 0) > 1;
  if (isNamed ? sized.length === 0 : !sized.some(isRandomRow)) return undefined;
  const wrongSize = sized.find((call) => !bitsIn(call));
  if (wrongSize) return wrongRow(wrongSize);
  for (const size of [SMALL_SAMPLE, LARGE_SAMPLE]) {
    const calls = await sampleOf(program, candidate, SAMPLED, size);
    const wrong = calls.find((call) => !bitsIn(call));
    if (wrong) return wrongRow(wrong);
    if (calls.length === 0) break;
    const rows = calls.map((call) => bitsIn(call) ?? []);
    const { lights, together } = unfairnessOf(rows);
    const worst = Math.max(lights, together);
    if (isSurelyUnfair(worst)) return unfairRows(calls[0], rows, together > lights);
    if (!isSuspicious(worst)) break;
  }
  return pass(
    `${nameOf(candidate)} gives rows of the right length, with fair and independent lights.`,
    otherNameNote(candidate.version, 'randBL'),
  );
}

async function checkRandBL({ program, candidates }: Evidence): Promise<Verdict | undefined> {
  const named = candidates.filter((candidate) => ROLES.randBL(nameOf(candidate)));
  if (named.length > 0) return bestOf(named, (candidate) => judgeRows(program, candidate, true));
  // A function that takes a number makes nothing of a list.
  const others = candidates.filter(
    (candidate) => candidate.looks[1].ending.kind === 'raised' && !isNamed2d(nameOf(candidate)),
  );
  return bestOf(others, (candidate) => judgeRows(program, candidate, false));
}

/** A square of three has as many lights as the rows that are sampled, so the same tests serve. */
const SIDES = [2, 5, Math.sqrt(SAMPLED)];

async function judgeGrids(program: StudentProgram, version: Convention['version']): Promise<Verdict | undefined> {
  let calls: Call[] = [];
  for (const side of SIDES) {
    const convention = { version, rest: version.definition.required === 2 ? [`${side}`] : [] };
    calls = await sampleOf(program, convention, side, side ** 2 === SAMPLED ? 100 : 3);
    const isSquare = (rows = [] as number[][]): boolean =>
      isOfBits(rows) && [rows, ...rows].every(({ length }) => length === side);
    const wrong = calls.find((call) => !isSquare(rowsIn(returnedBy(call))));
    if (wrong) {
      const mistake = returnedBy(wrong) === null ? 'not-returned' : undefined;
      return wrongCall(wrong, { should: `return ${side} rows of ${side} lights, each 0 or 1`, mistake });
    }
  }
  if (calls.length === 0) return undefined;
  const grids = calls.map((call) => rowsIn(returnedBy(call)) ?? []);
  if (!Object.values(unfairnessOf(grids.map((rows) => rows.flat()))).some(isSurelyUnfair)) {
    return pass(`${version.definition.name} gives grids of the right size, with fair and independent lights.`);
  }
  const isOneRow = grids.every(rowsAreAlike) && new Set(grids.map(String)).size > 2;
  return wrongCall(calls[0], {
    should: 'toss a fair coin for each light',
    actual: isOneRow ? 'every row was the same as the first' : `${calls.length} of its grids were too alike for that`,
    board: grids[0],
    mistake: isOneRow ? 'shared-rows' : 'unfair',
  });
}

export const CHECKERS: Checkers = {
  randBL: { ...about('randBL'), run: checkRandBL },
  randBL2d: {
    ...about('randBL2d'),
    needsGrid: true,
    run({ program, versions }) {
      const named = versions.names.filter(ROLES.randBL2d).flatMap((name) => versions.of(name));
      return bestOf(
        named.map((version) => ({ version })),
        ({ version }) => judgeGrids(program, version),
      );
    },
  },
};
