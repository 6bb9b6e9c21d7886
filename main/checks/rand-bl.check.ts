import type { Checkers, Evidence } from './check';
import type { Call } from './protocol';
import { isNamed2d, ROLES } from './roles';
import { isSurelyUnfair, isSuspicious, lopsidedness, percent, unevenness } from './statistics';
import type { StudentProgram } from './student-program';
import { type Candidate, nameOf } from './survey';
import { endingText, returnedBy, rowIn } from './values';
import { bestOf, fail, otherNameNote, pass, type Verdict } from './verdicts';

const LENGTHS = [1, 2, 3, 0, 5, 9, 16, 100];
/** Rows are sampled at the handout's suggested length. */
const SAMPLED = 9;
const SMALL_SAMPLE = 300;
const LARGE_SAMPLE = 2500;

function bitsIn(call: Call, length: number): number[] | undefined {
  const row = rowIn(returnedBy(call));
  return row?.length === length && row.every((light) => light === 0 || light === 1) ? row : undefined;
}

function wrongRow(name: string, length: number, call: Call): Verdict {
  const value = returnedBy(call);
  const wrongLength = Array.isArray(value) && value.length !== length;
  const expected = length === 0 ? 'an empty list' : `a list of ${length}, each 0 or 1`;
  const actual = endingText(call.ending) + (wrongLength ? `, which has ${value.length}` : '');
  return fail(`${name}(${length}) should return ${expected}, but ${actual}.`, {
    mistake: value === null ? 'not-returned' : wrongLength ? 'wrong-length' : undefined,
    ending: call.ending,
    drawing: { kind: 'call', call: `${name}(${length})`, expected: `returns ${expected}`, actual },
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

function unfairRows(name: string, rows: number[][], lightsAreFair: boolean): Verdict {
  const call = `${name}(${SAMPLED})`;
  const distinct = new Set(rows.map(String)).size;
  if (lightsAreFair || distinct === 1) {
    const isOneCoin = distinct === 2 && rows.every((row) => row.every((light) => light === row[0]));
    const actual = `${distinct} different ${distinct === 1 ? 'row' : 'rows'} in ${rows.length} calls, such as these`;
    const reason = distinct === 1 ? 'gives the same row every time' : 'gives lights that depend on one another';
    return fail(`${call} ${reason}.`, {
      mistake: isOneCoin ? 'one-coin' : 'unfair',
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
      drawing: { kind: 'shares', caption: `How often each light of ${call} is on`, expected: 50, actual: [shares] },
    },
  );
}

async function sampleOf(program: StudentProgram, { version, rest }: Candidate, size: number): Promise<Call[]> {
  const calls: Call[] = [];
  while (calls.length < size && calls.every((call) => bitsIn(call, SAMPLED))) {
    const probe = { args: [SAMPLED, ...rest], repeat: size - calls.length, seed: size + calls.length };
    calls.push(...(await program.probe(version, [probe]))[0].calls);
  }
  return calls;
}

async function judge(program: StudentProgram, candidate: Candidate, isNamed: boolean): Promise<Verdict | undefined> {
  const { version, rest } = candidate;
  const name = nameOf(candidate);
  const sized = await program.probe(
    version,
    LENGTHS.map((length) => ({ args: [length, ...rest], repeat: 3 })),
  );
  const isRandomRow = (call: Call): boolean => (rowIn(returnedBy(call))?.length ?? 0) > 1;
  if (!isNamed && !sized.some(({ calls, drew }) => drew && calls.some(isRandomRow))) return undefined;
  for (const [index, { calls }] of sized.entries()) {
    const wrong = calls.find((call) => !bitsIn(call, LENGTHS[index]));
    if (wrong) return wrongRow(name, LENGTHS[index], wrong);
  }
  for (const size of [SMALL_SAMPLE, LARGE_SAMPLE]) {
    const calls = await sampleOf(program, candidate, size);
    const wrong = calls.find((call) => !bitsIn(call, SAMPLED));
    if (wrong) return wrongRow(name, SAMPLED, wrong);
    const rows = calls.map((call) => bitsIn(call, SAMPLED) ?? []);
    const { lights, together } = unfairnessOf(rows);
    const worst = Math.max(lights, together);
    if (isSurelyUnfair(worst)) return unfairRows(name, rows, together > lights);
    if (!isSuspicious(worst)) break;
  }
  return pass(
    `${name} gives rows of the right length, with fair and independent lights.`,
    otherNameNote(version, 'randBL'),
  );
}

async function checkRandBL({ program, candidates }: Evidence): Promise<Verdict | undefined> {
  const named = candidates.filter((candidate) => ROLES.randBL(nameOf(candidate)));
  if (named.length > 0) return bestOf(named, (candidate) => judge(program, candidate, true));
  // A function that takes a number makes nothing of a list.
  const others = candidates.filter(
    (candidate) => candidate.looks[1].calls[0].ending.kind === 'raised' && !isNamed2d(nameOf(candidate)),
  );
  return bestOf(others, (candidate) => judge(program, candidate, false));
}

export const CHECKERS: Checkers = {
  randBL: { about: 'randBL', run: checkRandBL },
};
