// A class whose copies are known, for measuring how many are found. docs/copies.md says what it does not show.
import { readFileSync } from 'node:fs';
import type { Mistake } from '../../../../shared/checks/mistakes';
import { type Random, seededRandom } from '../../../engine/random';
import { compareClass } from '../compare-class';
import { chance, likely, type Part, type PartName, STAGES, textOf } from './parts';
import { styleOf } from './styles';

interface Answer {
  parts: Part[];
  /** What follows the functions: calls that were left in. */
  ending: string;
}

// Read and not imported, because the benchmark runs without the bundler.
export const STARTER = readFileSync(new URL('../../../course/starter.py', import.meta.url), 'utf8');
const IMPORTS = STARTER.slice(0, STARTER.indexOf('\n\ndef ')).replace('import sys', 'import random\nimport sys');
const WARM_UPS = ['L[i] + 1', 'L[i] * 2', 'L[i] ** 2', 'L[i - 1]', 'L[(i + 1) % len(L)]', 'choice([0, 1])'];
const ENDINGS = [
  '',
  'runGenerations([0, 0, 0, 0, 0, 0])',
  'print(allOnes([1, 1, 1]))\nprint(allOnes([0, 0, 2, 2]))',
  'assert allOnes([]) == True',
  '# runGenerations(randBL(9))',
];

function answerTo(stages: number, random: Random): Answer {
  const write = styleOf(random);
  const keepsDocstrings = chance(random, 50);
  const parts = STAGES.slice(0, stages)
    .flat()
    .map(write)
    .map((part) => {
      const given = new RegExp(`def ${part.name}\\(.*\\n +(""".*""")`).exec(STARTER)?.[1];
      return given && keepsDocstrings ? { ...part, about: given } : part;
    });
  const warmUps = chance(random, 40) ? WARM_UPS.filter(() => chance(random, 80)) : [];
  const kept = warmUps.map((value) => ({ name: 'setNewElement', parameters: 'L, i, x=0', body: `return ${value}` }));
  return { parts: [...kept, ...parts], ending: likely(random, ENDINGS) };
}

type Disguise = (answer: Answer, random: Random) => Answer;

const inEach =
  (change: (part: Part, random: Random) => Part): Disguise =>
  (answer, random) => ({ ...answer, parts: answer.parts.map((part) => change(part, random)) });

const NEW_NAMES: Record<string, string> = {
  L: 'state',
  lights: 'cells',
  board: 'grid',
  aList: 'data',
  lst: 'values',
  i: 'col',
  j: 'r',
  x: 'cx',
  y: 'cy',
  N: 'size',
  row: 'line',
  newL: 'following',
  count: 'turns',
  moves: 'clicks',
  result: 'answer',
  allOnes2d: 'isSolved',
  setNewElement2d: 'cellAfter',
  evolve2d: 'nextGrid',
  autoplay: 'robot',
  autoplay2d: 'robot2d',
};
const renamed = (text: string) =>
  text.replace(/(?<!\.)\b\w+/g, (word) => (Object.hasOwn(NEW_NAMES, word) ? NEW_NAMES[word] : word));

const rename = inEach((part) => ({
  ...part,
  name: renamed(part.name),
  parameters: renamed(part.parameters),
  body: renamed(part.body),
}));
const dropComments = inEach((part) => ({ ...part, about: undefined }));
const newComments = inEach((part, random) => ({ ...part, about: `# step ${random.below(100)} of my solution` }));
const respace = inEach((part) => ({
  ...part,
  body: part.body.replace(/ ([-+*]|[=!<>]=) /g, '$1').replace(/if (.*):$/gm, 'if ($1):'),
}));
const swapSides = inEach((part, random) => ({
  ...part,
  body: part.body.replace(/(?<=(?:if|or|and) \(?)(\w+) == (\w+)(?=[:)]| and| or)/g, (test, a: string, b: string) =>
    chance(random, 50) ? `${b} == ${a}` : test,
  ),
}));
const addLines = inEach((part, random) => ({
  ...part,
  body: chance(random, 50)
    ? `${likely(random, ['print("working")', 'unused = 0', 'debug = False'])}\n${part.body}`
    : part.body,
}));
const reorder: Disguise = (answer, random) => {
  const places = new Map(answer.parts.map(({ name }) => [name, random.word()]));
  return { ...answer, parts: answer.parts.toSorted((a, b) => places.get(a.name)! - places.get(b.name)!) };
};
/** Writes these functions afresh, as somebody else would. */
const rewrite =
  (...names: PartName[]): Disguise =>
  (answer, random) => {
    const write = styleOf(random);
    const isCopied = ({ name }: Part) => !names.includes(name as PartName);
    return { ending: '', parts: [...names.map(write), ...answer.parts.filter(isCopied)] };
  };

const DISGUISES: Record<string, Disguise[]> = {
  'new names': [rename],
  'new comments': [newComments, respace],
  'another order': [reorder, dropComments],
  'names, comments and order': [rename, newComments, reorder],
  'names, comments, order and spacing': [rename, dropComments, reorder, respace],
  'added lines': [rename, newComments, addLines],
  'comparisons turned round': [rename, dropComments, swapSides, reorder],
  'two functions rewritten': [rewrite('allOnes', 'runGenerations'), rename, newComments, reorder],
  'only the grid copied': [rewrite(...STAGES[0], ...STAGES[1]), rename],
  'all of these': [rewrite('allOnes', 'randBL'), rename, newComments, swapSides, addLines, reorder, respace],
};

export interface MadeUpFile {
  source: string;
  mistakes: Mistake[];
  copy?: { of: number; disguise: string };
}

/** The last `copies` files are copies, each of another student who got as far as the grid, with each disguise in turn. */
export function madeUpClass(seed: number, size: number, copies: number): MadeUpFile[] {
  const random = seededRandom(seed);
  const answers = Array.from({ length: size - copies }, (_, at) =>
    answerTo(likely(random, at < copies ? [3, 5, 4] : [3, 5, 4, 2, 1]), random),
  );
  const fileOf = ({ parts, ending }: Answer): MadeUpFile => ({
    source: `${[IMPORTS, ...parts.map(textOf), ending].join('\n\n')}\n`,
    mistakes: parts.flatMap(({ mistake }) => mistake ?? []),
  });
  const disguises = Object.keys(DISGUISES);
  const copied = answers.slice(0, copies).map((answer, of) => {
    const disguise = disguises[(seed + of) % disguises.length];
    return {
      ...fileOf(DISGUISES[disguise].reduce((copy, step) => step(copy, random), answer)),
      copy: { of, disguise },
    };
  });
  return [...answers.map(fileOf), ...copied];
}

/** The disguises that were not seen through, and the number of other pairs that were shown. */
export function resultOn(files: MadeUpFile[], given: string[]): { missed: string[]; falsePairs: number } {
  const students = files.map(({ mistakes }, at) => ({ key: `${at}`, name: '', hash: `${at}`, mistakes, teams: [] }));
  const sources = new Map(files.map(({ source }, at) => [`${at}`, source]));
  const shown = new Set(compareClass({ students, given }, sources).pairs.map(({ keys }) => keys.join()));
  const missed = files.flatMap(({ copy }, at) => (copy && !shown.delete(`${copy.of},${at}`) ? copy.disguise : []));
  return { missed, falsePairs: shown.size };
}
