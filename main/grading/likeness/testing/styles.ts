// Writes one student's answer to the lab. Every choice is made afresh for each student, and the first way of doing a thing
// is always the likeliest, as it is in a real class, so that independent answers are often alike.
import type { Mistake } from '../../../../shared/checks/mistakes';
import type { Random } from '../../../engine/random';
import { chance, indented, likely, lines, type Part, type PartName, wordsAbout } from './parts';

/** One student's habits, and their way of writing each function. */
export function styleOf(random: Random): (name: PartName) => Part {
  const one = <T>(...options: T[]) => likely(random, options);
  const maybe = (percent: number, text: string) => (chance(random, percent) ? text : '');
  const L = one('L', 'L', 'lights', 'board', 'aList', 'lst');
  const [item, out, count] = [
    one('x', 'e', 'light', 'item', 'n'),
    one('newL', 'result', 'new', 'out'),
    one('count', 'moves', 'steps', 'gen'),
  ];
  const [usesElse, loops, comparesTrue, isPython2] = [
    chance(random, 60),
    chance(random, 35),
    chance(random, 20),
    chance(random, 10),
  ];
  const commenting = one('docstring', 'none', 'comment');
  const pause = one('time.sleep(0.25)', '', 'time.sleep(0.1)', 'time.sleep(0.5)', 'time.sleep(1)');
  const flipping = one(0, 1, 2, 3, 4, 5);
  let mistake: Mistake | undefined;
  const slip = (percent: number, made: Mistake) => !mistake && chance(random, percent) && Boolean((mistake = made));

  const print = (what: string) => (isPython2 ? `print ${what}` : `print(${what})`);
  const upTo = (n: string) => one(`range(${n})`, `range(${n})`, `range(0, ${n})`);
  const either = (test: string, yes: string, no: string) =>
    lines(`if ${test}:`, indented(yes), usesElse ? `else:\n${indented(no)}` : no);
  const truth = (test: string) => one(either(test, 'return True', 'return False'), `return ${test}`);
  const flipped = (light: string) =>
    [
      `return 1 - ${light}`,
      either(`${light} == 0`, 'return 1', 'return 0'),
      either(`${light} == 1`, 'return 0', 'return 1'),
      `return (${light} + 1) % 2`,
      `return abs(${light} - 1)`,
      `return int(not ${light})`,
    ][flipping];
  const shuffledOr = (tests: string[]) =>
    chance(random, 50)
      ? tests
      : tests
          .map((test) => ({ test, place: random.word() }))
          .sort((a, b) => a.place - b.place)
          .map(({ test }) => test);
  const toggling = (tests: string[], light: string) =>
    tests.length > 1 && chance(random, 25)
      ? lines(
          ...tests.map((test, at) => `${at ? 'elif' : 'if'} ${test}:\n${indented(flipped(light))}`),
          `else:\n    return ${light}`,
        )
      : either(tests.join(' or '), flipped(light), `return ${light}`);
  const built = (element: string, index: string, n: string) =>
    loops
      ? lines(
          `${out} = []`,
          `for ${index} in ${upTo(n)}:`,
          indented(one(`${out}.append(${element})`, `${out} += [${element}]`, `${out} = ${out} + [${element}]`)),
          `return ${out}`,
        )
      : one(
          `return [${element} for ${index} in ${upTo(n)}]`,
          `${out} = [${element} for ${index} in ${upTo(n)}]\nreturn ${out}`,
        );
  const coin = () =>
    one('choice([0, 1])', 'random.randint(0, 1)', 'choice(range(2))', 'random.choice([0, 1])', 'choice([1, 0])');
  const anyIndex = (n: string) => one(`choice(range(${n}))`, `random.randint(0, ${n} - 1)`, `random.randrange(${n})`);

  function nextGrid(click: (width: string, height: string) => string): string {
    const [sizes, width, height] = slip(35, 'squares-only')
      ? one([`N = len(${L})`, 'N', 'N'], ['', `len(${L})`, `len(${L})`])
      : one(
          ['', `len(${L}[0])`, `len(${L})`],
          [`rows = len(${L})\ncols = len(${L}[0])`, 'cols', 'rows'],
          [`W, H = len(${L}[0]), len(${L})`, 'W', 'H'],
        );
    const element = `setNewElement2d(${L}, i, j, x, y)`;
    const grid = loops
      ? lines(
          `${out} = []`,
          `for j in ${upTo(height)}:`,
          indented(
            one(
              lines('row = []', `for i in ${upTo(width)}:`, `    row.append(${element})`, `${out}.append(row)`),
              `${out} += [[${element} for i in ${upTo(width)}]]`,
              lines(`${out}.append([])`, `for i in ${upTo(width)}:`, `    ${out}[j].append(${element})`),
            ),
          ),
          `return ${out}`,
        )
      : built(`[${element} for i in ${upTo(width)}]`, 'j', height);
    return lines(sizes, click(width, height), grid);
  }

  function game(name: string, isWon: string, next: string): [string, string] {
    const won = `${isWon}(${L})${comparesTrue ? ' == True' : ''}`;
    const showing = lines(`show(${L})`, maybe(65, print(L)), pause);
    const cheer = (moves?: string) =>
      maybe(
        35,
        print(
          one(
            '"You win!"',
            '"All the lights are on"',
            moves ? `"Solved in " + str(${moves}) + " moves"` : '"Done"',
            '"Congratulations, you won the game"',
          ),
        ),
      );
    const none = slip(6, 'count-off-by-one') ? 1 : 0;
    return one<() => [string, string]>(
      () => [
        L,
        lines(
          showing,
          either(
            won,
            lines(cheer(), `return ${none}`),
            one(
              `return 1 + ${name}(${next})`,
              `newL = ${next}\nreturn 1 + ${name}(newL)`,
              `return ${name}(${next}) + 1`,
            ),
          ),
        ),
      ],
      () => [
        `${L}, ${count}=${none}`,
        lines(
          showing,
          either(
            won,
            lines(cheer(count), `return ${count}`),
            one(
              `return ${name}(${next}, ${count} + 1)`,
              `${count} += 1\nnewL = ${next}\nreturn ${name}(newL, ${count})`,
            ),
          ),
        ),
      ],
      () => [
        L,
        lines(
          `${count} = ${none}`,
          maybe(50, `show(${L})`),
          `while ${one(`not ${isWon}(${L})`, `${isWon}(${L}) == False`)}:`,
          indented(lines(showing, `${L} = ${next}`, one(`${count} += 1`, `${count} = ${count} + 1`))),
          cheer(count),
          `return ${count}`,
        ),
      ],
      () => [
        L,
        lines(
          either(won, lines(`show(${L})`, cheer(), `return ${none}`), lines(showing, `return 1 + ${name}(${next})`)),
        ),
      ],
      () => [
        L,
        lines(
          `${count} = ${none}`,
          'while True:',
          indented(lines(showing, `if ${won}:`, `    return ${count}`, `${L} = ${next}`, `${count} += 1`)),
        ),
      ],
    )();
  }

  const writers: Record<PartName, () => [parameters: string, body: string]> = {
    allOnes: () => [
      L,
      slip(12, 'only-looks-for-zero')
        ? one(either(`0 in ${L}`, 'return False', 'return True'), `return 0 not in ${L}`)
        : one(
            lines(
              `if ${one(`${L} == []`, `len(${L}) == 0`, `not ${L}`)}:`,
              '    return True',
              `el${one(either(`${L}[0] != 1`, 'return False', `return allOnes(${L}[1:])`), either(`${L}[0] == 1`, `return allOnes(${L}[1:])`, 'return False'))}`,
            ),
            lines(
              `for ${item} in ${L}:`,
              `    if ${one(`${item} != 1`, `not ${item} == 1`)}:`,
              '        return False',
              'return True',
            ),
            lines(`for i in ${upTo(`len(${L})`)}:`, `    if ${L}[i] != 1:`, '        return False', 'return True'),
            truth(
              one(
                `${L} == [1] * len(${L})`,
                `${L}.count(1) == len(${L})`,
                `len([${item} for ${item} in ${L} if ${item} == 1]) == len(${L})`,
              ),
            ),
            `return all(${item} == 1 for ${item} in ${L})`,
            lines(
              'ones = 0',
              `for ${item} in ${L}:`,
              `    if ${item} == 1:`,
              '        ones += 1',
              truth(`ones == len(${L})`),
            ),
          ),
    ],
    setNewElement: () => [
      `${L}, i, x=0`,
      toggling(
        slip(5, 'no-neighbours')
          ? ['i == x']
          : slip(3, 'always-true')
            ? ['i == x or x - 1 or x + 1']
            : one(
                shuffledOr(['i == x', 'i == x - 1', 'i == x + 1']),
                ['abs(i - x) <= 1'],
                shuffledOr(['x == i', 'x == i + 1', 'x == i - 1']),
                ['x - 1 <= i <= x + 1'],
                ['i in [x - 1, x, x + 1]'],
                ['i >= x - 1 and i <= x + 1'],
                ['abs(x - i) < 2'],
              ),
        `${L}[i]`,
      ),
    ],
    evolve: () => {
      const [size, n] = one([`N = len(${L})`, 'N'], ['', `len(${L})`]);
      return [
        L,
        lines(
          size,
          'x = sqinput()',
          maybe(15, print('"You clicked " + str(x)')),
          built(`setNewElement(${L}, i, x)`, 'i', n),
        ),
      ];
    },
    runGenerations: () => game('runGenerations', 'allOnes', `evolve(${L})`),
    randBL: () => [
      'N',
      slip(4, 'one-coin')
        ? `return [${coin()}] * N`
        : one(
            built(coin(), 'i', 'N'),
            built(coin(), '_', 'N'),
            either(
              one('N == 0', 'N <= 0'),
              'return []',
              one(`return [${coin()}] + randBL(N - 1)`, `return randBL(N - 1) + [${coin()}]`),
            ),
          ),
    ],
    allOnes2d: () => [
      L,
      one(
        lines(
          `for row in ${L}:`,
          `    if ${one('not allOnes(row)', 'allOnes(row) == False')}:`,
          '        return False',
          'return True',
        ),
        lines(
          `if ${one(`${L} == []`, `len(${L}) == 0`)}:`,
          '    return True',
          one(
            `return allOnes(${L}[0]) and allOnes2d(${L}[1:])`,
            `el${either(`allOnes(${L}[0])`, `return allOnes2d(${L}[1:])`, 'return False')}`,
          ),
        ),
        lines(
          `for j in ${upTo(`len(${L})`)}:`,
          `    for i in ${upTo(`len(${L}[j])`)}:`,
          `        if ${L}[j][i] != 1:`,
          '            return False',
          'return True',
        ),
        `return all(allOnes(row) for row in ${L})`,
        lines(`done = [allOnes(row) for row in ${L}]`, truth(one(`sum(done) == len(${L})`, 'False not in done'))),
        `return allOnes(sum(${L}, []))`,
      ),
    ],
    setNewElement2d: () => [
      `${L}, ${one('i, j, x=0, y=0', 'i, j, x, y')}`,
      toggling(
        slip(4, 'diagonals')
          ? ['abs(i - x) <= 1 and abs(j - y) <= 1']
          : one(
              shuffledOr([
                '(i == x and j == y)',
                '(i == x - 1 and j == y)',
                '(i == x + 1 and j == y)',
                '(i == x and j == y - 1)',
                '(i == x and j == y + 1)',
              ]),
              ['abs(i - x) + abs(j - y) <= 1'],
              shuffledOr(['(i == x and abs(j - y) <= 1)', '(j == y and abs(i - x) <= 1)']),
              shuffledOr([
                '(j == y and (i == x or i == x - 1 or i == x + 1))',
                '(i == x and (j == y - 1 or j == y + 1))',
              ]),
              ['(i, j) in [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]'],
              shuffledOr(['(i == x and y - 1 <= j <= y + 1)', '(j == y and x - 1 <= i <= x + 1)']),
            ),
        slip(8, 'x-y-swapped') ? `${L}[i][j]` : `${L}[j][i]`,
      ),
    ],
    evolve2d: () => [
      L,
      nextGrid(() => one('x, y = sqinput2()', 'click = sqinput2()\nx = click[0]\ny = click[1]', '[x, y] = sqinput2()')),
    ],
    runGenerations2d: () => game('runGenerations2d', 'allOnes2d', `evolve2d(${L})`),
    randBL2d: () =>
      one(
        ['N', built('randBL(N)', 'j', 'N')],
        ['N', built(`[${coin()} for i in range(N)]`, 'j', 'N')],
        ['W, H', built('randBL(W)', 'j', 'H')],
      ),
    autoplay: () =>
      one<() => [string, string]>(
        () => [
          L,
          lines(
            maybe(60, `N = len(${L})`),
            `x = ${anyIndex(`len(${L})`)}`,
            maybe(25, print('"The computer picks " + str(x)')),
            built(`setNewElement(${L}, i, x)`, 'i', `len(${L})`),
          ),
        ],
        () => {
          const [parameters, body] = game(
            'autoplay',
            'allOnes',
            `[setNewElement(${L}, i, x) for i in range(len(${L}))]`,
          );
          return [parameters, body.replace(/^( *).*\[setNewElement/m, `$1x = ${anyIndex(`len(${L})`)}\n$&`)];
        },
      )(),
    autoplay2d: () => [
      L,
      nextGrid((width, height) =>
        one(`x = ${anyIndex(width)}\ny = ${anyIndex(height)}`, `x, y = ${anyIndex(width)}, ${anyIndex(height)}`),
      ),
    ],
  };

  return (name) => {
    mistake = undefined;
    const [parameters, body] = writers[name]();
    const words = wordsAbout(name, random);
    const about = { docstring: `"""${words}"""`, comment: `# ${words}`, none: undefined }[commenting];
    return { name, parameters, body, about, mistake };
  };
}
