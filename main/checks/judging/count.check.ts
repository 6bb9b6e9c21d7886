// count: does the game stop at a win, and return the number of moves? It is the warm-up's exercise, so it must not
// depend on Part 1's rule. Games are played, and each is then held to the boards that it went through.
import type { Cell } from '../../../shared/board/board';
import type { Mistake } from '../../../shared/checks/mistakes';
import { counted } from '../../../shared/text/plural';
import { follow, pathOf, unattended } from '../finding/computer';
import { nameOf } from '../finding/conventions';
import { type Game, gameNotes, play, type Played, takesMoves, type Trial } from '../finding/game';
import { ROLES } from '../finding/roles';
import { cellsOf, filled, rightMove } from '../rules';
import type { Call, Ending } from '../running/protocol';
import { endingText, isAllOn, isOfBits, returnedBy, type Rows } from '../running/values';
import { about, type Checkers, type Evidence } from './checker';
import { LONG_GAME, nearWins } from './trials';
import { bestOf, fail, missing, pass, type Verdict, wrongCall } from './verdicts';

/** Every row of this length is played. It has no dead ends, even for a game that wraps around. */
const WIDTH = 4;
const LIT = filled(WIDTH, 1, () => 1);
const UNSOLVED = Array.from({ length: 2 ** WIDTH - 1 }, (_, bits) => filled(WIDTH, 1, ({ x }) => (bits >> x) & 1));
const OPENINGS = UNSOLVED.flatMap((start) => cellsOf(start).map((cell) => ({ start, clicks: [cell] })));
const SOLVED = [3, 9].map((width) => filled(width, 1, () => 1));
/** The warm-up's rule that adds one takes three moves to win this. */
const BELOW_ZERO = filled(WIDTH, 1, () => -2);

/** One game, from whatever made its moves. */
interface Round {
  call: Call;
  start: Rows;
  clicks?: Cell[];
  /** The board after each move that was made, where it could be seen. */
  boards: (Rows | undefined)[];
  /** How many more moves there may have been, which left the board as it was. */
  unseen: number;
}

interface Step {
  from: Rows;
  click: Cell;
  to: Rows;
}

/** How `1 + runGenerations(...)` ends when the inner call returns nothing. */
const addedToNone = (ending: Ending): boolean =>
  ending.kind === 'raised' && /for \+=?: .*NoneType/.test(ending.message);
const hasEnded = ({ ending }: Call): boolean => ending.kind === 'returned' || addedToNone(ending);

/** A shortest win from each row that has one, the shortest first, and one that wanders before it wins. */
function winsBy(steps: Step[]): Trial[] {
  const wins = new Map<string, Trial>([[String(LIT), { start: LIT, clicks: [] }]]);
  for (const [reached, { clicks }] of wins) {
    for (const { from, click } of steps.filter(({ to }) => String(to) === reached)) {
      if (!wins.has(String(from))) wins.set(String(from), { start: from, clicks: [click, ...clicks] });
    }
  }
  let long = [...wins.values()][wins.size - 1];
  while (long.clicks.length > 0 && long.clicks.length < LONG_GAME - 1) {
    const step = steps.findLast(({ to }) => String(to) === String(long.start));
    if (!step) break;
    long = { start: step.from, clicks: [step.click, ...long.clicks] };
  }
  return [...wins.values(), long];
}

const FIRST_TRIALS: Trial[] = [
  { start: SOLVED[0], clicks: [] },
  ...winsBy(OPENINGS.map(({ start, clicks: [click] }) => ({ from: start, click, to: rightMove(start, click) }))),
  ...[...nearWins({ width: 7, height: 1 }), SOLVED[1]].map((start) => ({ start, clicks: [] })),
];

function roundOf({ call, start, clicks, turns }: Played): Round {
  const boards = turns.slice(1).map((seen, move) => {
    // Whatever follows the winning board, such as a show of colours, is no part of the game.
    const winning = move === turns.length - 2 && hasEnded(call) ? seen.find(isAllOn) : undefined;
    return winning ?? seen.findLast(isOfBits) ?? seen.at(-1);
  });
  return { call, start, clicks: clicks.slice(0, boards.length), boards, unseen: 0 };
}

