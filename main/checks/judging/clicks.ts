// Follows a person's game click by click, and says where it first went wrong.
import type { Cell, Size } from '../../../shared/board/board';
import type { Mistake } from '../../../shared/checks/mistakes';
import { nameOf } from '../finding/conventions';
import { type Game, play, type Played, upToMove } from '../finding/game';
import { cellsOf, filled, mistakeBehind, rightMove, type SeenMove } from '../rules';
import type { StudentProgram } from '../running/student-program';
import { endingText, pythonText, type Rows, sameRows } from '../running/values';
import { bareSumIn, storeWhileReadingIn } from './slips-in-code';
import { LONG_GAME, moveTrials, nearWins, wonBy } from './trials';
import { fail, type Verdict, wrongCall } from './verdicts';

/** What a click should do: the board that it should give, or any other that will do as well. */
export interface Expectation {
  move(before: Rows, click: Cell): Rows;
  alsoAccepts?(move: SeenMove): boolean;
}

/** Where a game first left the right path: a wrong board, or none. */
interface Departure {
  played: Played;
  /** How many moves had gone right. */
  turn: number;
  before: Rows;
  expected: Rows;
  after?: Rows;
}

interface Followed {
  played: Played;
  moves: SeenMove[];
  departure?: Departure;
}

const endedItself = ({ played, after }: Departure): boolean => !after && played.call.ending.kind === 'returned';

/** With two lights the far side is also the near one, and wrapping around looks like a neighbour that did not flip. */
const hasFarSide = ({ before, after }: Departure): boolean =>
  after !== undefined && before[0].length > 2 && before.length !== 2;

function follow(played: Played, { move, alsoAccepts }: Expectation): Followed {
  const moves: SeenMove[] = [];
  let before = played.start;
  for (const [turn, click] of played.clicks.entries()) {
    const expected = move(before, click);
    const seen = played.turns[turn + 1] ?? [];
    const right = seen.findLast((after) => sameRows(after, expected) || alsoAccepts?.({ before, click, after }));
    const after = right ?? seen.at(-1);
    if (after) moves.push({ before, click, after });
    if (!right) return { played, moves, departure: { played, turn, before, expected, after } };
    before = right;
  }
  return { played, moves };
}

const placeText = ({ dimension }: Game, { x, y }: Cell): string =>
  dimension === 1 ? `light ${x}` : `column ${x}, row ${y}`;
const boardText = ({ dimension }: Game, rows: Rows): string =>
  pythonText(dimension === 1 && rows.length === 1 ? rows[0] : rows);

/** It shows a board again only after as many clicks as there are lights, and perhaps one for the move. */
const asksForEachLight = ({ start, turns }: Played): boolean =>
  [0, 1].includes(turns.findIndex((boards, turn) => turn > 0 && boards.length > 0) - start.flat().length);

/** What a game did where it should have shown a board. */
function insteadOfBoard({ played: { call, lastShown }, turn }: Departure): string {
  const { ending } = call;
  if (lastShown[turn + 1] !== undefined) return `showed ${pythonText(lastShown[turn + 1])}`;
  if (ending.kind === 'raised' || ending.kind === 'endless') return endingText(ending);
  if (ending.kind === 'playing') return 'went on and on without another';
  return ending.kind === 'returned' ? 'ended the game' : 'showed no board';
}

function mistakeAt(game: Game, departure: Departure, all: Followed[]): { mistake?: Mistake; line?: number } {
  const { played, turn, after } = departure;
  if (after) {
    const known = mistakeBehind(all.flatMap(({ moves }) => moves));
    return bareSumIn(game.version) ?? (known ? { mistake: known } : (storeWhileReadingIn(game.version) ?? {}));
  }
  const { ending } = played.call;
  if ([played.lastShown[turn + 1]].flat(2).includes(null)) return { mistake: 'not-returned' };
  if (all.some((other) => asksForEachLight(other.played))) return { mistake: 'click-per-light' };
  const lacksClick = ending.kind === 'raised' && /required positional arguments?: .*'(x|y|user)'$/.test(ending.message);
  return { mistake: lacksClick ? 'click-ignored' : endedItself(departure) ? 'stops-early' : undefined };
}

