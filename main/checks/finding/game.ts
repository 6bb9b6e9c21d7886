// Finds the functions that run a game, learns how to play each, and plays it.
import type { Cell } from '../../../shared/board/board';
import { filled, pressFinder, rightMove } from '../rules';
import type { Call, Probe } from '../running/protocol';
import { callText } from '../running/replay';
import type { StudentProgram } from '../running/student-program';
import { returnedBy, type Rows, rowsIn, sameRows, sameShape } from '../running/values';
import { movesIn } from './computer';
import { CLICKS, type Controls, inputFor, questionsPerMove, typedControls } from './controls';
import { nameOf, probeOn } from './conventions';
import { boardsIn, type Display, displaysIn, draws, listeningTo, SHOWN, turnsOf } from './display';
import { type Dimension, gameRole, inDimension, isNamed2d, isNamedComputer, isNamedEvolve, ROLES } from './roles';
import { asksOf, type Candidate, pastChatter, SURVEY_BOARDS } from './survey';

export interface Game extends Candidate {
  dimension: Dimension;
  controls: Controls;
  display: Display;
}

export interface Trial {
  start: Rows;
  clicks: Cell[];
}

export interface Played extends Trial {
  /** The boards seen before the first move, and then after each move that the game took. */
  turns: Rows[][];
  /** The last thing passed to `show` in each of those turns, be it a board or not. */
  lastShown: unknown[];
  call: Call;
}

export const takesMoves = ({ looks, dimension }: Game): boolean => asksOf(looks[dimension]).length > 0;

function read({ controls, display }: Game, trial: Trial, call: Call): Played {
  const turns = turnsOf(call, controls.lines !== undefined, questionsPerMove(controls));
  return {
    ...trial,
    turns: turns.map((events) => boardsIn(events, display, trial.start)),
    lastShown: turns.map((events) => events.findLast(({ show }) => show !== undefined)?.show),
    call,
  };
}

/** A rule may show the board once for each light. */
const MOST_SHOWS_A_MOVE = 30;

const probeFor = (game: Game, { start, clicks }: Trial): Probe => ({
  ...probeOn(game, start, game.dimension),
  ...inputFor(game.controls, clicks),
  ...listeningTo(game.display),
  mostShows: MOST_SHOWS_A_MOVE * (clicks.length + 6),
});

/** Plays the trials in order, up to the first that never finishes, or as many as there is time for. */
export async function play(program: StudentProgram, game: Game, trials: readonly Trial[]): Promise<Played[]> {
  const calls = await program.probe(trials.map((trial) => probeFor(game, trial)));
  return calls
    .map((call, index) => read(game, trials[index], call))
    .filter(({ call }) => call.ending.kind !== 'unfinished');
}

/** The same call, with only the first of its moves. */
export const upToMove = (game: Game, { call, clicks }: Played, moves: number): Call => ({
  ...call,
  probe: { ...call.probe, ...inputFor(game.controls, clicks.slice(0, moves)) },
});

const RIGHT_BOARD = 100;

/** A rough mark for one way of reading a short game: right boards count most, then any boards, then moves taken. */
function sense({ start, clicks, turns }: Played): number {
  const boards = clicks.reduce((seen, click) => [...seen, rightMove(seen[seen.length - 1], click)], [start]);
  const marks = turns.map((seen, turn) =>
    seen.some((rows) => sameRows(rows, boards[turn] ?? [])) ? RIGHT_BOARD : seen.length > 0 ? 10 : 1,
  );
  return marks.reduce((sum, mark) => sum + mark, 0);
}

/** The controls and display under which the game makes most sense, and how a short game went with those. */
async function learn(program: StudentProgram, first: Game): Promise<{ game: Game; played?: Played }> {
  const { dimension } = first;
  const look = first.looks[dimension];
  const trial = {
    start: SURVEY_BOARDS[dimension],
    clicks: [2, 1, 3].map((x) => ({ x, y: dimension === 1 ? 0 : x - 1 })),
  };
  let best: { game: Game; played?: Played; mark: number } = { game: first, mark: 0 };
  // Clicks are tried even so, for a game that first waits for Enter.
  const isTyped = asksOf(look).every((ask) => ask === 'input');
  for (const controls of isTyped ? [...typedControls(dimension), CLICKS] : [CLICKS]) {
    const [made] = await program.probe([{ ...probeFor({ ...first, controls }, trial), muted: look.probe.muted }]);
    if (!made) break;
    const call = await pastChatter(program, made, dimension);
    for (const display of displaysIn(call, trial.start)) {
      const game = { ...first, controls, display };
      const played = read(game, trial, call);
      if (sense(played) > best.mark) best = { game, played, mark: sense(played) };
    }
    if (best.mark >= trial.clicks.length * RIGHT_BOARD) break;
  }
  return best;
}

