import { expect, test } from 'vitest';
import { judged, solutionWith, statusesOf } from '../testing/solutions';

const ROW = '[setNewElement(L, i, x) for i in range(len(L))]';
const evolve = (heading: string, isComputer: string) =>
  `def evolve(${heading}):\n    x = randrange(len(L)) if ${isComputer} else sqinput()\n    return ${ROW}`;
const switchedBy = (isComputer: string) => solutionWith('computerTurn', evolve('L', isComputer));
const gridGame = (heading: string, start: string, width: string, height: string) =>
  solutionWith(`def runGenerations2d(${heading}):
    ${start}
    while not allOnes2d(L):
        show(L)
        x, y = sqinput2()
        L = [[setNewElement2d(L, i, j, x, y) for i in range(${width})] for j in range(${height})]`);
const ownGame = (heading: string, size: string, place: string) =>
  solutionWith(
    'computerTurn',
    `def robot(${heading}):
    L = randBL(${size})
    while not allOnes(L):
        x = ${place}
        input("Press Enter")
        L = ${ROW}
        show(L)`,
  );

test.each<[style: string, source: string, statuses: string, note?: RegExp]>([
  ['a global switch', `${switchedBy('AUTO')}\nAUTO = True\n`, 'pppppppp', /AUTO was set to False/],
  [
    'a question while loading',
    `${switchedBy('who.lower() == "c"')}\nwho = input()\n`,
    'pppppppp',
    /who was set to 'c'/,
  ],
  ['a switch that nothing sets', switchedBy('who == "c"'), 'pffppp-p'],
  ['a word for the player', solutionWith('computerTurn', evolve('L, who="me"', 'who == "cpu"')), 'pppppppp'],
  [
    'a switch on a wrong rule',
    `WRAP = True\n${solutionWith(`def setNewElement(L, i, x=0):
    if WRAP:
        return L[i] ^ ((i - x + 1) % len(L) <= 2)
    return L[i] ^ (abs(i - x) <= 1)`)}`,
    'ppfpppfp',
  ],
  ['a board and its sides', gridGame('L, rows, columns', 'pass', 'columns', 'rows'), 'pppppppp'],
  ['one side for a board', gridGame('N', 'L = [randBL(N) for _ in range(N)]', 'N', 'N'), 'pppppfpp', /its own board/],
  ['two sides for a board', gridGame('h, w', 'L = [randBL(w) for _ in range(h)]', 'w', 'h'), 'pppppppp'],
  ['a computer that takes nothing, and pauses', ownGame('', '8', 'randrange(len(L))'), 'pppppppp'],
  ['a computer that takes a size, and misses a light', ownGame('N', 'N', 'randrange(N - 1)'), 'ppppppfp'],
])('%s', async (_style, source, statuses, note) => {
  const report = await judged(source);
  expect(statusesOf(report), JSON.stringify(report, null, 1)).toBe(statuses);
  if (note) expect(report.notes.join('\n')).toMatch(note);
});