/** A game that shows nothing readable may still be right. */
function doubtsAbout(game: Game, all: Followed[], mistake?: Mistake): string[] {
  const hasRun = all.some(({ played }) => played.turns.length > 1 && played.call.ending.kind === 'waiting');
  const isUnread = hasRun && !mistake && all.every(({ moves }) => moves.length === 0);
  if (isUnread) return [`No board could be read in what ${nameOf(game)} shows or prints, so its rule may be right.`];
  const isTyped = game.looks[game.dimension].events.some(({ ask }) => ask === 'input');
  const neverRight = all.every(({ departure }) => departure?.turn === 0);
  return isTyped && neverRight && !mistake?.match(/^(?!crash$)/)
    ? [
        `${nameOf(game)} takes typed moves, and none went right. Either it is wrong, or it wants them typed in a way that the checks do not know.`,
      ]
    : [];
}

function failureAt(game: Game, departure: Departure, all: Followed[]): Verdict {
  const { played, turn, before, expected, after } = departure;
  const click = played.clicks[turn];
  const { mistake, line } = mistakeAt(game, departure, all);
  const instead = mistake === 'click-per-light' ? 'waited for another click' : insteadOfBoard(departure);
  const actual = after ? `gave ${boardText(game, after)}` : instead;
  const tookClick = played.turns.length > turn + 1;
  const duty = tookClick
    ? `a click on ${placeText(game, click)} should give ${boardText(game, expected)}, but ${nameOf(game)}`
    : `${nameOf(game)} should wait for a move, but`;
  const verdict = fail(`On ${boardText(game, before)}, ${duty} ${actual}.`, {
    mistake,
    call: upToMove(game, played, turn + 1),
    ending: after ? undefined : played.call.ending,
    drawing: { kind: 'move', before, click, expected, actual: after ?? actual },
    concerns: doubtsAbout(game, all, mistake),
  });
  return { ...verdict, line: line ?? verdict.line };
}

/** Gives the failure, if there is one, and how many moves went right. */
export async function judgeClicks(
  program: StudentProgram,
  game: Game,
  boards: Size[],
  expectation: Expectation = { move: rightMove },
): Promise<{ failure?: Verdict; moves: number }> {
  const all = (await play(program, game, boards.flatMap(moveTrials))).map((played) => follow(played, expectation));
  const moves = all.flatMap((trial) => trial.moves);
  // On a row, when the game ends is the business of `count`, so a game that ends too soon is not blamed twice.
  const places = new Set(moves.map(({ before, click }) => `${before[0].length} ${click.x}`));
  const seenEnough =
    places.size >= boards.reduce((sum, { width }) => sum + width, 0) / 2 &&
    all.some((trial) => trial.moves.length >= 4);
  const mayEnd = ({ turn }: Departure): boolean => (game.dimension === 1 && seenEnough) || turn >= LONG_GAME;
  const blamed = all.flatMap(({ departure }) =>
    departure && !(endedItself(departure) && mayEnd(departure)) ? [departure] : [],
  );
  // A wrong board says more than a missing one, and a crash on the same size of board is often the same mistake.
  const simplest =
    (blamed.length > 0 && mistakeBehind(moves) === 'wraps-around' ? blamed.find(hasFarSide) : undefined) ??
    blamed.find(({ after, before }) => after && before.flat().length <= 2 * blamed[0].before.flat().length) ??
    blamed.at(0);
  return { failure: simplest && failureAt(game, simplest, all), moves: moves.length };
}

/** A grid has no check of its own for the end of the game. A move asked for before looking for the win is forgiven. */
export async function judgeEnd(program: StudentProgram, game: Game, size: Size): Promise<Verdict | undefined> {
  const cells = cellsOf(filled(size.width, size.height, () => 0));
  const wins = [[cells[1]], [cells[0], cells[cells.length - 1]]].map((clicks) => wonBy(size, clicks));
  const trials = [
    ...wins.map(({ start, clicks }) => ({ start, clicks: [...clicks, cells[0]] })),
    ...nearWins(size).map((start) => ({ start, clicks: [] })),
  ];
  for (const { start, clicks, call } of await play(program, game, trials)) {
    const { kind } = call.ending;
    const isWin = clicks.length > 0;
    if (kind === (isWin ? 'returned' : 'waiting')) continue;
    return wrongCall(call, {
      should: isWin ? 'end when every light is on' : 'wait for a move',
      actual: kind === 'waiting' ? 'played on' : kind === 'returned' ? 'ended the game' : undefined,
      mistake: kind === 'waiting' ? 'never-stops' : kind === 'returned' ? 'stops-early' : undefined,
      board: start,
      clicks: clicks.slice(0, -1),
    });
  }
  return undefined;
}