/** Under another name, a function is a game if it asks for a place on this kind of board, moves, and asks again. */
function goesOn(game: Game, { start, turns, call }: Played): boolean {
  // One that shows the board and breaks on its first click is a game too, or the computer's would be credited for it.
  const breaks = turns[0].length > 0 && call.ending.kind === 'raised' && !game.controls.lines;
  if ((turns.length <= 2 && !breaks) || rowsIn(returnedBy(call))) return false;
  if (!game.controls.lines) return asksOf(call).includes('sqinput2') === (game.dimension === 2);
  const moved = turns[1].some((rows) => sameShape(rows, start) && !sameRows(rows, start));
  return moved && (game.dimension === 2 || !isNamed2d(nameOf(game)));
}

/** Whether the file has the handout's name for this game, even on a function that cannot be read. */
export function namesGame({ loaded }: StudentProgram, dimension: Dimension): boolean {
  const written = loaded.definitions.filter(({ stub }) => !stub).map(({ name }) => name);
  return [...written, ...loaded.skipped.flatMap(({ binds }) => binds)].some(ROLES[gameRole(dimension)]);
}

/** In the mutate lab, `evolve` is the whole game. */
export function isEvolveLoop({ version: { definition }, looks }: Candidate): boolean {
  const { name, uses, code } = definition;
  const givesABoard = Object.values(looks).some((call) => rowsIn(returnedBy(call)));
  return (
    isNamedEvolve(name) && !isNamedComputer(name) && (uses.includes(name) || (/\bwhile\b/.test(code) && !givesABoard))
  );
}

/** A row's game that is given a grid may go on, but makes no presses on it. */
function playsItself(game: Game): boolean {
  const [look, start] = [game.looks[game.dimension], SURVEY_BOARDS[game.dimension]];
  const moves = movesIn(look, start, game.display);
  return moves.length > 1 && moves.some((move) => pressFinder(start)(move) >= 0);
}

/** Such a function is a person's game even if it never gets as far as a click. */
const isWrittenForClicks = ({ version: { definition, replacements }, dimension }: Game): boolean =>
  replacements.size === 0 &&
  ['show', dimension === 1 ? 'sqinput' : 'sqinput2'].every((name) => definition.uses.includes(name));

/** The games of one dimension, in the order in which to blame them: those that take moves come first. */
export async function findGames(
  program: StudentProgram,
  candidates: Candidate[],
  dimension: Dimension,
): Promise<Game[]> {
  const hasName = namesGame(program, dimension);
  const found: Record<'named' | 'others' | 'namedAlone' | 'broken' | 'alone', Game[]> = {
    named: [],
    others: [],
    namedAlone: [],
    broken: [],
    alone: [],
  };
  for (const candidate of candidates) {
    const [name, look] = [nameOf(candidate), candidate.looks[dimension]];
    const isNamed = hasName
      ? ROLES[gameRole(dimension)](name)
      : inDimension(name, dimension) && isEvolveLoop(candidate);
    const game: Game = { ...candidate, dimension, controls: CLICKS, display: SHOWN };
    if (!takesMoves(game)) {
      if (!hasName && !look.drew && isWrittenForClicks(game)) found.broken.push(game);
      if (!isNamed && (hasName || !look.drew)) continue;
      game.display = displaysIn(look, SURVEY_BOARDS[dimension])[0];
      if (isNamed || playsItself(game)) found[isNamed ? 'namedAlone' : 'alone'].push(game);
    } else if (isNamed && draws(look) && !asksOf(look).includes('input')) found.named.push(game);
    else if (isNamed || !rowsIn(returnedBy(look))) {
      program.renewAllowance();
      const { game: learnt, played } = await learn(program, game);
      if (isNamed) found.named.push(learnt);
      else if (played && goesOn(learnt, played)) found.others.push(learnt);
    }
  }
  const games = [...found.named, ...found.others, ...found.namedAlone];
  return [games, found.broken].find(({ length }) => length > 0) ?? found.alone;
}

export function gameNotes(game: Game): string[] {
  const usual = gameRole(game.dimension);
  return [
    nameOf(game) === usual || isEvolveLoop(game) ? undefined : `${nameOf(game)} was taken for ${usual}.`,
    game.controls.note,
    game.display.kind === 'shown' ? undefined : 'The board is printed instead of drawn with show.',
  ].filter((note) => note !== undefined);
}

/** What a person could type to play the first of these, on a small board that can be won. */
export function openingOf(games: Game[]): string[] {
  const dark = (width: number, height: number): Rows => filled(width, height, () => 0);
  return games
    .slice(0, 1)
    .map((game) => callText(probeOn(game, game.dimension === 1 ? dark(6, 1) : dark(3, 3), game.dimension)));
}
