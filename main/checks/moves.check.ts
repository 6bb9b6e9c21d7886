// game1d, game2d and rectangles: does a click change the board as the engine says?
import type { Cell, Size } from '../../shared/board/board';
import type { Checkers } from './check';
import { type GameFunction, gameNotes, play, type Played, takesMoves } from './game';
import { cellsOf, filled, mistakeBehind, rightMove, type SeenMove } from './rules';
import type { StudentProgram } from './student-program';
import { callText, nameOf, SURVEY_BOARDS } from './survey';
import { moveTrials, nearWins, wonBy } from './trials';
import { endingText, pythonText, type Rows, sameRows } from './values';
import { bestOf, fail, pass, type Verdict } from './verdicts';

const sizes = (...sides: [number, number][]): Size[] => sides.map(([width, height]) => ({ width, height }));
const ROWS = sizes([2, 1], [3, 1], [4, 1], [5, 1], [8, 1], [9, 1], [12, 1]);
const SQUARES = sizes([2, 2], [3, 3], [4, 4], [5, 5]);
const RECTANGLES = sizes([3, 2], [2, 3], [5, 3], [3, 4]);

/** A game may give up on its player after this many moves. */
const LONG_GAME = 10;

/** Where a game first left the right path: a wrong board, or none. */
interface Slip {
  played: Played;
  /** How many moves had gone right. */
  turn: number;
  before: Rows;
  after?: Rows;
}

const endedItself = ({ played, after }: Slip): boolean => !after && played.ending.kind === 'returned';

/** With two lights the far side is also the near one, and wrapping around looks like a neighbour that did not flip. */
const hasFarSide = ({ before, after }: Slip): boolean =>
  after !== undefined && before[0].length > 2 && before.length !== 2;

/** Follows a game until it goes wrong. */
function follow(played: Played): { moves: SeenMove[]; slip?: Slip } {
  const moves: SeenMove[] = [];
  let before = played.start;
  for (const [turn, click] of played.clicks.entries()) {
    const expected = rightMove(before, click);
    const seen = played.turns[turn + 1] ?? [];
    const after = seen.find((rows) => sameRows(rows, expected)) ?? seen.at(-1);
    if (after) moves.push({ before, click, after });
    if (!after || !sameRows(after, expected)) return { moves, slip: { played, turn, before, after } };
    before = expected;
  }
  return { moves };
}

const placeText = ({ dimension }: GameFunction, { x, y }: Cell): string =>
  dimension === 1 ? `light ${x}` : `column ${x}, row ${y}`;
const boardText = ({ dimension }: GameFunction, rows: Rows): string =>
  pythonText(dimension === 1 && rows.length === 1 ? rows[0] : rows);

/** What a game did where it should have shown a board. */
function insteadOfBoard({ played: { ending, lastShown }, turn }: Slip): string {
  if (lastShown[turn + 1] !== undefined) return `showed ${pythonText(lastShown[turn + 1])}`;
  if (ending.kind === 'raised' || ending.kind === 'endless') return endingText(ending);
  return ending.kind === 'returned' ? 'ended the game' : 'showed no board';
}

function failureAt(game: GameFunction, slip: Slip, moves: SeenMove[]): Verdict {
  const { played, turn, before, after } = slip;
  const click = played.clicks[turn];
  const expected = rightMove(before, click);
  const actual = after ? `gave ${boardText(game, after)}` : insteadOfBoard(slip);
  const tookClick = played.turns.length > turn + 1;
  const duty = tookClick
    ? `a click on ${placeText(game, click)} should give ${boardText(game, expected)}, but ${nameOf(game)}`
    : `${nameOf(game)} should wait for a move, but`;
  const lightsLeftOut = [played.lastShown[turn + 1]].flat(2).includes(null);
  return fail(`On ${boardText(game, before)}, ${duty} ${actual}.`, {
    mistake: after
      ? mistakeBehind(moves)
      : lightsLeftOut
        ? 'not-returned'
        : endedItself(slip)
          ? 'stops-early'
          : undefined,
    ending: after ? undefined : played.ending,
    drawing: { kind: 'move', before, click, expected, actual: after ?? actual },
  });
}

function takesNoMoves(game: GameFunction): Verdict {
  const { ending } = game.looks[game.dimension].calls[0];
  const board = SURVEY_BOARDS[game.dimension];
  const call = callText(game, board);
  const actual = ending.kind === 'playing' ? 'went on without one' : endingText(ending);
  return fail(`${call} should wait for a click, but ${actual}.`, {
    ending,
    drawing: { kind: 'call', call, board, expected: 'waits for a click', actual },
  });
}

