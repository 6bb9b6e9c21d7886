import { expect, test, vi } from 'vitest';
import { labPuzzle } from '../../shared/board/puzzle';
import { WHY_TABS } from '../../shared/why/view';
import { isSolvable } from '../engine/lights/solve';
import { seededRandom } from '../engine/random';
import { examplePuzzle, EXAMPLES } from './examples';
import { WhySession } from './session';

function open(allowsHints = true) {
  const play = { puzzle: { ...labPuzzle([[0, 1, 0, 0]]), wrap: true } };
  const session = new WhySession({
    random: seededRandom(1),
    puzzleInPlay: () => play.puzzle,
    allowsHints,
    onChange: () => {},
  });
  return { session, play };
}

const boardShown = ({ view }: WhySession) => view.explanation!.scene.figures[0].board;

test('every example is what its name says', () => {
  for (const example of WHY_TABS.flatMap((tab) => EXAMPLES[tab])) {
    expect(isSolvable(examplePuzzle(example, seededRandom(1)))).toBe(example.start !== 'a dead end');
  }
});

test('the place is kept for a return, unless its board in Play has changed', () => {
  const { session, play } = open();
  session.chooseTab('chasing');
  session.choose({ board: session.view.boards.length - 1 });
  session.seek('forward');
  session.arrive(undefined);
  expect(session.view).toMatchObject({ tab: 'chasing', explanation: { step: 1 } });
  play.puzzle = labPuzzle([[1, 0, 0]]);
  session.arrive(undefined);
  expect([session.view.explanation!.step, boardShown(session)]).toEqual([0, play.puzzle]);
});

test('without hints, the board in Play is not explained or raced, whatever is asked', () => {
  const { session, play } = open(false);
  session.chooseTab('chasing');
  session.choose({ board: EXAMPLES.chasing.length });
  expect(boardShown(session)).toMatchObject({ width: 5, height: 5 });
  session.arrive('random');
  session.choose({ mode: 'race' });
  expect(session.view).toMatchObject({ choices: { mode: 'one' }, randomPlay: { puzzle: play.puzzle, mayRace: false } });
});

test('a stopped experiment keeps what it found, and a new choice leaves no old result', async () => {
  const { session } = open();
  session.chooseTab('random');
  session.choose({ mode: 'many', games: 100_000 });
  const running = session.start();
  await vi.waitUntil(() => session.view.played.result, { timeout: 50_000 });
  session.close();
  await running;
  expect(session.view.played).toMatchObject({ status: 'stopped', result: { board: { width: 5 } } });

  session.chooseTab('dead-ends');
  await session.start();
  expect([session.view.counted.status, session.view.counted.result!.length]).toEqual(['finished', 18]);
  session.choose({ sample: 10 });
  expect([session.view.counted, session.view.played]).toEqual([{ status: 'ready' }, { status: 'ready' }]);
});

test('a run that is refused says why, and is not left running', async () => {
  const { session } = open();
  session.chooseTab('random');
  session.choose({ board: EXAMPLES.random.findIndex(({ start }) => start === 'a dead end') });
  await expect(session.start()).rejects.toThrow('dead end');
  expect(session.view.played.status).toBe('stopped');
});
