// Names never earn a pass. They say which function to try first, and which one a failure is about.

export type Dimension = 1 | 2;

/** Without the module that it is in, its capitals or its underscores. */
const plain = (name: string): string => name.toLowerCase().replace(/^.*\.|[^a-z0-9]/g, '');
const TWO_D = /2d|twod|grid|matrix/;

export const isNamed2d = (name: string): boolean => TWO_D.test(plain(name));
export const inDimension = (name: string, dimension: Dimension): boolean => isNamed2d(name) === (dimension === 2);

const COMPUTER =
  /comp(?!let|ar|ute(?!r))|auto|cpu|robot|bot$|selfplay|rand.*(evolve|play|move|gen|turn|press)|(evolve|play|run).*rand/;
/** These two letters are in many words, so they count only as a word of their own. */
const AI = /(^|_)ai(?![a-z])|A[Ii](?![a-z])/;
export const isNamedComputer = (name: string): boolean => COMPUTER.test(plain(name)) || AI.test(name);

export const isNamedEvolve = (name: string): boolean => plain(name).includes('evolve');

export const isBoardMaker = (name: string): boolean =>
  /^(make|get|gen\w*)?rand(om)?(bl|bin|bit|list|lights|row|board|grid)/.test(plain(name).replace('2d', ''));

const isNamedGame = (name: string, dimension: Dimension): boolean =>
  inDimension(name, dimension) && /^run.*gen/.test(plain(name)) && !/graphic/i.test(name) && !isNamedComputer(name);

/** What each role is called in the handout, and the other names that plainly mean it. */
export const ROLES = {
  allOnes: (name: string) => inDimension(name, 1) && /all(are)?(one|1|on$|lit)/.test(plain(name)),
  // A "board" may be either.
  randBL: (name: string) => inDimension(name, 1) && isBoardMaker(name) && !/board/i.test(name),
  randBL2d: (name: string) => inDimension(name, 2) && isBoardMaker(name),
  runGenerations: (name: string) => isNamedGame(name, 1),
  runGenerations2d: (name: string) => isNamedGame(name, 2),
} as const;
export type Role = keyof typeof ROLES;

export const hasRole = (name: string): boolean => Object.values(ROLES).some((role) => role(name));
export const gameRole = (dimension: Dimension): Role => (dimension === 1 ? 'runGenerations' : 'runGenerations2d');
