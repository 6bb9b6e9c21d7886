// Finds the functions that let the computer play, and gathers the moves that they make.
import { type Change, mistakeBehindPresses, pressFinder } from '../rules';
import type { Call, Probe } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { returnedBy, type Rows, rowsIn, sameRows, sameShape } from '../running/values';
import { nameOf, probeOn } from './conventions';
import { boardsIn, type Display, displaysIn, listeningTo, SHOWN } from './display';
import { type Dimension, inDimension, isBoardMaker, isNamedComputer, isNamedEvolve } from './roles';
import { asksOf, type Candidate, SURVEY_BOARDS } from './survey';

const MOST_ROUNDS = 30;

/** A new `evolve`, which returns the board after one move, or a whole game. */
export interface Computer extends Candidate {
  dimension: Dimension;
  display: Display;
}

export interface Move extends Change {
  call: Call;
}

/** The boards that a call let its player see, from `start` on. A board may be seen several times running. */
export function pathOf(call: Call, start: Rows, display: Display): { rows: Rows; times: number }[] {
  const path = [{ rows: start, times: 0 }];
  for (const rows of boardsIn(call.events, display, start, call.ending.kind !== 'returned')) {
    if (sameRows(rows, path[path.length - 1].rows)) path[path.length - 1].times++;
    else path.push({ rows, times: 1 });
  }
  return path;
}

export function movesIn(call: Call, start: Rows, display: Display): Move[] {
  const path = pathOf(call, start, display).map(({ rows }) => rows);
  const value = returnedBy(call);
  const inPlace = value === null && path.length === 1 ? rowsIn(call.argument) : undefined;
  const result = rowsIn(value) ?? (inPlace && !sameRows(inPlace, start) ? inPlace : undefined);
  if (result && path.length <= 2) return [{ before: start, after: result, call }];
  return path.slice(1).map((after, index) => ({ before: path[index], after, call }));
}

/** A call that is left to play by itself, until it has shown about this many boards. */
export const unattended = (computer: Computer, start: Rows, boards: number): Probe => ({
  ...probeOn(computer, start, computer.dimension),
  ...listeningTo(computer.display),
  mostShows: boards,
  mostLines: 2 * boards * start.length,
});

/** Whether it went wrong, as opposed to ending or being cut short by the checks. */
export const hasBroken = ({ ending }: Call): boolean => ['raised', 'endless', 'waiting'].includes(ending.kind);

/** At least `wanted` moves from this board, unless the function breaks, makes none or is too slow. */
export async function gatherMoves(
  program: StudentProgram,
  computer: Computer,
  start: Rows,
  wanted: number,
): Promise<{ moves: Move[]; last?: Call }> {
  const moves: Move[] = [];
  let last: Call | undefined;
  for (let round = 0, repeat = 4; round < MOST_ROUNDS && moves.length < wanted; round++) {
    const had = moves.length;
    const calls = await program.probe([{ ...unattended(computer, start, 60), repeat, seed: wanted + round }]);
    for (last of calls) {
      moves.push(...movesIn(last, start, computer.display));
      if (hasBroken(last)) return { moves, last };
    }
    if (moves.length === had) break;
    repeat = Math.ceil(((wanted - moves.length) * calls.length) / (moves.length - had));
  }
  return { moves, last };
}

/** A quick sieve, by what the survey saw. */
function mayBeComputer(candidate: Candidate, dimension: Dimension): boolean {
  const look = candidate.looks[dimension];
  const name = nameOf(candidate);
  const isNamed = isNamedComputer(name) && candidate.rest.length === 0;
  const asks = asksOf(look);
  // The survey answers every question with a bare Enter, which is all that a pause between moves wants.
  const onlyPauses = look.drew && asks.every((ask) => ask === 'input') && look.ending.kind !== 'raised';
  return (look.drew || isNamed) && (asks.length === 0 || onlyPauses) && !isBoardMaker(name);
}

/** How best to follow a function's moves: by the display in which most of its changes are real presses. */
export function follow(player: Candidate, candidates: Candidate[], dimension: Dimension): Computer {
  const [look, start] = [player.looks[dimension], SURVEY_BOARDS[dimension]];
  const pressOf = pressFinder(start);
  const readings = [SHOWN, ...displaysIn(look, start)].map((display) => {
    const moves = movesIn(look, start, display);
    return {
      display,
      moves: moves.length,
      share: moves.filter((move) => pressOf(move) >= 0).length / (moves.length + 1),
    };
  });
  const best = readings.reduce((a, b) => ((b.share - a.share || Math.sign(b.moves) - Math.sign(a.moves)) > 0 ? b : a));
  // A game that shows nothing still asks a function whether it has won, and that sees every board.
  const winTest = candidates.find(
    (other) => player.version.definition.uses.includes(nameOf(other)) && returnedBy(other.looks[dimension]) === false,
  );
  const display: Display = best.moves === 0 && winTest ? { kind: 'shown', watch: nameOf(winTest) } : best.display;
  return { ...player, dimension, display };
}

/** Whether it is a try at Part 4 and not, say, the warm-up's rule of random lights. */
export async function triesToPress(program: StudentProgram, computer: Computer): Promise<boolean> {
  const { dimension, display, version } = computer;
  const start = SURVEY_BOARDS[dimension];
  const calls = await program.probe([{ ...unattended(computer, start, 8), repeat: 12 }]);
  const moves = calls.flatMap((call) => movesIn(call, start, display).slice(0, 1));
  const pressOf = pressFinder(start);
  if (moves.length > 0 && moves.filter((move) => pressOf(move) >= 0).length >= calls.length / 3) return true;

  const name = nameOf(computer);
  if (!inDimension(name, dimension)) return false;
  const keepsShape = moves.length > 0 && moves.every(({ after }) => sameShape(after, start));
  if (keepsShape && mistakeBehindPresses(moves)) return true;
  // One that only chooses a light, and returns its place, is judged through the function that calls it.
  const onlyChooses =
    !keepsShape && calls.every((call) => returnedBy(call) !== undefined && [returnedBy(call)].flat().length <= 2);
  const isBrokenEvolve =
    isNamedEvolve(name) &&
    version.replacements.size === 0 &&
    calls.some(({ drew, ending }) => drew && ending.kind === 'raised');
  return (isNamedComputer(name) && !onlyChooses) || isBrokenEvolve;
}

/** The functions that may let the computer play. `triesToPress` settles it. */
export const possibleComputers = (candidates: Candidate[], dimension: Dimension): Computer[] =>
  candidates
    .filter((candidate) => mayBeComputer(candidate, dimension))
    .map((candidate) => follow(candidate, candidates, dimension));
