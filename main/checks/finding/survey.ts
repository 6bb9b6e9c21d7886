// A first look at every function, to find out from its behaviour what it is for.
import type { Call, Event, Probe } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { type Rows, sameRows } from '../running/values';
import {
  type Convention,
  dealtConventions,
  nameOf,
  passedConventions,
  plainConventions,
  probeOn,
  sizedConventions,
  switchedConventions,
} from './conventions';
import { boardsIn, displaysIn, draws, printsByLine } from './display';
import { type Dimension, hasRole, isNamed2d, isNamedComputer, isNamedEvolve } from './roles';
import type { Version, Versions } from './versions';

/** A way to call one version of a function with a board or a number. */
export interface Candidate extends Convention {
  /** What it did with a row and with a grid, given three clicks. */
  looks: Record<Dimension, Call>;
}

export interface Survey {
  candidates: Candidate[];
  /** False if there were too many functions, or they were too slow, for all to be looked at. */
  isComplete: boolean;
}

const MOST_CANDIDATES = 200;
const MOST_WORK = 1_200_000;
const CORNER_CLICKS: Probe['clicks'] = Array.from({ length: 3 }, () => [0, 0]);
const MOST_SHOWS = 12;
const MOST_LINES = 80;

/** Both can be solved, but not by three clicks at the corner. They are too irregular to be printed by chance. */
export const SURVEY_BOARDS: Record<Dimension, Rows> = {
  1: [[0, 1, 0, 0, 1, 1, 0, 1, 0]],
  2: [
    [0, 1, 0, 0],
    [1, 1, 0, 1],
    [0, 1, 1, 1],
    [1, 0, 0, 1],
  ],
};

export const asksOf = ({ events }: Call): string[] => events.flatMap(({ ask }) => ask ?? []);

/** What to mute so that a call which was cut short by its own chatter can get further. */
function chatterIn(call: Call, start: Rows): Probe['muted'] {
  const prints = printsByLine(call);
  if (call.ending.kind !== 'playing' || prints.size === 0) return undefined;
  // With the printing gone, a drawn game is cut short by its boards alone.
  if (draws(call)) return call.events.filter(({ show }) => show !== undefined).length < MOST_SHOWS || undefined;
  const displays = displaysIn(call, start);
  const showsStart = (events: Event[]): boolean =>
    displays.some((display) => boardsIn(events, display, start, true).some((rows) => sameRows(rows, start)));
  const isLoud = (events: Event[]): boolean =>
    events.length >= MOST_LINES / 10 || events.some(({ print = '' }) => print.length > 1000);
  const chatter = [...prints].filter(([, events]) => isLoud(events) && !showsStart(events));
  // A game that has gone from board to board has been seen well enough.
  if (displays.some((display) => new Set(boardsIn(call.events, display, start, true).map(String)).size > 3))
    return undefined;
  const muted = Array.isArray(call.probe.muted) ? call.probe.muted : [];
  // Only the loudest goes at a time, since a board that is printed after each move never shows the start either.
  const loudness = (events: Event[]): number =>
    events.reduce((sum, { print = '' }) => sum + 1 + print.length / 1000, 0);
  const [loudest] = chatter.sort(([, a], [, b]) => loudness(b) - loudness(a));
  return loudest && [...muted, loudest[0]];
}

/** Makes a call with one of the survey's boards, again and again until no chatter is in the way. */
export async function pastChatter(program: StudentProgram, call: Call, dimension: Dimension): Promise<Call> {
  const muted = chatterIn(call, SURVEY_BOARDS[dimension]);
  const [again] = muted ? await program.probe([{ ...call.probe, muted }]) : [];
  return again ? pastChatter(program, again, dimension) : call;
}

