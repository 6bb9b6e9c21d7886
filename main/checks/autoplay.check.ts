// autoplay1d and autoplay2d: does the computer make real presses, and choose every light equally often?
import type { Size } from '../../shared/board/board';
import type { Checkers } from './check';
import { asComputer, type Change, type Computer, gatherMoves, mayBeComputer, pressFinder } from './computer';
import type { Ending } from './protocol';
import type { Dimension } from './roles';
import { filled, mistakeBehindPresses, rightMove } from './rules';
import { isSurelyUnfair, isSuspicious, percent, unevenness } from './statistics';
import type { StudentProgram } from './student-program';
import { callText, type Candidate, nameOf } from './survey';
import { endingText, isAllOn, pythonText, type Rows, sameShape } from './values';
import { bestOf, fail, pass, type Verdict } from './verdicts';

/** Presses for each light, in the small sample and the large. A fair player misses a light once in e^20 tries. */
const SAMPLES = [20, 150];

function falsePress(name: string, wrong: Change, changes: Change[]): Verdict {
  const known = mistakeBehindPresses(
    changes
      .slice(0, 100)
      .filter(({ before }) => before.flat().every((light) => light <= 1) && sameShape(before, wrong.before)),
  );
  const flipped = wrong.before.flat().filter((light, index) => light !== wrong.after.flat()[index]).length;
  const show = (rows: Rows): string => pythonText(rows.length === 1 ? rows[0] : rows);
  return fail(`${name} turned ${show(wrong.before)} into ${show(wrong.after)}, which no one press does.`, {
    // A press just off the board reaches one light, or none.
    mistake: known ?? (flipped <= 1 && sameShape(wrong.before, wrong.after) ? 'wrong-range' : undefined),
    drawing: { kind: 'move', before: wrong.before, expected: 'one light and its neighbours flip', actual: wrong.after },
  });
}

function unevenPresses(name: string, { width, height }: Size, counts: number[]): Verdict {
  const total = counts.reduce((sum, count) => sum + count);
  const never = counts.filter((count) => count === 0).length;
  const fault =
    never > 0
      ? `never pressed ${never} of the ${counts.length} lights`
      : 'pressed some lights far more often than others';
  return fail(`In ${total} moves, ${name} ${fault}.`, {
    mistake: 'wrong-range',
    drawing: {
      kind: 'shares',
      caption: `How often ${name} presses each light`,
      expected: percent(1, counts.length),
      actual: filled(width, height, ({ x, y }) => percent(counts[y * width + x], total)),
    },
  });
}

function brokenGame(computer: Computer, start: Rows, broken: Ending | undefined, playsOn: boolean): Verdict {
  const call = callText(computer, start);
  const actual = broken ? endingText(broken) : playsOn ? 'played on after a win' : 'made no move';
  const isOffBoard = broken?.kind === 'raised' && broken.type === 'IndexError';
  return fail(`${call} should press at random until it wins, but ${actual}.`, {
    mistake: isOffBoard ? 'wrong-range' : playsOn ? 'never-stops' : undefined,
    ending: broken,
    drawing: { kind: 'call', call, board: start, expected: 'presses a light at random', actual },
  });
}

async function judgeOn(program: StudentProgram, computer: Computer, size: Size): Promise<Verdict | undefined> {
  // All off can be solved at every size, and so can this, which has lights to turn off as well.
  const start = rightMove(
    filled(size.width, size.height, () => 0),
    { x: 0, y: 0 },
  );
  const pressOf = pressFinder(start);
  for (const each of SAMPLES) {
    const counts = new Array<number>(size.width * size.height).fill(0);
    const { changes, broken } = await gatherMoves(program, computer, start, each * counts.length);
    const presses = changes.map(pressOf);
    if (presses.includes(-1)) return falsePress(nameOf(computer), changes[presses.indexOf(-1)], changes);
    const playsOn = changes.some(({ before }) => isAllOn(before));
    if (broken || playsOn || changes.length < each * counts.length) return brokenGame(computer, start, broken, playsOn);
    for (const press of presses) counts[press]++;
    if (counts.includes(0) || isSurelyUnfair(unevenness(counts))) return unevenPresses(nameOf(computer), size, counts);
    if (!isSuspicious(unevenness(counts))) break;
  }
  return undefined;
}

async function checkAutoplay(
  program: StudentProgram,
  candidates: Candidate[],
  dimension: Dimension,
  sizes: Size[],
): Promise<Verdict | undefined> {
  const players = candidates.filter((candidate) => mayBeComputer(candidate, dimension));
  return bestOf(players, async (player) => {
    const computer = await asComputer(program, player, candidates, dimension);
    if (!computer) return undefined;
    let failure: Verdict | undefined;
    for (const size of sizes) failure ??= await judgeOn(program, computer, size);
    return failure ?? pass(`${nameOf(player)} makes real presses, and chooses every light equally often.`);
  });
}

const ROWS = [4, 11].map((width) => ({ width, height: 1 }));
const SQUARES = [3, 4].map((side) => ({ width: side, height: side }));
const RECTANGLES = [
  { width: 4, height: 2 },
  { width: 2, height: 4 },
];

export const CHECKERS: Checkers = {
  autoplay1d: { about: { computer: 1 }, run: ({ program, candidates }) => checkAutoplay(program, candidates, 1, ROWS) },
  autoplay2d: {
    about: { computer: 2 },
    // A file that works on squares only has lost its points for that already.
    run: ({ program, candidates, verdicts }) =>
      checkAutoplay(
        program,
        candidates,
        2,
        verdicts.rectangles?.status === 'pass' ? [...SQUARES, ...RECTANGLES] : SQUARES,
      ),
  },
};
