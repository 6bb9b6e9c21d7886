// count: does the game stop at a win, and return the number of moves? It is the warm-up's exercise, so it must not
// depend on Part 1's rule: the game is won under whatever rule it has.
import type { Cell } from '../../shared/board/board';
import type { Mistake } from '../../shared/checks/mistakes';
import { counted } from '../../shared/text/plural';
import type { Checkers } from './check';
import { type GameFunction, gameNotes, play, type Played, takesMoves, type Trial } from './game';
import type { Ending } from './protocol';
import { cellsOf, filled } from './rules';
import type { StudentProgram } from './student-program';
import { callText, nameOf } from './survey';
import { nearWins } from './trials';
import { endingText, isAllOn, type Rows } from './values';
import { bestOf, fail, pass, type Verdict } from './verdicts';

/** Every row of this length is explored. It has no dead ends, even for a game that wraps around. */
const WIDTH = 4;
const LIT = filled(WIDTH, 1, () => 1);
const UNSOLVED = Array.from({ length: 2 ** WIDTH - 1 }, (_, bits) => filled(WIDTH, 1, ({ x }) => (bits >> x) & 1));

interface Step {
  from: Rows;
  click: Cell;
  to: Rows;
}

/** How `1 + runGenerations(...)` ends when the inner call returns nothing. */
const addedToNone = (ending: Ending): boolean => ending.kind === 'raised' && /operand.*NoneType/.test(ending.message);

/** Where each click leads in this game. One that ends without showing the last board is taken to have been won. */
function stepsIn(played: Played[]): Step[] {
  return played.flatMap(({ start, clicks, turns, ending }) => {
    const hasEnded = ending.kind === 'returned' || addedToNone(ending);
    // A printed line of the lights' numbers is no board, and nor is whatever follows the winning one.
    const boards = turns[1]?.filter(([row]) => row.every((light) => light === 0 || light === 1)) ?? [];
    const to = boards.find(isAllOn) ?? boards.at(-1) ?? (turns.length > 1 && hasEnded ? LIT : undefined);
    return to ? [{ from: start, click: clicks[0], to }] : [];
  });
}

/** A shortest win from each row that has one, the shortest first, and then one that wanders before it wins. */
function winsBy(steps: Step[]): Trial[] {
  const wins = new Map<string, Trial>([[String(LIT), { start: LIT, clicks: [] }]]);
  for (const [reached, { clicks }] of wins) {
    for (const { from, click } of steps.filter(({ to }) => String(to) === reached)) {
      if (!wins.has(String(from))) wins.set(String(from), { start: from, clicks: [click, ...clicks] });
    }
  }
  let long = [...wins.values()][wins.size - 1];
  for (let added = 0; added < 7 && long.clicks.length > 0; added++) {
    const step = steps.findLast(({ to }) => String(to) === String(long.start));
    if (step) long = { start: step.from, clicks: [step.click, ...long.clicks] };
  }
  return [...wins.values(), long];
}

const countOf = ({ ending }: Played): unknown => (ending.kind === 'returned' ? ending.value : undefined);

function mistakeIn(played: Played, moves: number, all: Played[]): Mistake | undefined {
  const { ending, turns } = played;
  if (ending.kind === 'waiting')
    return all.some((other) => other.ending.kind === 'returned') ? 'moves-before-looking' : 'never-stops';
  if (addedToNone(ending)) return 'not-returned';
  if (ending.kind !== 'returned') return undefined;
  if (turns.length - 1 < played.clicks.length) return 'stops-early';
  if (ending.value === null) return 'not-returned';
  return typeof ending.value === 'number' && Math.abs(ending.value - moves) === 1 ? 'count-off-by-one' : undefined;
}