/** A game that ends without showing its last board is taken to have been won. */
const lastBoard = ({ start, boards }: Round): Rows | undefined => [start, ...boards].at(-1);
const isWon = (round: Round): boolean => hasEnded(round.call) && isAllOn(lastBoard(round) ?? LIT);

async function roundsOfPlayer({ program }: Evidence, game: Game): Promise<Round[]> {
  const played = async (trials: Trial[]): Promise<Round[]> => (await play(program, game, trials)).map(roundOf);
  const first = await played(FIRST_TRIALS);
  if (first.every((round, index) => FIRST_TRIALS[index].clicks.length === 0 || isWon(round))) return first;
  // Its rule is not the right one, so its own wins are found.
  const openings = await played(OPENINGS);
  const steps = openings.flatMap((round) => {
    const to = isWon(round) ? LIT : round.boards[0];
    return to && round.clicks?.[0] ? [{ from: round.start, click: round.clicks[0], to }] : [];
  });
  return [...first, ...openings, ...(await played(winsBy(steps)))];
}

/** A game that plays itself, as the warm-up's first rules and Part 4 do. */
async function roundsUnattended({ program, candidates }: Evidence, game: Game): Promise<Round[]> {
  const computer = follow(game, candidates, 1);
  const starts = [SOLVED[0], ...UNSOLVED, SOLVED[1], BELOW_ZERO];
  // Squaring it makes numbers too large to go on with for long.
  const boardsFrom = (start: Rows): number => (start === BELOW_ZERO ? 8 : 60);
  const calls = await program.probe(
    starts.map((start, seed) => ({ ...unattended(computer, start, boardsFrom(start)), seed })),
  );
  const paths = calls.map((call, index) => pathOf(call, starts[index], computer.display));
  const timesEach = Math.min(...paths.flatMap((path) => path.slice(1, -1).map(({ times }) => times)), Infinity);
  const hidesWins = paths[0]?.[0].times === 0;
  return paths.map((path, index) => {
    const [call, start] = [calls[index], starts[index]];
    const isHidden = hidesWins && hasEnded(call) && !isAllOn(path[path.length - 1].rows) && path[0].times > 0;
    const left = isHidden ? path : path.slice(0, -1);
    const unseen = left.reduce((sum, { times }) => sum + Math.max(0, Math.ceil(times / timesEach) - 1), 0);
    return {
      call,
      start,
      boards: [...path.slice(1).map(({ rows }) => rows), ...(isHidden ? [undefined] : [])],
      unseen,
    };
  });
}

function miscount({ call, start, clicks }: Round, moves: number, mistake?: Mistake, actual?: string): Verdict {
  const situation = moves === 0 ? 'is already solved and' : `is won in ${counted(moves, 'move')} and`;
  return wrongCall(call, {
    situation,
    should: `return ${moves}`,
    actual,
    board: start,
    clicks: clicks?.slice(0, moves),
    mistake,
  });
}

function endedEarly({ call, start, clicks, boards }: Round): Verdict {
  const situation = `still has a light off${boards.length > 0 ? ` after ${counted(boards.length, 'move')},` : ''} and`;
  return wrongCall(call, { situation, should: 'play on', board: start, clicks, mistake: 'stops-early' });
}

