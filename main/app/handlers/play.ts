import { makeBoardText } from '../../../shared/board/board-text';
import type { Puzzle } from '../../../shared/board/puzzle';
import { playChannels } from '../../../shared/ipc/play';
import { LIMITS } from '../../../shared/limits';
import { seededRandom } from '../../engine/random';
import { freshSeed } from '../../play/new-game';
import { readPuzzle } from '../../play/read-puzzle';
import { GameStore } from '../../play/game-store';
import { PlaySession } from '../../play/session';
import { GAMES } from '../../play/section';
import { PerProfile } from '../../profiles/per-profile';
import { requireAllowed } from '../../system/policy';
import { readUserText } from '../../system/read-file';
import type { AppContext } from '../context';
import { saveFile } from '../dialogs';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  const changed: () => void = context.views.provide('play:screen', () => sessions.current.view);
  const random = seededRandom(freshSeed());
  const sessions = new PerProfile(
    context.profiles,
    (profile) => new PlaySession(new GameStore(profile.section(GAMES)), random, changed),
  );

  function open(puzzle: Puzzle): void {
    sessions.current.load(puzzle);
    context.go({ screen: 'play' });
  }

  return {
    dispose: () => sessions.close(),
    openFile: async (path) => open(readPuzzle(await readUserText(path, LIMITS.boardFileBytes), false)),
    routes: handle(playChannels, {
      'play:show': ({ part }) => sessions.current.show(part),
      'play:click': (cell) => sessions.current.click(cell),
      'play:seek': (seek) => sessions.current.seek(seek),
      'play:act'(action) {
        if (action === 'hint') requireAllowed(context.policy, 'hints');
        return sessions.current[action]();
      },
      'play:speed': (speed) => sessions.current.setSpeed(speed),
      'play:deal': ({ setup, seed }) => sessions.current.deal(setup, seed),
      'play:loadText': ({ text, wrap }) => open(readPuzzle(text, wrap ?? sessions.current.puzzle.wrap)),
      'play:openBoard': open,
      async 'play:saveFile'() {
        const { puzzle } = sessions.current;
        const text = `${makeBoardText(puzzle, 'list')}\n`;
        const path = await saveFile(context.window, { title: 'Save the board', name: 'board.txt' }, text);
        const warning = puzzle.wrap ? ' A file does not say that the edges wrap around. A board code does.' : '';
        if (path) context.notify(`Saved the board to ${path}.${warning}`);
      },
    }),
  };
}
