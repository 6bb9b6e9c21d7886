import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFromRows, rowsOf } from '../../shared/board/board';
import { labPuzzle } from '../../shared/board/puzzle';
import { anyRows, naivePress } from '../../shared/board/testing/arbitrary';
import { afterMove, afterSeek, HISTORY_LIMIT, newGame } from './game';
import { loadGame, saveGame } from './saved-game';

const anyAction = fc.tuple(fc.constantFrom('press', 'press', 'flip', 'seek', 'restart', 'reopen'), fc.nat(), fc.nat());

test('a game agrees with a list of snapshots, through any moves, seeks and reopenings', () => {
  fc.assert(
    fc.property(anyRows(4), fc.boolean(), fc.array(anyAction, { size: 'medium' }), (start, wrap, actions) => {
      let game = newGame({ ...boardFromRows(start), wrap });
      let snapshots = [{ rows: start, puzzle: start, presses: 0 }];
      let at = 0;
      for (const [kind, a, b] of actions) {
        const [x, y] = [a % start[0].length, b % start.length];
        const { rows, puzzle, presses } = snapshots[at];
        if (kind === 'reopen') game = loadGame(JSON.parse(JSON.stringify(saveGame(game))));
        else if (kind === 'seek') game = afterSeek(game, (at = a % snapshots.length));
        else if (kind === 'restart') [game, at] = [afterSeek(game, 'restart'), at - presses];
        else {
          const flipped = rows.with(y, rows[y].with(x, 1 - rows[y][x]));
          const pressed = { rows: naivePress(rows, x, y, wrap), puzzle, presses: presses + 1 };
          snapshots = [
            ...snapshots.slice(0, ++at),
            kind === 'press' ? pressed : { rows: flipped, puzzle: flipped, presses: 0 },
          ];
          game = afterMove(game, { kind, x, y });
        }
        const { now } = game;
        expect({ rows: rowsOf(now.puzzle), puzzle: rowsOf(now.start), presses: now.presses }).toEqual(snapshots[at]);
        expect([game.played, game.moves.length]).toEqual([at, snapshots.length - 1]);
      }
    }),
  );
});

test('a long game forgets its oldest moves, but not its count or its start', () => {
  let rows = [[1, 0, 0, 0, 0]];
  let game = newGame(labPuzzle(rows));
  for (let i = 0; i < HISTORY_LIMIT + 333; i++) {
    game = afterMove(game, { kind: 'press', x: (i * i) % 5, y: 0 });
    rows = naivePress(rows, (i * i) % 5, 0);
  }
  game = loadGame(saveGame(game));
  expect([game.moves.length, game.now.presses, rowsOf(game.now.puzzle)]).toEqual([
    HISTORY_LIMIT,
    HISTORY_LIMIT + 333,
    rows,
  ]);
  expect(afterSeek(game, 0).now.presses).toBe(333);
  expect(rowsOf(afterSeek(game, 'restart').now.puzzle)).toEqual([[1, 0, 0, 0, 0]]);
});
