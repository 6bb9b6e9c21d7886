// Turns the hand-ins of class folders into submissions. Anybody can claim any name, so nothing that one profile
// hands in ever takes the place of another's: it stands beside it, and the teacher is told.
import * as v from 'valibot';
import { codeOf, namesText } from '../../../shared/classroom/names';
import type { Course } from '../../../shared/course/course';
import { HashSchema, type PythonFile, type Submission } from '../../../shared/grading/submission';
import { isCorrection, nameKey } from '../../classroom/names';
import { legalName } from '../../system/legal-name';

/** A hand-in whose file has been stored. */
export const TakenHandInSchema = v.object({
  classId: v.string(),
  receipt: v.string(),
  from: v.object({ id: v.string(), sealTo: v.string(), name: v.string(), partner: v.optional(v.string()) }),
  number: v.number(),
  order: v.number(),
  sentAt: v.number(),
  hash: HashSchema,
});
export type TakenHandIn = v.InferOutput<typeof TakenHandInSchema>;

/** What one profile has handed in for one name, its own or its partner's. */
interface Claim {
  name: string;
  isOwn: boolean;
  /** How the name was written before it was corrected. */
  formerNames: string[];
  /** The latest first. */
  handIns: TakenHandIn[];
}

const profileOf = ({ handIns }: Claim): string => handIns[0].from.id;

const keyOf = (profile: string, name: string): string => `class:${profile}:${nameKey(name)}`;

/** The key of a claim's row, if the class has one. It outlasts a correction, so that the teacher's marks do. */
const knownKeyOf = (claim: Claim, knownKeys: ReadonlySet<string>): string | undefined =>
  [claim.name, ...claim.formerNames].map((name) => keyOf(profileOf(claim), name)).find((key) => knownKeys.has(key));

/** The claims of each name. */
function claimsIn(handIns: TakenHandIn[], knownKeys: ReadonlySet<string>): Claim[][] {
  const byName = new Map<string, Claim[]>();
  const byProfile = new Map<string, Claim[]>();
  for (const handIn of handIns.toSorted((a, b) => b.order - a.order || (a.receipt < b.receipt ? -1 : 1))) {
    const { id, name: own, partner } = handIn.from;
    const names = partner && nameKey(partner) !== nameKey(own) ? [own, partner] : [own];
    for (const name of names) {
      const later = byProfile.get(id) ?? [];
      const isSame = (other: string): boolean => nameKey(other) === nameKey(name);
      const corrects = (claim: Claim): boolean =>
        claim.isOwn === (name === own) &&
        isCorrection(name, claim.name) &&
        // Two names on one hand-in are two people, and so are two that each have a row already.
        !names.some((other) => nameKey(other) === nameKey(claim.name)) &&
        !(knownKeys.has(keyOf(id, name)) && knownKeyOf(claim, knownKeys));
      const same = later.find((claim) => [claim.name, ...claim.formerNames].some(isSame));
      const claim = same ?? later.find(corrects);
      if (claim) {
        claim.handIns.push(handIn);
        if (!same) claim.formerNames.push(name);
      } else {
        const first = { name, isOwn: name === own, formerNames: [], handIns: [handIn] };
        byProfile.set(id, [...later, first]);
        byName.set(nameKey(name), [...(byName.get(nameKey(name)) ?? []), first]);
      }
    }
  }
  return [...byName.values()];
}

/** `knownKeys` are those of the submissions that the class has already. */
export function submissionsOf(handIns: TakenHandIn[], course: Course, knownKeys: ReadonlySet<string>): Submission[] {
  return claimsIn(handIns, knownKeys).flatMap((claims) => {
    // A student who has handed in for themselves is graded on that, whoever else names them as a partner.
    const own = claims.filter(({ isOwn }) => isOwn);
    const shown = own.length > 0 ? own : claims;
    const byOthers = claims.filter((claim) => !shown.includes(claim));
    return shown.map((claim): Submission => {
      const [latest] = claim.handIns;
      const fromProfile = handIns.filter(({ from }) => from.id === profileOf(claim));
      // The same file, sent again after the due date, costs nothing.
      const late = claim.handIns.every((handIn) => handIn.hash !== latest.hash || isLate(handIn, course));
      const files = [claim, ...byOthers].flatMap(({ handIns }) => handIns);
      return {
        key: knownKeyOf(claim, knownKeys) ?? keyOf(profileOf(claim), claim.name),
        origin: 'plain',
        name: claim.name,
        userId: '',
        late,
        files: files.map((handIn) => fileOf(handIn, handIn === latest, claim.name, course)),
        doubts: [
          ...(shown.length > 1 ? [rivalry(shown.length, latest)] : []),
          ...byOthers.flatMap(({ handIns: [other] }) => (other.hash === latest.hash ? [] : [namedBy(other)])),
          ...claim.formerNames.map(correction),
          ...doubtsAboutProfile(latest, fromProfile),
          ...(late ? ['It is late by the clock of the student’s machine, which may be wrong.'] : []),
        ],
      };
    });
  });
}

const rivalry = (profiles: number, { receipt }: TakenHandIn): string =>
  `${profiles} profiles have handed in under this name, and each is listed. Ask the student whether ${codeOf(receipt)} is their receipt.`;

const namedBy = ({ receipt }: TakenHandIn): string =>
  `Somebody else names this student as their partner, on another file (${codeOf(receipt)}). The student’s own is graded.`;

const correction = (former: string): string =>
  `The same profile handed in earlier as “${former}”, which is taken to be this student. That file is under Handed in.`;

/** Another name may be a second student at one profile, so both names are graded. */
function nameChange(before: TakenHandIn, after: TakenHandIn): string {
  const file = after.hash === before.hash ? 'the same file' : 'a different file';
  return (
    `The same profile handed in as “${namesText(before.from)}”, and later as “${namesText(after.from)}” with ${file}. ` +
    'Each name keeps its own work, because students may share a profile. If one name was a slip, set it aside.'
  );
}

function doubtsAboutProfile(latest: TakenHandIn, all: TakenHandIn[]): string[] {
  const numbers = new Set(all.map(({ number }) => number));
  const last = all.reduce((a, b) => (b.order > a.order ? b : a));
  const missing = Math.max(...numbers) - numbers.size;
  return [
    last.order > latest.order && nameChange(latest, last),
    numbers.size < all.length &&
      'This profile has handed in from two machines, so their clocks decide which is the latest.',
    missing > 0 && `The folder lacks ${missing} of this profile’s earlier hand-ins.`,
  ].filter((doubt) => doubt !== false);
}

/** The due date is by the school's own clock, which this machine is taken to keep. A day lasts to its last minute. */
function isLate({ sentAt }: TakenHandIn, { due }: Course): boolean {
  return due !== undefined && sentAt > new Date(`${due.includes('T') ? due : `${due}T23:59`}:59.999`).getTime();
}

/** The hand-in that a file of such a submission came in. */
export const isFileOf = ({ path }: PythonFile, { receipt }: TakenHandIn): boolean =>
  path.startsWith(`${codeOf(receipt)}/`);

function fileOf({ receipt, hash }: TakenHandIn, counts: boolean, student: string, { fileName }: Course): PythonFile {
  const path = `${codeOf(receipt)}/${fileName}`;
  // The others have a name that cannot be imported.
  const name = counts ? fileName : `${fileName} (${codeOf(receipt)})`;
  return { kind: 'python', path, name, hash, returnAs: { entry: `${legalName(student)}/${fileName}` } };
}