function faultIn(round: Round, all: Round[]): Verdict | undefined {
  const { call, start, boards, unseen } = round;
  const wonAt = [start, ...boards].findIndex((rows) => rows && isAllOn(rows));
  if (wonAt >= 0 && (wonAt < boards.length || call.ending.kind === 'waiting' || call.ending.kind === 'playing')) {
    const mistake = wonAt === 0 && all.some(isWon) ? 'moves-before-looking' : 'never-stops';
    return miscount(round, wonAt, mistake, round.clicks ? 'waited for another move' : 'played on');
  }
  // An error on the way to a win is the rule's, and one at the win is the count's.
  if (!hasEnded(call)) return wonAt >= 0 && call.ending.kind !== 'unfinished' ? miscount(round, wonAt) : undefined;
  if (!isWon(round)) return boards.length < LONG_GAME ? endedEarly(round) : undefined;
  const count = returnedBy(call) ?? undefined;
  if (count === undefined) return miscount(round, boards.length, 'not-returned');
  const surplus = typeof count === 'number' ? count - boards.length : NaN;
  if (Number.isInteger(surplus) && surplus >= 0 && surplus <= unseen) return undefined;
  return miscount(round, boards.length, Math.abs(surplus) === 1 ? 'count-off-by-one' : undefined);
}

function neverWon(game: Game, rounds: Round[]): Verdict {
  const broken = rounds.find(({ call: { ending } }) => ending.kind === 'raised' || ending.kind === 'endless');
  if (broken)
    return wrongCall(broken.call, {
      should: 'play until every light is on',
      board: broken.start,
      clicks: broken.clicks,
    });
  const stuck = rounds.find(({ call, boards }) => call.ending.kind === 'playing' && boards.length === 0);
  const cause = stuck
    ? `${nameOf(game)} goes on and on with the same row`
    : `No game of ${nameOf(game)} on ${WIDTH} lights could be won`;
  return fail(`${cause}, so its count cannot be checked.`, {
    call: (stuck ?? rounds.at(-1))?.call,
    mistake: stuck && 'endless',
    concerns: [
      `${nameOf(game)} stops on a solved row, but no game could be won by its rule, so its count may be right.`,
    ],
  });
}

/** As each lab's starter does, it plays on by itself from a solved row, asks nobody about a win, and counts nothing. */
const isUnattempted = (game: Game, rounds: Round[]): boolean =>
  !takesMoves(game) &&
  !game.version.definition.uses.some(ROLES.allOnes) &&
  rounds.some(
    (round) =>
      isAllOn(round.start) && (round.boards.length > 0 || round.unseen > 0 || round.call.ending.kind === 'playing'),
  ) &&
  rounds.every(({ call }) => (returnedBy(call) ?? undefined) === undefined);

async function judgeCount(evidence: Evidence, game: Game): Promise<Verdict | undefined> {
  const rounds = await (takesMoves(game) ? roundsOfPlayer : roundsUnattended)(evidence, game);
  if (isUnattempted(game, rounds)) return missing(`${nameOf(game)} does not look for a win yet.`);
  for (const round of rounds) {
    const fault = faultIn(round, rounds);
    if (fault) return fault;
  }
  const wins = rounds.filter(isWon);
  const longest = Math.max(0, ...wins.map(({ boards }) => boards.length));
  if (longest === 0) return rounds.length > 0 ? neverWon(game, rounds) : undefined;
  const message = `${nameOf(game)} stops at a win and returns the number of moves, in ${wins.length} games.`;
  if (longest > 1 || evidence.program.ranOut) return pass(message, gameNotes(game));

  const moved = rounds.filter(({ boards }) => boards.length > 0);
  if (!moved.every(isWon)) {
    return pass(message, gameNotes(game), [
      `No game of ${nameOf(game)} takes more than one move to win, so its count was hardly tried.`,
    ]);
  }
  const { call, start, clicks } = moved.find((round) => String(round.start) === String(UNSOLVED[0])) ?? moved[0];
  const actual = `ended after one move, as it does on every row, and ${endingText(call.ending)}`;
  return wrongCall(call, {
    should: 'play on until every light is on',
    actual,
    board: start,
    clicks,
    mistake: 'stops-early',
  });
}

export const CHECKERS: Checkers = {
  count: {
    ...about('runGenerations'),
    run: (evidence) => bestOf(evidence.games[1], (game) => judgeCount(evidence, game)),
  },
};
