// The functions that an answer is made of, and what students write about them.
import type { Mistake } from '../../../../shared/checks/mistakes';
import type { Random } from '../../../engine/random';

export const chance = (random: Random, percent: number) => random.below(100) < percent;

/** The nth option is chosen 1/n as often as the first. */
export function likely<T>(random: Random, options: readonly T[]): T {
  const weights = options.map((_, at) => Math.round(1000 / (at + 1)));
  let draw = random.below(weights.reduce((sum, weight) => sum + weight));
  return options[weights.findIndex((weight) => (draw -= weight) < 0)];
}

export interface Part {
  name: string;
  parameters: string;
  body: string;
  /** A docstring or a comment, with its quotes or its `#`. */
  about?: string;
  mistake?: Mistake;
}

export const indented = (block: string) => block.replace(/^/gm, '    ');
export const lines = (...all: (string | false | undefined)[]) => all.filter(Boolean).join('\n');

export const textOf = ({ name, parameters, about, body }: Part) =>
  `def ${name}(${parameters}):\n${indented(lines(about, body))}`;

/** How far a student got: the warm-up, then Parts 1 to 4. */
export const STAGES = [
  ['allOnes', 'setNewElement', 'evolve', 'runGenerations'],
  ['randBL'],
  ['allOnes2d', 'setNewElement2d', 'evolve2d', 'runGenerations2d', 'randBL2d'],
  ['autoplay'],
  ['autoplay2d'],
] as const;
export type PartName = (typeof STAGES)[number][number];

const SUBJECTS: Record<PartName, string[]> = {
  allOnes: ['whether every light is on', 'if the list is all ones', 'True when there are only 1s in L', 'a win'],
  setNewElement: ['the new value of light i', 'the clicked light and its neighbors', 'one element of the next list'],
  evolve: ['the next generation', 'the list after a click', 'a new list from the old one'],
  runGenerations: ['the number of moves', 'the game until all the lights are on', 'how many steps it took'],
  randBL: ['a random binary list of length N', 'N random 0s and 1s', 'a starting board'],
  allOnes2d: ['whether every row is all ones', 'a win on the grid', 'if the whole 2d board is lit'],
  setNewElement2d: ['the light at column i and row j', 'north, south, east and west', 'one cell of the next grid'],
  evolve2d: ['the next 2d generation', 'the grid after a click', 'a new list of lists'],
  runGenerations2d: ['the 2d game', 'the number of moves on the grid', 'the same as before but with rows'],
  randBL2d: ['a random N by N board', 'a list of random rows', 'a starting grid'],
  autoplay: ['the game with random clicks', 'the moves that the computer needs', 'extra credit'],
  autoplay2d: ['the 2d game with random clicks', 'the computer on the grid', 'more extra credit'],
};
const VERBS = [
  'returns',
  'this function gives',
  'works out',
  'handles',
  'used for',
  'takes care of',
  'my code for',
  'helper for',
];
const ASIDES = [
  '',
  ', as in the lab',
  ' using recursion',
  ' (took me a while)',
  ', tested in the shell',
  ' and nothing else',
  ' - not sure about this',
];

export const wordsAbout = (name: PartName, random: Random) =>
  `${likely(random, VERBS)} ${likely(random, SUBJECTS[name])}${likely(random, ASIDES)}`;
