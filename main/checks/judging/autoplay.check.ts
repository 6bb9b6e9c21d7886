// Part 4. autoplay1d and autoplay2d: does the computer make real presses, and choose every light equally often?
// The unscored computerGame1d and computerGame2d: does it play a game to its end?
import type { Size } from '../../../shared/board/board';
import { type Computer, possibleComputers, triesToPress } from '../finding/computer';
import { nameOf } from '../finding/conventions';
import { type Dimension, inDimension, isNamedComputer } from '../finding/roles';
import { filled } from '../rules';
import type { Call } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { returnedBy, rowsIn } from '../running/values';
import type { Checker, Checkers, Evidence } from './checker';
import { countPresses, judgeWholeGame } from './presses';
import { isSurelyUnfair, isSuspicious, percent, unevenness } from './statistics';
import { sizes } from './trials';
import { bestOf, fail, pass, type Verdict } from './verdicts';

/** Presses for each light, in the small sample and the large. A fair player misses a light once in e^20 tries. */
const SAMPLES = [20, 150];

function unevenPresses(name: string, { width, height }: Size, counts: number[], call?: Call): Verdict {
  const total = counts.reduce((sum, count) => sum + count);
  const never = counts.filter((count) => count === 0).length;
  const fault =
    never > 0
      ? `never pressed ${never} of the ${counts.length} lights`
      : 'pressed some lights far more often than others';
  return fail(`In ${total} moves, ${name} ${fault}.`, {
    mistake: 'wrong-range',
    call,
    drawing: {
      kind: 'shares',
      caption: `How often ${name} presses each light`,
      expected: percent(1, counts.length),
      actual: filled(width, height, ({ x, y }) => percent(counts[y * width + x], total)),
    },
  });
}

async function judgeChoices(program: StudentProgram, computer: Computer, size: Size): Promise<Verdict | undefined> {
  for (const each of SAMPLES) {
    const presses = await countPresses(program, computer, size, each);
    if (presses.kind === 'wrong') return presses.failure;
    // Too few presses say nothing about chance.
    if (program.ranOut) break;
    const { counts, last } = presses;
    if (counts.includes(0) || isSurelyUnfair(unevenness(counts)))
      return unevenPresses(nameOf(computer), size, counts, last);
    if (!isSuspicious(unevenness(counts))) break;
  }
  return undefined;
}

function checkAutoplay(
  { program, candidates }: Evidence,
  dimension: Dimension,
  boards: Size[],
): Promise<Verdict | undefined> {
  return bestOf(possibleComputers(candidates, dimension), async (computer) => {
    if (!(await triesToPress(program, computer))) return undefined;
    let failure: Verdict | undefined;
    for (const size of boards) failure ??= await judgeChoices(program, computer, size);
    return failure ?? pass(`${nameOf(computer)} makes real presses, and chooses every light equally often.`);
  });
}

/** It neither returns the next board nor changes the one that it was given, once. */
function isWholeGame({ looks, dimension, version }: Computer): boolean {
  const loops = version.reached.some(({ name, uses, code }) => uses.includes(name) || /\bwhile\b/.test(code));
  const { events, ending } = looks[dimension];
  return !rowsIn(returnedBy(looks[dimension])) && (loops || ending.kind === 'playing' || events.length > 2);
}

function checkWholeGame(
  { program, candidates }: Evidence,
  dimension: Dimension,
  size: Size,
): Promise<Verdict | undefined> {
  return bestOf(possibleComputers(candidates, dimension).filter(isWholeGame), async (computer) => {
    if (!(await triesToPress(program, computer))) return undefined;
    const presses = await countPresses(program, computer, size, 3);
    const failure = presses.kind === 'wrong' ? presses.failure : await judgeWholeGame(program, computer, size);
    return failure ?? pass(`${nameOf(computer)} lets the computer play until every light is on.`);
  });
}

const ROWS = sizes([4, 1], [11, 1]);
const SQUARES = sizes([3, 3], [4, 4]);
const RECTANGLES = sizes([4, 2], [2, 4]);

const aboutComputer = (dimension: Dimension, deed: string): Omit<Checker, 'run'> => ({
  isAbout: (name) => isNamedComputer(name) && inDimension(name, dimension),
  absent: `No function lets the computer ${deed} on a ${dimension === 1 ? 'row' : 'grid'}.`,
  needsGrid: dimension === 2,
});

export const CHECKERS: Checkers = {
  autoplay1d: { ...aboutComputer(1, 'press at random'), run: (evidence) => checkAutoplay(evidence, 1, ROWS) },
  autoplay2d: {
    ...aboutComputer(2, 'press at random'),
    // A file that works on squares only has lost its points for that already.
    run: (evidence) =>
      checkAutoplay(
        evidence,
        2,
        evidence.verdicts.rectangles?.status === 'pass' ? [...SQUARES, ...RECTANGLES] : SQUARES,
      ),
  },
  computerGame1d: { ...aboutComputer(1, 'play a whole game'), run: (evidence) => checkWholeGame(evidence, 1, ROWS[0]) },
  computerGame2d: {
    ...aboutComputer(2, 'play a whole game'),
    run: (evidence) => checkWholeGame(evidence, 2, { width: 2, height: 2 }),
  },
};
