// Follows the computer's play: are its moves real presses, where do they fall, and does its game end at a win?
import type { Cell, Size } from '../../../shared/board/board';
import { type Computer, gatherMoves, hasBroken, type Move, movesIn, unattended } from '../finding/computer';
import { nameOf } from '../finding/conventions';
import { cellsOf, filled, mistakeBehindPresses, pressFinder, rightMove } from '../rules';
import type { Call } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { isAllOn, isOfBits, pythonText, type Rows, sameShape } from '../running/values';
import { bareSumIn } from './slips-in-code';
import { LONG_GAME } from './trials';
import { fail, type Verdict, wrongCall } from './verdicts';

/** All off can be solved at every size, and so can this, which has lights to turn off as well. */
const startOf = ({ width, height }: Size): Rows =>
  rightMove(
    filled(width, height, () => 0),
    { x: 0, y: 0 },
  );

function falsePress(computer: Computer, wrong: Move, moves: Move[]): Verdict {
  const { before, after, call } = wrong;
  const known = mistakeBehindPresses(
    moves.slice(0, 100).filter((move) => isOfBits(move.before) && sameShape(move.before, before)),
  );
  const flipped = before.flat().filter((light, index) => light !== after.flat()[index]).length;
  // A press just off the board reaches one light, or none.
  const isOffBoard = flipped <= 1 && sameShape(before, after);
  const text = (rows: Rows): string => pythonText(rows.length === 1 ? rows[0] : rows);
  return fail(`${nameOf(computer)} turned ${text(before)} into ${text(after)}, which no one press does.`, {
    mistake: bareSumIn(computer.version)?.mistake ?? known ?? (isOffBoard ? 'wrong-range' : undefined),
    call,
    drawing: { kind: 'move', before, expected: 'one light and its neighbours flip', actual: after },
  });
}

function brokenGame(call: Call, start: Rows, actual?: string): Verdict {
  const isOffBoard = call.ending.kind === 'raised' && call.ending.type === 'IndexError';
  return wrongCall(call, {
    should: 'press at random until it wins',
    actual,
    board: start,
    mistake: isOffBoard ? 'wrong-range' : actual === PLAYED_ON ? 'never-stops' : undefined,
  });
}

const PLAYED_ON = 'played on after a win';

export type Presses = { kind: 'wrong'; failure: Verdict } | { kind: 'counted'; counts: number[]; last?: Call };

/** How often each of `cells` is pressed, in about `each` moves for every light. They are the board's own by default. */
export async function countPresses(
  program: StudentProgram,
  computer: Computer,
  size: Size,
  each: number,
  cells?: Cell[],
): Promise<Presses> {
  const start = startOf(size);
  const wanted = each * size.width * size.height;
  const { moves, last } = await gatherMoves(program, computer, start, wanted);
  const presses = moves.map(pressFinder(start, cells));
  const wrong = (failure: Verdict): Presses => ({ kind: 'wrong', failure });
  if (presses.includes(-1)) return wrong(falsePress(computer, moves[presses.indexOf(-1)], moves));
  if (last && hasBroken(last)) return wrong(brokenGame(last, start));
  if (last && moves.length < wanted && !program.ranOut) return wrong(brokenGame(last, start, 'made no move'));
  const playsOn = moves.find(({ before }) => isAllOn(before));
  if (playsOn && !cells) return wrong(brokenGame(playsOn.call, start, PLAYED_ON));
  const counts = (cells ?? cellsOf(start)).map(() => 0);
  for (const press of presses) counts[press]++;
  return { kind: 'counted', counts, last };
}

/** A board of this size must be small enough for luck to solve it in a few dozen moves. */
export async function judgeWholeGame(
  program: StudentProgram,
  computer: Computer,
  size: Size,
): Promise<Verdict | undefined> {
  const start = startOf(size);
  const calls = await program.probe([{ ...unattended(computer, start, 150), repeat: 6 }]);
  let isWon = false;
  for (const call of calls) {
    const moves = movesIn(call, start, computer.display);
    const last = moves.at(-1)?.after ?? start;
    if (moves.some(({ before }) => isAllOn(before))) return brokenGame(call, start, PLAYED_ON);
    if (hasBroken(call)) return brokenGame(call, start);
    if (call.ending.kind !== 'returned') continue;
    // The winning board need not be shown.
    const hasWon = isAllOn(last) || cellsOf(last).some((cell) => isAllOn(rightMove(last, cell)));
    if (!hasWon && moves.length < LONG_GAME)
      return { ...brokenGame(call, start, 'stopped with a light off'), mistake: 'stops-early' };
    isWon ||= hasWon;
  }
  return isWon || program.ranOut ? undefined : brokenGame(calls[0], start, 'never won');
}
