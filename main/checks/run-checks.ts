import { byCheck, type CheckName } from '../../shared/checks/names';
import { explain } from '../../shared/python/explain';
import { checkAllOnes } from './all-ones';
import { checkAutoplay } from './autoplay';
import { judgeCount } from './count';
import { findGames } from './game';
import { judgeGame, RECTANGLES, ROWS, SQUARES } from './moves';
import type { Loaded } from './protocol';
import { checkRandBL } from './rand-bl';
import { isNamed2d, isNamedComputer, type Role, ROLES } from './roles';
import type { StudentProgram } from './student-program';
import { survey } from './survey';
import { endingText } from './values';
import { bestOf, fail, missing, type Verdict } from './verdicts';

const AUTOPLAY_ROWS = [4, 11].map((width) => ({ width, height: 1 }));
const AUTOPLAY_SQUARES = [3, 4].map((side) => ({ width: side, height: side }));
const AUTOPLAY_RECTANGLES = [
  { width: 4, height: 2 },
  { width: 2, height: 4 },
];

const ROLE_OF: Partial<Record<CheckName, Role>> = {
  allOnes: 'allOnes',
  count: 'runGenerations',
  game1d: 'runGenerations',
  randBL: 'randBL',
  game2d: 'runGenerations2d',
  rectangles: 'runGenerations2d',
};

/** For a check that found nothing to try. A function that is there but could not be loaded or called has failed. */
function absence(check: CheckName, { definitions, skipped }: Loaded): Verdict {
  const role = ROLE_OF[check];
  const fits = role
    ? ROLES[role]
    : (name: string) => isNamedComputer(name) && isNamed2d(name) === (check === 'autoplay2d');
  const broken = skipped.find(({ defines }) => defines && fits(defines));
  if (broken) {
    const { defines, line, ending } = broken;
    const advice = ending.kind === 'raised' ? explain(ending) : undefined;
    const message = `${defines} could not be loaded: line ${line} ${endingText(ending)}.`;
    // No mistake is named: their advice is about calls, and this function cannot be called.
    return { ...fail(advice ? `${message} ${advice}` : message), line };
  }
  if (!role)
    return missing(`No function lets the computer press at random on a ${check === 'autoplay1d' ? 'row' : 'grid'}.`);
  const found = definitions.findLast(({ name }) => fits(name));
  if (!found) return missing(`There is no ${role}, and no function under another name does its work.`);
  if (found.stub) return missing(`${found.name} has no body yet.`);
  return { ...fail(`${found.name} should take one argument, but takes ${found.required}.`), line: found.line };
}

/** Runs the eight checks on a file that has been loaded. */
export async function runChecks(program: StudentProgram): Promise<Record<CheckName, Verdict>> {
  const candidates = await survey(program);
  const rowGames = await findGames(program, candidates, 1);
  const gridGames = await findGames(program, candidates, 2);
  const verdicts: Partial<Record<CheckName, Verdict>> = {};
  const run = async (check: CheckName, judge: () => Promise<Verdict | undefined>): Promise<Verdict | undefined> => {
    program.renewAllowance();
    return (verdicts[check] = await judge());
  };

  await run('allOnes', () => checkAllOnes(program, candidates));
  await run('count', () => bestOf(rowGames, (game) => judgeCount(program, game)));
  await run('game1d', () => bestOf(rowGames, (game) => judgeGame(program, game, ROWS)));
  await run('randBL', () => checkRandBL(program, candidates));
  const squares = await run('game2d', () => bestOf(gridGames, (game) => judgeGame(program, game, SQUARES)));
  const rectangles = await run('rectangles', () => bestOf(gridGames, (game) => judgeGame(program, game, RECTANGLES)));
  if (squares?.status === 'pass' && rectangles?.status === 'fail') rectangles.mistake = 'squares-only';
  await run('autoplay1d', () => checkAutoplay(program, candidates, 1, AUTOPLAY_ROWS));
  // A file that works on squares only has lost its points for that already.
  const grids = rectangles?.status === 'pass' ? [...AUTOPLAY_SQUARES, ...AUTOPLAY_RECTANGLES] : AUTOPLAY_SQUARES;
  await run('autoplay2d', () => checkAutoplay(program, candidates, 2, grids));
  return byCheck((check) => verdicts[check] ?? absence(check, program.loaded));
}
