import { expect, test } from 'vitest';
import { LONG } from '../../build/testing/long';
import { COMPLETE, judged, solutionWith, statusesOf } from './testing/solutions';

const ROW = '[setNewElement(L, i, x) for i in range(len(L))]';
const GRID = '[[setNewElement2d(L, i, j, x, y) for i in range(len(L[0]))] for j in range(len(L))]';
const withoutPrints = (source: string) => source.replace('    print(L)\n', '');

const RIGHT: [style: string, source: string, note?: RegExp][] = [
  [
    'a count carried along',
    solutionWith(`def runGenerations(L, moves):
    show(L)
    return moves if allOnes(L) else runGenerations(evolve(L), moves + 1)`),
  ],
  [
    'a global count, and a game at the end',
    `${solutionWith(`def runGenerations(L):
    global moves
    show(L)
    if allOnes(L): return moves
    moves += 1
    return runGenerations(evolve(L))`)}\nmoves = 0\nrunGenerations([0, 1, 0])\n`,
    /Line \d+ starts a game/,
  ],
  [
    'a winning board that is never shown',
    solutionWith(
      `def runGenerations(L):
    if allOnes(L): return 0
    show(L)
    return 1 + runGenerations(evolve(L))`,
      `def runGenerations2d(L):
    if allOnes2d(L): return print("You win")
    show(L)
    runGenerations2d(evolve2d(L))`,
    ),
  ],
  [
    'a board shown by evolve, and colours at the end',
    solutionWith(
      `def evolve(L):
    show(L, {0: "black", 1: "yellow"})
    x = sqinput()
    show(${ROW})
    return ${ROW}`,
      `def runGenerations(L):
    if not allOnes(L): return 1 + runGenerations(evolve(L))
    show(["green"] * len(L))
    return 0`,
    ),
  ],
  [
    'a wait for Enter, and a question at the end',
    solutionWith(`def runGenerations(L):
    show(L)
    if allOnes(L):
        if input("Play again? ") == "y": runGenerations(randBL(5))
        return 0
    input("Press Enter")
    return 1 + runGenerations(evolve(L))`),
  ],
  [
    'a grid game that exits, and a wait that spins',
    solutionWith(`def runGenerations2d(L):
    show(L)
    until = time.time() + 0.5
    while time.time() < until: pass
    if allOnes2d(L): sys.exit("Well done")
    runGenerations2d(evolve2d(L))`),
  ],
  [
    'a typed game that numbers its lights',
    solutionWith(`def runGenerations(L):
    print("Lights:", L)
    print("Places:", list(range(len(L))))
    if allOnes(L): return 0
    x = int(input())
    return 1 + runGenerations(${ROW})`),
    /printed instead of drawn/,
  ],
  [
    'a typed game that asks for a name, and prints lamps',
    solutionWith(`def runGenerations(L):
    name, moves = input("What is your name? "), 0
    while not allOnes(L):
        print(" ".join("💡" if light else "⚫" for light in L))
        x = int(input(name + ", which light? "))
        L, moves = ${ROW}, moves + 1
    return moves`),
  ],
  [
    'a board in symbols, beside a list that the rule prints',
    solutionWith(
      'def setNewElement(L, i, x=0):\n    print(L)\n    return L[i] ^ (abs(i - x) < 2)',
      `def runGenerations(L):
    print(*("■" if light else "□" for light in L))
    if allOnes(L): return 0
    x = int(input())
    return 1 + runGenerations(${ROW})`,
    ),
  ],
  ['a rule that shows the board', COMPLETE.replace('    if abs(i - x) <= 1:', '    show(L)\n$&')],
  [
    'a computer with a plan in place of the click',
    solutionWith(`def evolve(L):\n    x = min(L.index(0) + 1, len(L) - 1)\n    return ${ROW}`),
    /judged from its presses/,
  ],
  ['every line but the first indented', COMPLETE.replace(/\n(?!from csplot)/g, '\n  ')],
  [
    'a slow rule',
    solutionWith(`def setNewElement(L, i, x=0):
    for _ in range(1000): pass
    return 1 - L[i] if abs(i - x) < 2 else L[i]`),
  ],
  [
    '600 definitions before the real ones',
    Array.from({ length: 600 }, () => 'def old(): return 0\n').join('') + COMPLETE,
  ],
  [
    'the grid game written over the row game',
    COMPLETE.replace(/(allOnes|evolve|runGenerations|setNewElement|randBL)2d/g, '$1')
      .replace('all(allOnes(row) for', 'all(min(row) for')
      .replace(/def computerTurn\(L\):\n.*\n.*\n/, '')
      .replace(
        'def randBL(N):',
        `def computerTurn(L):\n    x = randrange(len(L))\n    return ${ROW}\n\ndef randBL(N):`,
      ),
    /runGenerations was taken for runGenerations2d/,
  ],
  [
    'a global list of the moves made',
    `made = []\n${solutionWith(`def runGenerations(L):
    show(L)
    if allOnes(L): return len(made)
    made.append(L)
    return runGenerations(evolve(L))`)}`,
  ],
  [
    'None for False',
    solutionWith('def allOnes(L):\n    if L.count(1) == len(L): return True'),
    /None in place of False/,
  ],
  [
    'a typed pair, read by Python 2',
    solutionWith(`def evolve2d(L):
    print "Your move"
    y, x = input("row, column: ")
    return ${GRID}`),
    /Moves are typed/,
  ],
  [
    'Python 2 that only input() gives away',
    withoutPrints(solutionWith(`def evolve(L):\n    x = input("Light? ")\n    return ${ROW}`)),
    /Python 2/,
  ],
  [
    'Python 2 that only map() gives away',
    withoutPrints(solutionWith('def randBL(N):\n    return map(lambda i: choice([0, 1]), range(N))')),
    /Python 2/,
  ],
  [
    'a flag that lets the computer play',
    solutionWith(
      'computerTurn',
      'computerTurn2d',
      `def evolve(L, computer=False):
    x = randrange(len(L)) if computer else sqinput()
    return ${ROW}`,
      `def evolve2d(L, auto=False):
    x, y = (randrange(len(L[0])), randrange(len(L))) if auto else sqinput2()
    return ${GRID}`,
    ),
  ],
  [
    'a question about who plays',
    solutionWith(
      'computerTurn',
      `def evolve(L, who="human"):
    x = randrange(len(L)) if who == "computer" else sqinput()
    return ${ROW}`,
      'def autoPlay(L):\n    show(L)\n    return 0 if allOnes(L) else 1 + autoPlay(evolve(L, "computer"))',
    ),
  ],
  [
    'whole games for the computer, one of them silent',
    solutionWith(
      'computerTurn',
      'computerTurn2d',
      `def computerGame(L):
    moves = 0
    while not allOnes(L):
        x = randint(0, len(L) - 1)
        L = ${ROW}
        moves += 1
    return moves`,
      `def computerGame2d(L, moves=0):
    show(L)
    if allOnes2d(L) or moves == 1000: return moves
    x, y = randrange(len(L[0])), randrange(len(L))
    return computerGame2d(${GRID}, moves + 1)`,
    ),
  ],
  [
    'a computer that gives up on a dead end, and names its moves',
    solutionWith(
      'computerTurn',
      `def pickLight(L):
    return randrange(len(L))`,
      `def letItPlay(L):
    for move in range(30):
        print(L)
        if allOnes(L): return move
        x = pickLight(L)
        print("The computer presses", x)
        L = ${ROW}
    print("Perhaps a dead end")`,
    ),
  ],
  [
    'other sources of chance',
    solutionWith(
      'def randBL(N):\n    import secrets\n    seed()\n    return [secrets.randbelow(2) ^ Random().getrandbits(1) for _ in range(N)]',
    ),
  ],
  [
    "csplot's own modules",
    COMPLETE.replace('import time\nfrom random import *\n', '').replaceAll('choice', 'random.choice'),
  ],
  [
    'lambdas and a decorator',
    `${solutionWith('allOnes', 'randBL')}\nallOnes = lambda L: L == [1] * len(L)\ndef logged(f):\n    return lambda *args: f(*args)\n@logged\ndef randBL(N):\n    return [randint(0, 1) for _ in range(N)]\n`,
  ],
  [
    'a good definition overwritten by a bad one',
    `${COMPLETE}\ndef allOnes(L):\n    return True\n`,
    /allOnes of line 8 counts/,
  ],
  [
    'Part 4 before the rule is finished',
    COMPLETE.replace(
      'def setNewElement(L, i, x=0):',
      `def setNewElement(L, i, x=0):\n    return L[i]\n\ndef later(L, i, x=0):`,
    ) + `\ndef evolve(L):\n    return computerTurn(L)\n\ndef setNewElement(L, i, x=0):\n    return later(L, i, x)\n`,
    /evolve of line \d+ counts/,
  ],
  [
    'errors before, between and after',
    `import numpy\nName: A Student\n${COMPLETE.replace('def randBL(', 'print(allOnes([1, 1])\ndef randBL(')}\nIt's done!\nassert False\nexit()\n`,
    /Line 1 raised ModuleNotFoundError/,
  ],
  [
    'an endless loop that catches everything',
    `${COMPLETE}\nwhile True:\n    try:\n        while True: pass\n    except: pass\n    finally: continue\n`,
    /never finishes while/,
  ],
  [
    'a game that catches everything',
    `${COMPLETE}\nwhile True:\n    try: runGenerations(randBL(int(input("Size? "))))\n    except BaseException: print("Oops")\n`,
  ],
  [
    'a shell session with its banner',
    `${COMPLETE}\nPython 3.8.2 (default) on darwin\n>>> randBL(\n... 3)\n[0, 1, 1]\nTraceback (most recent call last):\n  File "<stdin>", line 1\nKeyboardInterrupt\n`,
    /transcript pasted at line \d+/,
  ],
  [
    'a stray indent after a function',
    `${COMPLETE.replace('def randBL(', '  # a comment\n  runGenerations([0, 1])\n\ndef randBL(')}`,
    /IndentationError/,
  ],
  [
    'a file that meddles with Python',
    `import sys, time\nsys.stdout = None\nsys.setrecursionlimit(30)\ntime.sleep(1e6)\nname = input()\n${COMPLETE}\ndef down(): down()\ndown()\nbig = [0] * 10**10\n`,
    /RecursionError/,
  ],
  [
    'an import under a main guard',
    `${COMPLETE.replace('from random import *', '')}\nif __name__ == "__main__":\n    from random import choice\n    runGenerations(randBL(9))\n`,
  ],
  [
    'the computer in place of the click',
    solutionWith('def evolve(L):\n    return computerTurn(L)'),
    /judged from its presses/,
  ],
  ['code pasted from a web page', COMPLETE.replaceAll('    ', '\u00a0'.repeat(4))],
];

test.each(RIGHT)('%s passes every check', LONG, async (_style, source, note) => {
  const report = await judged(source);
  expect(statusesOf(report), JSON.stringify(report, null, 1)).toBe('pppppppp');
  expect(report).toMatchObject({ score: 40, outOf: 35 });
  if (note) expect(report.notes.join('\n')).toMatch(note);
});
