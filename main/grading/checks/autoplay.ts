// autoplay1d and autoplay2d: does the computer make real presses, and choose every light equally often?
import type { Size } from '../../../shared/board/board';
import type { Call, Ending } from './protocol';
import { type Dimension, isNamed2d, isNamedComputer, ROLES } from './roles';
import { cellsOf, filled, mistakeBehindPresses, rightMove } from './rules';
import { isSurelyUnfair, isSuspicious, percent, unevenness } from './statistics';
import type { Subject } from './subject';
import { asksOf, type Candidate, listOf, nameOf, SURVEY_BOARDS } from './survey';
import { boardsIn, DISPLAYS } from './transcript';
import { endingText, isAllOn, pythonText, returnedBy, type Rows, rowsIn, sameRows, sameShape } from './values';
import { bestOf, fail, pass, type Verdict } from './verdicts';

/** Presses a light in the two samples. A fair player misses a given light of the first once in e^20 tries. */
const SAMPLES = [20, 150];
const SHOWS_PER_GAME = 60;
const MOST_ROUNDS = 12;

interface Change {
  before: Rows;
  after: Rows;
}

/** The changes that one call made: the move of a new `evolve`, or the moves of a whole game. */
function changesIn(call: Call, start: Rows): Change[] {
  const displayed = DISPLAYS.map((display) => boardsIn(call.events, display, start));
  const seen =
    displayed[0].length > 0
      ? displayed[0]
      : (displayed.find(([first]) => first && sameRows(first, start)) ?? displayed[1]);
  // A board may be shown twice, and no real press leaves it as it was.
  const path = [start, ...seen].filter((rows, index, all) => index === 0 || !sameRows(rows, all[index - 1]));
  const value = returnedBy(call);
  const result = rowsIn(value) ?? (value === null && path.length === 1 ? rowsIn(call.argument) : undefined);
  if (result && path.length <= 2 && (value !== null || !sameRows(result, start)))
    return [{ before: start, after: result }];
  return path.slice(1).map((after, index) => ({ before: path[index], after }));
}

/** Which light a change pressed, as its place in the board's lights, or -1. */
function pressFinder(start: Rows): (change: Change) => number {
  const dark = start.map((row) => row.map(() => 0));
  const places = new Map(cellsOf(dark).map((cell, index) => [String(rightMove(dark, cell)), index]));
  return ({ before, after }) => {
    if (!sameShape(before, after) || !sameShape(before, dark)) return -1;
    return (
      places.get(
        String(
          after.map((row, y) =>
            row.map((light, x) => Math.abs(light - before[y][x]) + (light === 0 || light === 1 ? 0 : 2)),
          ),
        ),
      ) ?? -1
    );
  };
}

type Sample = { changes: Change[]; broken?: Ending };

async function sample(
  subject: Subject,
  player: Candidate,
  dimension: Dimension,
  start: Rows,
  wanted: number,
): Promise<Sample> {
  const changes: Change[] = [];
  const args = [listOf(start, dimension), ...player.rest];
  for (let round = 0, repeat = 4; round < MOST_ROUNDS && changes.length < wanted; round++) {
    const had = changes.length;
    const [{ calls }] = await subject.probe(player.version, [
      { args, repeat, seed: wanted + round, mostShows: SHOWS_PER_GAME, clicks: [] },
    ]);
    for (const call of calls) {
      const made = changesIn(call, start);
      changes.push(...made);
      // A long game that only prints runs into the limit of its budget or of recursion, through no fault of its own.
      const isLong =
        made.length >= SHOWS_PER_GAME && (call.ending.kind !== 'raised' || call.ending.type === 'RecursionError');
      if (!isLong && ['raised', 'endless', 'waiting'].includes(call.ending.kind))
        return { changes, broken: call.ending };
    }
    if (changes.length === had) break;
    repeat = Math.ceil(((wanted - changes.length) * calls.length) / (changes.length - had));
  }
  return { changes };
}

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

async function judgeOn(
  subject: Subject,
  player: Candidate,
  dimension: Dimension,
  size: Size,
): Promise<Verdict | undefined> {
  const name = nameOf(player);
  // All off can be solved at every size, and at these sizes not by one press.
  const start = filled(size.width, size.height, () => 0);
  const pressOf = pressFinder(start);
  for (const each of SAMPLES) {
    const wanted = each * size.width * size.height;
    const { changes, broken } = await sample(subject, player, dimension, start, wanted);
    const wrong = changes.find((change) => pressOf(change) < 0);
    if (wrong) return falsePress(name, wrong, changes);
    const call = `${name}(${pythonText(listOf(start, dimension))})`;
    const playsOn = changes.some(({ before }) => isAllOn(before));
    if (broken || playsOn || changes.length < wanted) {
      const actual = broken ? endingText(broken) : playsOn ? 'played on after a win' : 'made no move';
      return fail(`${call} should press at random until it wins, but ${actual}.`, {
        mistake: playsOn
          ? 'never-stops'
          : broken?.kind === 'raised' && broken.type === 'IndexError'
            ? 'wrong-range'
            : undefined,
        ending: broken,
        drawing: { kind: 'call', call, board: start, expected: 'presses a light at random', actual },
      });
    }
    const counts = start.flat();
    for (const change of changes) counts[pressOf(change)]++;
    if (counts.includes(0) || isSurelyUnfair(unevenness(counts))) return unevenPresses(name, size, counts);
    if (!isSuspicious(unevenness(counts))) break;
  }
  return undefined;
}

/** Whether a function is a try at Part 4, and not, say, the warm-up's rule that makes every light random. */
async function isAttempt(subject: Subject, player: Candidate, dimension: Dimension): Promise<boolean> {
  const name = nameOf(player);
  const start = SURVEY_BOARDS[dimension];
  const [{ calls }] = await subject.probe(player.version, [
    { args: [listOf(start, dimension), ...player.rest], repeat: 12, mostShows: 4 },
  ]);
  const changes = calls
    .flatMap((call) => changesIn(call, start).slice(0, 1))
    .filter(({ after }) => sameShape(after, start));
  const isPress = pressFinder(start);
  if (changes.filter((change) => isPress(change) >= 0).length >= 4) return true;
  if (isNamed2d(name) !== (dimension === 2)) return false;
  if (changes.length > 0 && mistakeBehindPresses(changes)) return true;
  const crashes = calls.every(({ ending }) => ending.kind === 'raised');
  // One that only chooses a light, and returns its number, is judged through the function that calls it.
  return (
    (isNamedComputer(name) && (changes.length > 0 || crashes)) ||
    (crashes && /evolve/i.test(name) && player.version.overwritten.length === 0)
  );
}

export async function checkAutoplay(
  subject: Subject,
  candidates: Candidate[],
  dimension: Dimension,
  sizes: Size[],
): Promise<Verdict | undefined> {
  const players = candidates.filter((candidate) => {
    const { calls, drew } = candidate.looks[dimension];
    const name = nameOf(candidate);
    const crashedAsComputer = isNamedComputer(name) && calls[0].ending.kind === 'raised' && candidate.rest.length === 0;
    return (drew || crashedAsComputer) && asksOf(calls[0]).length === 0 && !ROLES.randBL(name.replace(/2d/i, ''));
  });
  return bestOf(players, async (player) => {
    if (!(await isAttempt(subject, player, dimension))) return undefined;
    for (const size of sizes) {
      const failure = await judgeOn(subject, player, dimension, size);
      if (failure) return failure;
    }
    return pass(`${nameOf(player)} makes real presses, and chooses every light equally often.`);
  });
}
