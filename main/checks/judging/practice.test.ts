import { expect, test } from 'vitest';
import { DEFAULT_COURSE } from '../../course/default-course';
import { nodeInterpreter } from '../../python/testing/node-interpreter';
import { prepare } from '../../python/source/prepare';
import { StudentProgram } from '../running/student-program';
import { pythonText, returnedBy } from '../running/values';
import { COMPLETE, judged, statusesOf } from '../testing/solutions';

const { starter, exercises } = DEFAULT_COURSE;
const NAMES = ['doubleRule', 'squareRule', 'rightRule', 'leftRule', 'randomRule', 'staircase'];

/** What each of the six functions returns. */
const written = (results: string[]) =>
  results.map((result, i) => `\ndef ${NAMES[i]}(${i === 5 ? 'width, height' : 'L, i'}):\n    ${result}\n`).join('');
const stairs = (light: string, inner = 'x in range(width)', outer = 'y in range(height)') =>
  `return [[${light} for ${inner}] for ${outer}]`;

const RIGHT = written([
  'return 2 * L[i]',
  'return L[i] ** 2',
  'return L[i - 1]',
  'return L[(i + 1) % len(L)]',
  'return choice([0, 1])',
  stairs('1 if x >= y else 0'),
]);

test('right answers pass, and change nothing that is scored', async () => {
  for (const file of [starter, COMPLETE]) {
    const [before, after] = [await judged(file), await judged(file + RIGHT)];
    expect(NAMES.map((name) => [before, after].map(({ unscored }) => unscored[name].status))).toEqual(
      NAMES.map(() => ['missing', 'pass']),
    );
    expect({ ...after, unscored: {} }).toEqual({ ...before, unscored: {} });
  }
});

test('a stub is not an attempt', async () => {
  const { unscored } = await judged(starter + exercises.map(({ stub = '' }) => stub).join('\n'));
  expect(NAMES.map((name) => unscored[name].message)).toEqual(NAMES.map((name) => `${name} has no body yet.`));
});

test.each<[string, RegExp][][]>([
  [
    [
      ['return 2 * i', /\[3, 1, 4\], i\).* should return \[6, 2, 8\], but returned \[0, 2, 4\]\. .*from the index/],
      ['return L[i] ^ 2', /\^ is not a power/],
      ['return L[(i + 1) % len(L)]', /moved left/],
      ['return L[i + 1]', /IndexError.*last index of this list is 2/],
      ['return choice(L)', /\[0, 0, 0, 0\] every time/],
      [stairs('int(x >= y)', 'y in range(height)', 'x in range(width)'), /inner lists are columns/],
    ],
  ],
  [
    [
      ['return [2 * x for x in L]', /one number/],
      ['print(L[i] ** 2)', /\[None, None, None\].*prints where it should return/],
      ['L[i] = L[i - 1]; return L[i]', /changes L itself/],
      ['return L[i] + 1', /It is the index/],
      ['return choice([0, 1, 1, 1])', /gave 1 in 7\d/],
      ['return [int(x >= y) for y in range(height) for x in range(width)]', /one long list/],
    ],
  ],
])('each wrong answer gets words of its own, and costs nothing: %#', async (answers) => {
  const report = await judged(starter + written(answers.map(([result]) => result)));
  expect(NAMES.map((name) => report.unscored[name])).toMatchObject(
    answers.map(([, said]) => ({ status: 'fail', message: expect.stringMatching(said) })),
  );
  expect([statusesOf(report), report.concerns]).toEqual(['--------', []]);
});

test('every example is what a right solution does', async () => {
  const computer = 'evolveComputer, evolveComputer2d = computerTurn, computerTurn2d\n';
  const program = new StudentProgram(prepare(COMPLETE + RIGHT + computer), {
    freshInterpreter: () => nodeInterpreter(),
  });
  await program.load();
  for (const { examples = [], hints = [] } of exercises) {
    expect(Math.min(examples.length, hints.length)).toBeGreaterThanOrEqual(2);
    for (const { call, result } of examples) {
      const numbers = (/^after.*?,/.exec(result)?.[0].match(/\d/g) ?? []).map(Number);
      const clicks = result.includes('column') ? [numbers] : numbers.map((x) => [x, 0]);
      const calls = await program.probe([{ call, clicks: clicks as [number, number][], repeat: 200, muted: true }]);
      const given = new Set(calls.map((made) => `\`${pythonText(returnedBy(made))}\``));
      const promised = result.match(/`.*?`/g)!;
      expect([...given], call).toEqual(expect.arrayContaining(promised));
      expect(given.size > promised.length, call).toBe(result.startsWith('might'));
    }
  }
});