async function judgeMoves(program: StudentProgram, game: GameFunction, boards: Size[]): Promise<Verdict | undefined> {
  const followed = (await play(program, game, boards.flatMap(moveTrials))).map(follow);
  const moves = followed.flatMap((trial) => trial.moves);
  const slips = followed.flatMap(({ slip }) => slip ?? []);
  // On a row, when the game ends is the business of `count`, so a game that ends too soon is not blamed twice.
  const placesSeen = new Set(moves.map(({ before, click }) => `${before[0].length} ${click.x}`));
  const seenEnough = placesSeen.size >= 20 && followed.some((trial) => trial.moves.length >= 4);
  const mayEnd = ({ turn }: Slip): boolean => (game.dimension === 1 && seenEnough) || turn >= LONG_GAME;
  const blamed = slips.filter((slip) => !(endedItself(slip) && mayEnd(slip)));
  // A wrong board says more than a missing one, and a crash on the same size of board is often the same mistake.
  const slip =
    (mistakeBehind(moves) === 'wraps-around' ? blamed.find(hasFarSide) : undefined) ??
    blamed.find(({ after, before }) => after && before.flat().length <= 2 * blamed[0].before.flat().length) ??
    blamed[0];
  if (!slip) return undefined;
  return takesMoves(game, game.dimension) ? failureAt(game, slip, moves) : takesNoMoves(game);
}

/** A grid has no check of its own for the end of the game. A move asked for before looking for the win is forgiven. */
async function judgeEnd(program: StudentProgram, game: GameFunction, size: Size): Promise<Verdict | undefined> {
  const cells = cellsOf(filled(size.width, size.height, () => 0));
  const wins = [[cells[1]], [cells[0], cells[cells.length - 1]]].map((clicks) => wonBy(size, clicks));
  const trials = [
    ...wins.map(({ start, clicks }) => ({ start, clicks: [...clicks, cells[0]] })),
    ...nearWins(size).map((start) => ({ start, clicks: [] })),
  ];
  for (const [index, { start, ending }] of (await play(program, game, trials)).entries()) {
    const isWin = index < wins.length;
    if (ending.kind === (isWin ? 'returned' : 'waiting')) continue;
    const call = callText(game, start);
    const expected = isWin ? 'end when every light is on' : 'wait for a move';
    const actual =
      ending.kind === 'waiting' ? 'played on' : ending.kind === 'returned' ? 'ended the game' : endingText(ending);
    return fail(`${call} should ${expected}, but ${actual}.`, {
      mistake: ending.kind === 'waiting' ? 'never-stops' : ending.kind === 'returned' ? 'stops-early' : undefined,
      ending,
      drawing: {
        kind: 'call',
        call,
        board: start,
        clicks: wins[index]?.clicks,
        expected: `should ${expected}`,
        actual,
      },
    });
  }
  return undefined;
}

async function judgeGame(program: StudentProgram, game: GameFunction, boards: Size[]): Promise<Verdict> {
  let failure = await judgeMoves(program, game, boards);
  for (const size of game.dimension === 2 ? boards.slice(0, 3) : []) failure ??= await judgeEnd(program, game, size);
  if (failure) return failure;
  const listed = boards
    .map(({ width, height }) => (game.dimension === 1 ? `${width}` : `${width}x${height}`))
    .join(', ');
  return pass(
    `${nameOf(game)} flips the right lights on ${game.dimension === 1 ? 'rows' : 'boards'} of ${listed}.`,
    gameNotes(game),
  );
}

export const CHECKERS: Checkers = {
  game1d: {
    about: 'runGenerations',
    run: ({ program, games }) => bestOf(games[1], (game) => judgeGame(program, game, ROWS)),
  },
  game2d: {
    about: 'runGenerations2d',
    run: ({ program, games }) => bestOf(games[2], (game) => judgeGame(program, game, SQUARES)),
  },
  rectangles: {
    about: 'runGenerations2d',
    async run({ program, games, verdicts }) {
      const verdict = await bestOf(games[2], (game) => judgeGame(program, game, RECTANGLES));
      const isSquaresOnly = verdicts.game2d?.status === 'pass' && verdict?.status === 'fail';
      return isSquaresOnly ? { ...verdict, mistake: 'squares-only' } : verdict;
    },
  },
};
