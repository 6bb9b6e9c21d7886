// game1d, game2d, rectangles and the unscored click: does a move change the board as the engine says?
import type { Size } from '../../../shared/board/board';
import { follow, movesIn, triesToPress } from '../finding/computer';
import { nameOf } from '../finding/conventions';
import { type Game, gameNotes, namesGame, takesMoves } from '../finding/game';
import { type Dimension, gameRole } from '../finding/roles';
import { asksOf, SURVEY_BOARDS } from '../finding/survey';
import { codeOf } from '../finding/versions';
import { cellsOf, filled, pressFinder, rightMove } from '../rules';
import { returnedBy, rowsIn, sameRows, sameShape } from '../running/values';
import { about, type Checkers, type Evidence } from './checker';
import { type Expectation, judgeClicks, judgeEnd } from './clicks';
import { countPresses, judgeWholeGame } from './presses';
import { uncalledClickIn } from './slips-in-code';
import { sizes } from './trials';
import { bestOf, missing, pass, type Verdict, wrongCall } from './verdicts';

interface Boards {
  clicked: Size[];
  /** For a game in which the computer has taken the player's place. The last grid is small enough for it to win. */
  pressed: Size[];
  expectation?: Expectation;
}

const ROWS = {
  clicked: sizes([2, 1], [3, 1], [4, 1], [5, 1], [8, 1], [9, 1], [12, 1]),
  pressed: sizes([4, 1], [9, 1]),
};
const SQUARES = { clicked: sizes([2, 2], [3, 3], [4, 4], [5, 5]), pressed: sizes([3, 3], [4, 4], [2, 2]) };
const RECTANGLES = { clicked: sizes([3, 2], [2, 3], [5, 3], [3, 4]), pressed: sizes([3, 4], [5, 3], [3, 2]) };

/** The warm-up flips one light. Its task is still done when Part 1 has been begun, so the two beside it may flip too. */
const ONE_LIGHT: Boards = {
  clicked: sizes([6, 1]),
  pressed: ROWS.pressed,
  expectation: {
    move: ([row], click) => [row.map((light, x) => (x === click.x ? 1 - light : light))],
    alsoAccepts: ({ before, click, after }) =>
      sameShape(before, after) &&
      before[0].every((light, x, { length }) => {
        const isBeside = [1, length - 1].includes(Math.abs(x - click.x));
        return isBeside || after[0][x] === (x === click.x ? 1 - light : light);
      }),
  },
};

function flipsRightly(game: Game, boards: Size[], notes: string[] = [], concerns: string[] = []): Verdict {
  const listed = boards.map(({ width, height }) => (game.dimension === 1 ? `${width}` : `${width}x${height}`));
  const message = `${nameOf(game)} flips the right lights on ${game.dimension === 1 ? 'rows' : 'boards'} of ${listed.join(', ')}.`;
  return { ...pass(message, [...gameNotes(game), ...notes], concerns), isOfRule: true };
}

async function judgeByClicks(
  { program }: Evidence,
  game: Game,
  { clicked, expectation }: Boards,
): Promise<Verdict | undefined> {
  const { moves, ...judged } = await judgeClicks(program, game, clicked, expectation);
  let { failure } = judged;
  for (const size of game.dimension === 2 ? clicked.slice(0, 3) : []) failure ??= await judgeEnd(program, game, size);
  if (failure || moves === 0) return failure;
  return expectation ? pass(`${nameOf(game)} reads a click, and flips that light.`) : flipsRightly(game, clicked);
}

/** Part 4 may be done by replacing the click. The rule is then seen in the presses, wherever they fall. */
async function judgeByPresses(
  { program, candidates }: Evidence,
  game: Game,
  { pressed }: Boards,
): Promise<Verdict | undefined> {
  const computer = follow(game, candidates, game.dimension);
  if (!(await triesToPress(program, computer))) return undefined;
  let seenEverywhere = true;
  for (const size of pressed) {
    // Which lights the computer chooses is Part 4's concern, so a press just past an edge is a press too.
    const margin = game.dimension - 1;
    const own = cellsOf(filled(size.width, size.height, () => 0));
    const wider = cellsOf(filled(size.width + 2, size.height + 2 * margin, () => 0)).map(({ x, y }) => ({
      x: x - 1,
      y: y - margin,
    }));
    const presses = await countPresses(program, computer, size, 12, [...wider, ...own]);
    if (presses.kind === 'wrong') return presses.failure;
    seenEverywhere &&= !presses.counts.slice(wider.length).includes(0);
  }
  const failure =
    game.dimension === 2 ? await judgeWholeGame(program, computer, pressed[pressed.length - 1]) : undefined;
  const note = `${nameOf(game)} lets the computer press in place of a click, so the rule was judged from its presses.`;
  const concern = `${nameOf(game)} takes no clicks, and its computer never presses some lights, so the rule was not seen at those.`;
  return failure ?? flipsRightly(game, pressed, [note], seenEverywhere || program.ranOut ? [] : [concern]);
}

