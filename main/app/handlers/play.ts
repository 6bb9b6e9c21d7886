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
  const table = (): PlaySession =>
    (current ??= new PlaySession(
      new GameStore(context.profiles.current.section(GAMES)),
      seededRandom(freshSeed()),
      (view) => context.send('play:view', view),
    ));
  const clearTable = (): void => {
    current?.close();
    current = undefined;
  };
  context.profiles.onSwitch(clearTable);

  function openBoard(puzzle: Puzzle): void {
    table().load(puzzle);
    context.go({ screen: 'play' });
  }

  function tableWithHints(): PlaySession {
    requireAllowed(context.policy, 'hints');
    return table();
  }

  async function saveBoardFile(): Promise<void> {
    const { puzzle } = table().book.game.now;
    const text = `${makeBoardText(puzzle, 'list')}\n`;
    const path = await saveFile(context.window, { title: 'Save the board', name: 'board.txt' }, text);
    const warning = puzzle.wrap ? ' A file does not say that the edges wrap around. A board code does.' : '';
    if (path) context.notify(`Saved the board to ${path}.${warning}`);
  }

  return {
    dispose: clearTable,
    openFile: async (path) => openBoard(readPuzzle(await readUserText(path, LIMITS.boardFileBytes), false)),
    routes: handle(playChannels, {
      'play:show': ({ part }) => table().openPart(part ?? table().book.part),
      'play:move': (move) => table().move(move),
      'play:undo': () => table().seek(table().book.game.step - 1),
      'play:redo': () => table().seek(table().book.game.step + 1),
      'play:seek': ({ step }) => table().seek(step),
      'play:restart': () => table().restart(),
      'play:deal': ({ setup, seed }) => table().deal(setup, seed ?? freshSeed()),
      'play:previous': () => table().bringBackPrevious(),
      'play:loadText': ({ text, wrap }) => openBoard(readPuzzle(text, wrap ?? table().book.game.now.puzzle.wrap)),
      'play:saveFile': saveBoardFile,
      'play:hint': () => tableWithHints().hint(),
      'play:playSolution': () => tableWithHints().playSolution(),
      'play:prove': () => table().prove(),
      'play:takeWayOut': () => table().takeWayOut(),
      'play:hideHelp': () => table().hideHelp(),
      'play:autoplay': ({ action }) => table().autoplay(action),
      'play:speed': ({ speed }) => table().setSpeed(speed),
      'play:openBoard': openBoard,
      'play:board': () => table().book.game.now.puzzle,
    }),
  };
}
