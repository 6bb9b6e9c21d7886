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
import { requireAllowed } from '../../system/policy';
import { readUserText } from '../../system/read-file';
import type { AppContext } from '../context';
import { saveFile } from '../dialogs';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  let current: PlaySession | undefined;
  const session = (): PlaySession =>
    (current ??= new PlaySession(
      new GameStore(context.profiles.current.section(GAMES)),
      seededRandom(freshSeed()),
      changed,
    ));
  const changed: () => void = context.views.provide('play:screen', () => session().view);

  function close(): void {
    current?.close();
    current = undefined;
  }
  context.profiles.onSwitch(close);

  function open(puzzle: Puzzle): void {
    session().load(puzzle);
    context.go({ screen: 'play' });
  }

  return {
    dispose: close,
    openFile: async (path) => open(readPuzzle(await readUserText(path, LIMITS.boardFileBytes), false)),
    routes: handle(playChannels, {
      'play:show': ({ part }) => session().show(part),
      'play:click': (cell) => session().click(cell),
      'play:seek': (seek) => session().seek(seek),
      'play:act'(action) {
        if (action === 'hint') requireAllowed(context.policy, 'hints');
        return session()[action]();
      },
      'play:speed': (speed) => session().setSpeed(speed),
      'play:deal': ({ setup, seed }) => session().deal(setup, seed),
      'play:loadText': ({ text, wrap }) => open(readPuzzle(text, wrap ?? session().puzzle.wrap)),
      'play:openBoard': open,
      async 'play:saveFile'() {
        const { puzzle } = session();
        const text = `${makeBoardText(puzzle, 'list')}\n`;
        const path = await saveFile(context.window, { title: 'Save the board', name: 'board.txt' }, text);
        const warning = puzzle.wrap ? ' A file does not say that the edges wrap around. A board code does.' : '';
        if (path) context.notify(`Saved the board to ${path}.${warning}`);
      },
    }),
  };
}
