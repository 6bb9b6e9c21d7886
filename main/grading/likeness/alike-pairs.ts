// Which files are too alike to pass without a look. docs/copies.md gives the method, and how its numbers were chosen.
import type { Mistake } from '../../../shared/checks/mistakes';
import type { Evidence } from '../../../shared/grading/likeness';
import { fingerprinted, type Fingerprinted, type Fingerprints } from './fingerprints';
import { Rarity } from './rarity';

export interface ComparedFile extends Fingerprinted {
  /** The same for files whose texts differ only in white space. */
  textHash: string;
  mistakes: readonly Mistake[];
  /** The places, in the list of files, of those whose students it names. */
  names: readonly number[];
}

export interface AlikePair {
  files: [number, number];
  evidence: Evidence;
}

/** Less rare code than this, about two short functions, is shared by chance too often. */
const LEAST_WEIGHT = 25;
/** How much each further sign lowers the share of code that is needed. None is enough by itself. */
const ALLOWANCE = { wording: 0.15, mistake: 0.03, name: 0.15 };
const MOST_ALLOWANCE = ALLOWANCE.wording + ALLOWANCE.mistake + ALLOWANCE.name;
/** The weight of shared wording that earns its whole allowance: three or four comments. */
const MUCH_WORDING = 20;

/** A small class shows little of what is usual, so more of what is shared there looks rare, and more must be shared. */
const shareNeeded = (files: number): number => 0.56 + 0.1 * Math.min(1, Math.sqrt(5 / files));

/** `given` is the Python that the course hands to everybody. */
export function alikePairs(files: ComparedFile[], given: string[]): AlikePair[] {
  const handedOut = given.map(fingerprinted);
  const givenOf = (kind: 'code' | 'wording'): Set<number> =>
    new Set(handedOut.flatMap((file) => [...file[kind].keys()]));
  const givenCode = givenOf('code');
  const code = new Rarity(
    files.map((file) => file.code.keys()),
    { given: givenCode },
  );
  const wording = new Rarity(
    files.map((file) => file.wording.keys()),
    { given: givenOf('wording') },
  );
  const mistakes = new Rarity(files.map((file) => file.mistakes));
  const texts = new Rarity(
    files.map((file) => [file.textHash]),
    { usualShare: 1 / 2 },
  );
  const weights = files.map((_, at) => code.weightIn(at));
  const written = files.map((file) => [...file.code.keys()].filter((hash) => !givenCode.has(hash)));
  const needed = shareNeeded(files.length);

  function allowanceFor(a: number, b: number): number {
    return (
      ALLOWANCE.wording * Math.min(1, wording.weightOf(wording.sharedBy(a, b)) / MUCH_WORDING) +
      ALLOWANCE.mistake * Math.min(1, mistakes.weightOf(mistakes.sharedBy(a, b))) +
      ALLOWANCE.name * Number(files[a].names.includes(b) || files[b].names.includes(a))
    );
  }

  function evidenceFor(a: number, b: number, share: number, isSameText: boolean): Evidence {
    const [sharedCode, sharedWording] = [isSameText ? written[a] : code.sharedBy(a, b), wording.sharedBy(a, b)];
    const marked = (at: number): number[] =>
      sorted([...linesOf(files[at].code, sharedCode), ...linesOf(files[at].wording, sharedWording)]);
    return {
      isSameText,
      share,
      lines: [marked(a), marked(b)],
      sharedComments: sorted(linesOf(files[a].wording, sharedWording)).length,
      mistakes: mistakes.sharedBy(a, b).map((mistake) => ({ mistake, files: mistakes.holdersOf(mistake) })),
    };
  }

  const pairs: AlikePair[] = [];
  for (let a = 0; a < files.length; a++) {
    const [sharedCode, sharedText] = [code.sharedWithEach(a), texts.sharedWithEach(a)];
    for (let b = a + 1; b < files.length; b++) {
      // Where the whole text is the same, even its usual code counts, by how rare that text is.
      const isSameText = sharedText[b] * written[a].length >= LEAST_WEIGHT;
      if (!isSameText && sharedCode[b] < LEAST_WEIGHT) continue;
      const share = isSameText ? 1 : sharedCode[b] / Math.sqrt(weights[a] * weights[b]);
      if (share + MOST_ALLOWANCE < needed || share + allowanceFor(a, b) < needed) continue;
      pairs.push({ files: [a, b], evidence: evidenceFor(a, b, share, isSameText) });
    }
  }
  return pairs;
}

const linesOf = (fingerprints: Fingerprints, hashes: number[]): number[] =>
  hashes.flatMap((hash) => fingerprints.get(hash) ?? []);

const sorted = (lines: number[]): number[] => [...new Set(lines)].sort((a, b) => a - b);