/** The light that each move in the survey pressed, or -1 for a move that was no press. */
function pressesOf({ looks, dimension, display }: Game): number[] {
  const board = SURVEY_BOARDS[dimension];
  return movesIn(looks[dimension], board, display).map(pressFinder(board));
}

/** By chance, or by a plan of its own. */
const choosesLights = (game: Game): boolean =>
  game.looks[game.dimension].drew || new Set(pressesOf(game).filter((light) => light >= 0)).size > 1;

function takesNoMoves(game: Game): Verdict {
  const [call, board] = [game.looks[game.dimension], SURVEY_BOARDS[game.dimension]];
  const slip = uncalledClickIn(game.version);
  const isPlaying = call.ending.kind === 'playing';
  const moves = pressesOf(game);
  const presses = moves.length > 0 && !moves.includes(-1);
  // It is still one of the warm-up's games, which go from board to board by themselves.
  if ((isPlaying || moves.length > 1) && !presses && !/input/.test(codeOf(game.version)))
    return missing(`${nameOf(game)} does not read a click yet.`);
  const mistake = slip?.mistake ?? (isPlaying ? 'click-not-read' : undefined);
  const verdict = wrongCall(call, {
    should: 'wait for a click',
    actual: isPlaying ? 'went on without one' : undefined,
    board,
    mistake,
  });
  return { ...verdict, line: slip?.line ?? verdict.line };
}

/** The rule may be finished in a file that has no game to put it in. */
function moveWithoutGame({ candidates }: Evidence, dimension: Dimension): Verdict | undefined {
  const step = candidates.find((candidate) => {
    const look = candidate.looks[dimension];
    const after = rowsIn(returnedBy(look)) ?? [];
    return asksOf(look).length > 0 && sameRows(after, rightMove(SURVEY_BOARDS[dimension], { x: 0, y: 0 }));
  });
  const message =
    step && `${nameOf(step)} makes a move, but there is no ${gameRole(dimension)} to play a game with it.`;
  return message ? { ...missing(message), concerns: [`${message} Its rule may be right.`] } : undefined;
}

async function checkMoves(evidence: Evidence, dimension: Dimension, boards: Boards): Promise<Verdict | undefined> {
  const games = evidence.games[dimension];
  if (games.length === 0 && !namesGame(evidence.program, dimension)) return moveWithoutGame(evidence, dimension);
  const hasPlayer = games.some((game) => takesMoves(game) && game.version.replacements.size === 0);
  return bestOf(games, async (game) => {
    if (takesMoves(game)) return judgeByClicks(evidence, game, boards);
    // The computer's presses speak for the rule only in a file that ends with no game for a person.
    const isReplaced = !hasPlayer && choosesLights(game);
    return (isReplaced ? await judgeByPresses(evidence, game, boards) : undefined) ?? takesNoMoves(game);
  });
}

export const CHECKERS: Checkers = {
  click: { ...about('runGenerations'), run: (evidence) => checkMoves(evidence, 1, ONE_LIGHT) },
  game1d: { ...about('runGenerations'), run: (evidence) => checkMoves(evidence, 1, ROWS) },
  game2d: { ...about('runGenerations2d'), needsGrid: true, run: (evidence) => checkMoves(evidence, 2, SQUARES) },
  rectangles: {
    ...about('runGenerations2d'),
    needsGrid: true,
    async run(evidence) {
      const verdict = await checkMoves(evidence, 2, RECTANGLES);
      const isSquaresOnly = evidence.verdicts.game2d?.status === 'pass' && verdict?.status === 'fail';
      return isSquaresOnly ? { ...verdict, mistake: 'squares-only' } : verdict;
    },
  },
};
