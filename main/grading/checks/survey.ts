// A first look at every function, to find out from its behaviour what it is for.
import type { Call, Probe, ProbeResult } from './protocol';
import { type Dimension, isNamed2d, ROLES } from './roles';
import type { Subject } from './subject';
import type { Rows } from './values';
import { type Version, versionsByName } from './versions';

/** A way to call one version of a function with a board or a number. */
export interface Candidate {
  version: Version;
  /** What follows the first argument: a count of moves to start from, or a flag that lets the computer play. */
  rest: unknown[];
  /** What it did with a row and with a grid, given three clicks. */
  looks: Record<Dimension, ProbeResult>;
}

const MOST_CANDIDATES = 150;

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

function restsFor({ definition: { required, accepted } }: Version): unknown[][] {
  if (accepted < 1 || required > 2) return [];
  if (required === 2) return [[0], [true]];
  return accepted === 1 ? [[]] : [[], [true]];
}

export async function survey(subject: Subject): Promise<Candidate[]> {
  const versions = [...versionsByName(subject.loaded.definitions).values()];
  const isNamed = (version: Version): boolean => Object.values(ROLES).some((role) => role(version.definition.name));
  const rank = (version: Version, age: number): number => (isNamed(version) ? 0 : 1) + (age === 0 ? 0 : 2);
  // If there are too many to try, the last to go are the usual names as the file leaves them.
  const ways = versions
    .flatMap((list) => list.map((version, age) => ({ version, rank: rank(version, age) })))
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ version }) => restsFor(version).map((rest) => ({ version, rest })));

  const candidates: Candidate[] = [];
  for (const { version, rest } of ways.slice(0, MOST_CANDIDATES)) {
    const look = async (dimension: Dimension): Promise<ProbeResult> => {
      const args = [listOf(SURVEY_BOARDS[dimension], dimension), ...rest];
      const probe: Probe = {
        args,
        clicks: [
          [0, 0],
          [0, 0],
          [0, 0],
        ],
        mostShows: 12,
      };
      subject.renewAllowance();
      return (await subject.probe(version, [probe]))[0];
    };
    const likely = isNamed2d(version.definition.name) ? 2 : 1;
    const first = await look(likely);
    // Losing an interpreter takes seconds, so what lost one with the likelier board is not given the other.
    const second = first.isLost ? first : await look(likely === 1 ? 2 : 1);
    candidates.push({ version, rest, looks: likely === 1 ? { 1: first, 2: second } : { 1: second, 2: first } });
  }
  return candidates;
}