async function lookAt(program: StudentProgram, convention: Convention): Promise<Candidate | undefined> {
  const order: Dimension[] = isNamed2d(nameOf(convention)) ? [2, 1] : [1, 2];
  const probes = order.map((dimension) => ({
    ...probeOn(convention, SURVEY_BOARDS[dimension], dimension),
    clicks: CORNER_CLICKS,
    mostShows: MOST_SHOWS,
    mostLines: MOST_LINES,
  }));
  program.renewAllowance();
  const calls = await program.probe(probes);
  if (calls.length === 0) return undefined;
  const first = await pastChatter(program, calls[0], order[0]);
  // What is endless or slow with the likelier board is not given the other.
  const second = calls[1] ? await pastChatter(program, calls[1], order[1]) : { ...first, events: [], drew: false };
  return { ...convention, looks: order[0] === 1 ? { 1: first, 2: second } : { 1: second, 2: first } };
}

/** Who chooses the moves, with each of the two boards. */
const playersOf = ({ looks }: Candidate): (string | undefined)[] =>
  Object.values(looks).map((call) => (asksOf(call).length > 0 ? 'person' : call.drew ? 'chance' : undefined));

const refusesBoards = ({ looks }: Candidate): boolean =>
  Object.values(looks).every(({ ending, events }) => {
    const hasPlayed = events.some(({ show, ask }) => show !== undefined || ask);
    return ending.kind === 'raised' && ending.type === 'TypeError' && !hasPlayed;
  });

const plays = (candidate: Candidate): boolean => playersOf(candidate).some(Boolean);

/** The handout's way of calling a function, and any other way in which it turns out to play. */
async function candidatesFor(program: StudentProgram, version: Version, passed: Convention[]): Promise<Candidate[]> {
  const tried = async (
    conventions: Convention[],
    keeps: (candidate: Candidate) => boolean = () => true,
  ): Promise<Candidate[]> => {
    const seen: (Candidate | undefined)[] = [];
    for (const convention of conventions) seen.push(await lookAt(program, convention));
    return seen.filter((candidate) => candidate !== undefined).filter(keeps);
  };
  if (passed.length > 0) return tried(passed);
  const plain = await tried(plainConventions(version));
  const dealt = plain.length === 0 || plain.some(refusesBoards) ? await tried(dealtConventions(version), plays) : [];
  if (dealt.length > 0) return dealt;

  // A switch counts only if it changes who plays, so that none can mend a wrong rule.
  const changesPlayer = (switched: Candidate): boolean =>
    playersOf(switched).some((player, board) => player && plain.every((usual) => playersOf(usual)[board] !== player));
  return [
    ...plain,
    ...(plain.length > 0 ? await tried(switchedConventions(plain[0], program.loaded), changesPlayer) : []),
    ...(plain.length === 0 || plain.some(plays) ? await tried(sizedConventions(version), plays) : []),
  ];
}

export async function survey(program: StudentProgram, versions: Versions): Promise<Survey> {
  const rankOf = (name: string): number => (hasRole(name) ? 0 : isNamedEvolve(name) || isNamedComputer(name) ? 1 : 2);
  // If there are too many to try, the last to go are the usual names, and then the file's last word on the others.
  const ranked = versions.names
    .flatMap((name) =>
      versions.of(name).map((version, age) => ({ version, rank: rankOf(name) + Math.min(age, 1) / 2 })),
    )
    .sort((a, b) => a.rank - b.rank);

  const candidates: Candidate[] = [];
  const handedRules = new Set<number>();
  for (const { version } of ranked) {
    if (candidates.length >= MOST_CANDIDATES || program.work > MOST_WORK) return { candidates, isComplete: false };
    const passed = passedConventions(version.definition, versions);
    // Those have all the versions of a definition among them.
    if (handedRules.has(version.definition.id)) continue;
    if (passed.length > 0) handedRules.add(version.definition.id);
    candidates.push(...(await candidatesFor(program, version, passed)));
  }
  // A `main` that makes a board and calls the game with it is the last to be credited or blamed.
  candidates.sort((a, b) => Number(Boolean(a.sides)) - Number(Boolean(b.sides)));
  return { candidates, isComplete: true };
}
