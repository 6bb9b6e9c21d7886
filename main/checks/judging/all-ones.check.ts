import type { Mistake } from '../../../shared/checks/mistakes';
import { nameOf, probeWith } from '../finding/conventions';
import { isNamed2d, ROLES } from '../finding/roles';
import type { Candidate } from '../finding/survey';
import type { Call } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { numberIn, pythonText, returnedBy } from '../running/values';
import { about, type Checkers, type Evidence } from './checker';
import { bestOf, otherNameNote, pass, type Verdict, wrongCall } from './verdicts';

const bitLists = (length: number): number[][] =>
  Array.from({ length: 2 ** length }, (_, bits) => Array.from({ length }, (_, place) => (bits >> place) & 1));

/** Smallest first. Some of the lists with a 2 add up to their length, and some have no 0. */
const LISTS = [
  ...[1, 2, 3, 4].flatMap(bitLists),
  [],
  ...[[2], [1, 2], [2, 1], [0, 2], [2, 2], [1, 3, 1], [0, 0, 2, 2], [1, -1]],
  ...[-1, 0, 5, 11].map((dark) => Array.from({ length: 12 }, (_, place) => Number(place !== dark))),
];

const isAllOnes = (list: number[]): boolean => list.every((light) => light === 1);

/** Falling off the end gives None, which an `if` takes for False, so the game works. */
function answerOf(call: Call): boolean | undefined {
  const value = returnedBy(call);
  if (value === null) return false;
  return numberIn(value) === 1 ? true : numberIn(value) === 0 ? false : undefined;
}

function mistakeIn(calls: Call[], wrong: number): Mistake | undefined {
  if (returnedBy(calls[wrong]) === null) return 'not-returned';
  if (LISTS[wrong].length === 0) return 'empty-list';
  return calls.every((call, index) => answerOf(call) === !LISTS[index].includes(0)) ? 'only-looks-for-zero' : undefined;
}

async function judge(program: StudentProgram, candidate: Candidate, isNamed: boolean): Promise<Verdict | undefined> {
  const calls = await program.probe(LISTS.map((list) => ({ ...probeWith(candidate, list), muted: true })));
  if (calls.length === 0 || (program.ranOut && !isNamed)) return undefined;
  const wrong = calls.findIndex((call, index) => answerOf(call) !== isAllOnes(LISTS[index]));
  const name = nameOf(candidate);
  if (wrong < 0) {
    const givesNone = calls.some((call) => returnedBy(call) === null);
    const notes = givesNone ? [`${name} returns None in place of False.`] : [];
    return pass(`${name} is right on all ${calls.length} lists.`, [
      ...otherNameNote(candidate.version, 'allOnes'),
      ...notes,
    ]);
  }
  // Under another name, it is an attempt at allOnes only if it is right about every list of 0s and 1s.
  if (!isNamed && wrong < LISTS.findIndex((list) => list.length === 0)) return undefined;
  const list = LISTS[wrong];
  return wrongCall(calls[wrong], {
    should: `return ${pythonText(isAllOnes(list))}`,
    board: list.length > 0 ? [list] : undefined,
    mistake: mistakeIn(calls, wrong),
  });
}

async function checkAllOnes({ program, candidates }: Evidence): Promise<Verdict | undefined> {
  const own = candidates.filter((candidate) => !program.prepared.turtleWindow?.readyMade.includes(nameOf(candidate)));
  const named = own.filter((candidate) => ROLES.allOnes(nameOf(candidate)));
  if (named.length > 0) return bestOf(named, (candidate) => judge(program, candidate, true));
  const answerers = own.filter((candidate) => {
    const value = returnedBy(candidate.looks[1]);
    return (value === false || value === 0) && !isNamed2d(nameOf(candidate));
  });
  return bestOf(answerers, (candidate) => judge(program, candidate, false));
}

export const CHECKERS: Checkers = {
  allOnes: { ...about('allOnes'), run: checkAllOnes },
};
