import { createHash } from 'node:crypto';
import type { Mistake } from '../../../shared/checks/mistakes';
import type { Evidence } from '../../../shared/grading/likeness';
import { alikePairs } from './alike-pairs';
import { fingerprinted, type Token } from './fingerprints';
import { type Mention, NameFinder, namesPartner } from './names-in-file';
import { mostHolders } from './rarity';

/** The rest of a longer file is not compared. A finished lab is a twentieth of this. */
const LONGEST_TEXT = 100_000;

export interface ComparedStudent {
  key: string;
  name: string;
  /** From the gradebook. */
  login?: string;
  /** Of the file that is graded, if there is one. */
  hash?: string;
  mistakes: Mistake[];
  /** Students who have one of these in common are known to work together. */
  teams: string[];
}

export interface ComparedClass {
  students: ComparedStudent[];
  /** The Python that the course hands to everybody. */
  given: string[];
}

export interface Likeness {
  pairs: { keys: [string, string]; evidence: Evidence }[];
  /** The file of `key` has the name `named` in it, which is another student's. */
  names: ({ key: string; named: string } & Mention)[];
  /** The keys of those who have a file that was not compared. */
  leftOut: string[];
}

/** One file, with the student or the partners who handed it in. */
interface Work {
  owners: ComparedStudent[];
  source: string;
}

/** `sources` are by hash. A student whose file is not among them can be named, but is not compared. */
export function compareClass({ students, given }: ComparedClass, sources: ReadonlyMap<string, string>): Likeness {
  const finder = new NameFinder(students);
  const works = worksOf(students, sources).map(({ owners, source }) => {
    const file = fingerprinted(source.slice(0, LONGEST_TEXT));
    const textHash = createHash('sha256').update(source.replace(/\s+/g, '')).digest('hex');
    const keys = owners.map(({ key }) => key);
    return { ...file, textHash, owners, mistakes: owners[0].mistakes, named: finder.namedIn(file.prose, keys) };
  });
  const placeOf = new Map(works.flatMap(({ owners }, at) => owners.map(({ key }) => [key, at] as const)));
  const byKey = new Map(students.map((student) => [student.key, student]));
  const proseOf = ({ key }: ComparedStudent): Token[] => works[placeOf.get(key) ?? -1]?.prose ?? [];

  // Each must name the other, so that a file cannot be excused by a line that is added to it.
  const arePartners = (a: ComparedStudent, b: ComparedStudent): boolean =>
    shareTeam(a, b) || (namesPartner(proseOf(a), a.name, b.name) && namesPartner(proseOf(b), b.name, a.name));

  // A name that much of the class has written is a teacher's or an assistant's, who may be enrolled too.
  const mentions = new Map<string, number>();
  for (const key of works.flatMap(({ named }) => [...named.keys()])) mentions.set(key, (mentions.get(key) ?? 0) + 1);
  const namesIn = ({ named }: (typeof works)[number]): [string, Mention][] =>
    [...named].filter(([key]) => (mentions.get(key) ?? 0) <= mostHolders(works.length));

  const files = works.map((work) => ({ ...work, names: namesIn(work).flatMap(([key]) => placeOf.get(key) ?? []) }));
  return {
    leftOut: students.filter(({ key, hash }) => hash && !placeOf.has(key)).map(({ key }) => key),
    pairs: alikePairs(files, given).flatMap(({ files: [left, right], evidence }) =>
      works[left].owners.flatMap((a) =>
        works[right].owners
          .filter((b) => !arePartners(a, b))
          .map((b) => ({ keys: [a.key, b.key] as [string, string], evidence })),
      ),
    ),
    names: works.flatMap((work) =>
      namesIn(work).flatMap(([named, mention]) => {
        const other = byKey.get(named);
        return work.owners.flatMap((owner) =>
          other && !arePartners(owner, other) ? { key: owner.key, named: other.name, ...mention } : [],
        );
      }),
    ),
  };
}

const shareTeam = (a: ComparedStudent, b: ComparedStudent): boolean => a.teams.some((team) => b.teams.includes(team));

/** Partners' one file counts once, or all that is in it would seem less rare than it is. */
function worksOf(students: ComparedStudent[], sources: ReadonlyMap<string, string>): Work[] {
  const byHash = new Map<string, Work[]>();
  for (const student of students) {
    const { hash = '' } = student;
    const [source, same = []] = [sources.get(hash), byHash.get(hash)];
    if (source === undefined) continue;
    const joint = same.find(({ owners }) => shareTeam(owners[0], student));
    if (joint) joint.owners.push(student);
    else byHash.set(hash, [...same, { owners: [student], source }]);
  }
  return [...byHash.values()].flat();
}