function miscount(game: GameFunction, played: Played, moves: number, mistake?: Mistake): Verdict {
  const { start, clicks, ending } = played;
  const call = callText(game, start);
  const actual = ending.kind === 'waiting' ? 'waited for another move' : endingText(ending);
  const situation = moves === 0 ? 'is already solved' : `is won in ${counted(moves, 'move')}`;
  return fail(`${call} ${situation} and should return ${moves}, but ${actual}.`, {
    mistake,
    ending,
    drawing: { kind: 'call', call, board: start, clicks, expected: `returns ${moves}`, actual },
  });
}

function endedEarly(game: GameFunction, { start, ending }: Played): Verdict {
  const call = callText(game, start);
  return fail(`${call} still has a light off and should play on, but ${endingText(ending)}.`, {
    mistake: 'stops-early',
    drawing: { kind: 'call', call, board: start, expected: 'waits for a move', actual: endingText(ending) },
  });
}

/** A game that plays itself, as the warm-up's first rules do, is held to the number of boards that it went through. */
async function judgeUnattended(program: StudentProgram, game: GameFunction): Promise<Verdict> {
  const played = await play(
    program,
    game,
    [LIT, ...UNSOLVED].map((start) => ({ start, clicks: [] })),
  );
  const movesIn = ({ turns: [boards] }: Played): number => Math.max(0, boards.length - 1);
  const finished = played.filter(({ ending }, index) => index === 0 || ending.kind === 'returned');
  const wrong = finished.find((one) => countOf(one) !== movesIn(one));
  if (wrong) return miscount(game, wrong, movesIn(wrong), mistakeIn(wrong, movesIn(wrong), played));
  const early = finished.slice(1).find(({ start, turns: [boards] }) => !isAllOn(boards.at(-1) ?? start));
  if (early) return endedEarly(game, early);
  return finished.length > 1 ? passed(game, finished.length) : neverWon(game, played);
}

const passed = (game: GameFunction, games: number): Verdict =>
  pass(`${nameOf(game)} stops at a win and returns the number of moves, in ${games} games.`, gameNotes(game));

function neverWon(game: GameFunction, played: Played[]): Verdict {
  const broken = played.find(({ ending }) => ending.kind === 'raised' || ending.kind === 'endless');
  if (!broken)
    return fail(`No game of ${nameOf(game)} on ${WIDTH} lights could be won, so its count cannot be checked.`);
  const { start, clicks, ending } = broken;
  const call = callText(game, start);
  return fail(`${call} ${endingText(ending)}, so no game could be won.`, {
    ending,
    drawing: {
      kind: 'call',
      call,
      board: start,
      clicks,
      expected: 'plays until every light is on',
      actual: endingText(ending),
    },
  });
}

async function judgeCount(program: StudentProgram, game: GameFunction): Promise<Verdict> {
  if (!takesMoves(game, 1)) return judgeUnattended(program, game);
  const explored = await play(
    program,
    game,
    UNSOLVED.flatMap((start) => cellsOf(start).map((cell) => ({ start, clicks: [cell] }))),
  );
  const longer = await play(
    program,
    game,
    nearWins({ width: 7, height: 1 }).map((start) => ({ start, clicks: [] })),
  );
  const early = [...explored, ...longer].find(({ turns, ending }) => turns.length === 1 && ending.kind === 'returned');
  if (early) return endedEarly(game, early);

  const solved = [3, 9].map((width) => ({ start: filled(width, 1, () => 1), clicks: [] }));
  const wins = winsBy(stepsIn(explored));
  const played = await play(program, game, [solved[0], ...wins, solved[1]]);
  const wrong = played.find((one) => countOf(one) !== one.clicks.length || one.turns.length - 1 !== one.clicks.length);
  if (wrong) return miscount(game, wrong, wrong.clicks.length, mistakeIn(wrong, wrong.clicks.length, played));
  return wins.some(({ clicks }) => clicks.length > 0) ? passed(game, played.length) : neverWon(game, explored);
}

export const CHECKERS: Checkers = {
  count: {
    about: 'runGenerations',
    run: ({ program, games }) => bestOf(games[1], (game) => judgeCount(program, game)),
  },
};
