// A first look at every function, to find out from its behaviour what it is for.
import type { Call, Probe, ProbeResult } from './protocol';
import { type Dimension, isNamed2d, ROLES } from './roles';
import type { StudentProgram } from './student-program';
import { pythonText, type Rows } from './values';
import { type Version, versionsByName } from './versions';
import {
  dealtConventions,
  plainConventions,
  sizedConventions,
  switchedConventions,
  type CallConvention,
} from './call-conventions';

/** A way to call one version of a function with a board or a number. */
export interface Candidate extends CallConvention {
  /** What it did with a row and with a grid, given three clicks. */
  looks: Record<Dimension, ProbeResult>;
}

const MOST_CANDIDATES = 150;
const CORNER_CLICKS: Probe['clicks'] = Array.from({ length: 3 }, () => [0, 0]);

/** No three clicks at the corner solve these, and they are too irregular to be printed by chance. */
export const SURVEY_BOARDS: Record<Dimension, Rows> = {
  1: [[0, 1, 0, 0, 1, 1, 0, 1, 0]],
  2: [
    [0, 1, 0, 0],
    [1, 1, 0, 1],
    [0, 0, 0, 1],
    [1, 0, 1, 0],
  ],
};

export const nameOf = ({ version }: { version: Version }): string => version.definition.name;
export const listOf = (rows: Rows, dimension: Dimension): unknown => (dimension === 1 ? rows[0] : rows);
export const asksOf = ({ events }: Call): string[] => events.flatMap(({ ask }) => ask ?? []);

/** The call as a student would type it. */
export function callText({ version, rest, dimension }: CallConvention & { dimension: Dimension }, start: Rows): string {
  const sizes = version.sizing?.sizes.map((size) => (size === 'width' ? start[0] : start).length) ?? [];
  const values = version.sizing?.dealer ? sizes : [listOf(start, dimension), ...sizes, ...rest];
  return `${version.definition.name}(${values.map((value) => pythonText(value)).join(', ')})`;
}

async function lookAt(program: StudentProgram, convention: CallConvention): Promise<Candidate> {
  const look = async (dimension: Dimension): Promise<ProbeResult> => {
    const args = [listOf(SURVEY_BOARDS[dimension], dimension), ...convention.rest];
    program.renewAllowance();
    return (await program.probe(convention.version, [{ args, clicks: CORNER_CLICKS, mostShows: 12 }]))[0];
  };
  const likely = isNamed2d(nameOf(convention)) ? 2 : 1;
  const first = await look(likely);
  // Losing an interpreter takes seconds, so what lost one with the likelier board is not given the other.
  const second = first.isLost ? first : await look(likely === 1 ? 2 : 1);
  return { ...convention, looks: likely === 1 ? { 1: first, 2: second } : { 1: second, 2: first } };
}

/** Who chooses the moves, with each of the two boards. */
const playersOf = ({ looks }: Candidate): (string | undefined)[] =>
  Object.values(looks).map(({ calls, drew }) => (asksOf(calls[0]).length > 0 ? 'person' : drew ? 'chance' : undefined));

const refusesBoards = ({ looks }: Candidate): boolean =>
  Object.values(looks).every(({ calls: [{ ending, events }] }) => {
    const hasPlayed = events.some(({ show, ask }) => show !== undefined || ask);
    return ending.kind === 'raised' && ending.type === 'TypeError' && !hasPlayed;
  });

const plays = (candidate: Candidate): boolean => playersOf(candidate).some(Boolean);

/** The handout's way of calling a function, and any other way in which it turns out to play. */
async function candidatesFor(program: StudentProgram, version: Version): Promise<Candidate[]> {
  const tried = async (
    conventions: CallConvention[],
    keeps: (candidate: Candidate) => boolean = () => true,
  ): Promise<Candidate[]> => {
    const seen: Candidate[] = [];
    for (const convention of conventions) seen.push(await lookAt(program, convention));
    return seen.filter(keeps);
  };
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

export async function survey(program: StudentProgram): Promise<Candidate[]> {
  const isNamed = (version: Version): boolean => Object.values(ROLES).some((role) => role(version.definition.name));
  const rank = (version: Version, age: number): number => (isNamed(version) ? 0 : 1) + (age === 0 ? 0 : 2);
  // If there are too many to try, the last to go are the usual names as the file leaves them.
  const ranked = [...versionsByName(program.loaded.definitions).values()]
    .flatMap((list) => list.map((version, age) => ({ version, rank: rank(version, age) })))
    .sort((a, b) => a.rank - b.rank);

  const candidates: Candidate[] = [];
  for (const { version } of ranked.slice(0, MOST_CANDIDATES)) {
    if (candidates.length < MOST_CANDIDATES) candidates.push(...(await candidatesFor(program, version)));
  }
  // A `main` that makes a board and calls the game with it is the last to be credited or blamed.
  return candidates.sort((a, b) => Number(Boolean(a.version.sizing)) - Number(Boolean(b.version.sizing)));
}
