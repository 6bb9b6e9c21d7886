import { describe, expect, test } from 'vitest';
import { type Board, cellAt, isWon } from '../../../shared/board/board';
import { parseBoardCode } from '../../../shared/board/board-code';
import { pressed, type Puzzle } from '../../../shared/board/puzzle';
import {
  type BoardTask,
  LINES_FOR_CALLS,
  MOST_VERSIONS,
  type TracingTask,
  WORKSHEET_PARTS,
  type WorksheetOrder,
} from '../../../shared/lesson/worksheet';
import { makeSheets } from './sheets';
import { realPython } from '../testing/real-python';
import { DEFAULT_LESSON } from '../testing/default-lesson';

/** The sizes of all the sets of presses that win, by trying every set. */
function winningSizes(board: Puzzle) {
  const cells = Array.from(board.lights, (_, index) => cellAt(board, index));
  const bitsOf = ({ lights }: Board) => parseInt(lights.join(''), 2);
  let states = [{ bits: bitsOf(board), size: 0 }];
  for (const cell of cells) {
    const flips = bitsOf(board) ^ bitsOf(pressed(board, [cell]));
    states = states.concat(states.map(({ bits, size }) => ({ bits: bits ^ flips, size: size + 1 })));
  }
  return states.filter(({ bits }) => bits === 2 ** cells.length - 1).map(({ size }) => size);
}

type Order = Omit<WorksheetOrder, 'kind'>;
const boardSheets = (order: Order) =>
  makeSheets(DEFAULT_LESSON, { ...order, kind: 'boards' }).map(({ tasks }) => ({ tasks: tasks as BoardTask[] }));
const tracingSheets = (order: Order) =>
  makeSheets(DEFAULT_LESSON, { ...order, kind: 'tracing' }).map(({ tasks }) => tasks as TracingTask[]);

const listIn = (answer: string) => JSON.parse(answer.split('`')[1]).flat();

describe.each(WORKSHEET_PARTS)('the worksheets of Part %i', (part) => {
  const order = { part, versions: MOST_VERSIONS, set: 7, copy: 'key' } as const;
  const keys = boardSheets(order);

  test('have a key that is right', () => {
    for (const { ask, board, answer, code, ...task } of keys.flatMap(({ tasks }) => tasks)) {
      const marks = task.marks.map(({ cell }) => cell);
      expect(parseBoardCode(code)).toEqual(board);
      if (ask.startsWith('You press')) expect(listIn(answer)).toEqual([...pressed(board, marks).lights]);
      else if (ask.startsWith('Write')) expect(listIn(answer)).toEqual([...board.lights]);
      else if (ask.startsWith('Circle `L')) expect(ask).toContain(answer.replace(/`\((\d), (\d)\)`/, 'L[$2][$1]'));
      else if (answer.startsWith('No')) expect(winningSizes(board)).toEqual([]);
      else {
        expect(isWon(pressed(board, marks))).toBe(true);
        if (answer.startsWith('Yes')) expect(winningSizes(board)).toHaveLength(2);
        else expect(`Circle the ${winningSizes(board)} lights`).toBe(ask.split(' to ')[0]);
      }
    }
  });

  test('have the boards of their key and none of its answers, however many versions are printed', () => {
    const bare = keys.slice(0, 3).map(({ tasks }) => tasks.map((task) => ({ ...task, marks: [], answer: '' })));
    expect(boardSheets({ ...order, versions: 3, copy: 'worksheet' }).map(({ tasks }) => tasks)).toEqual(bare);
  });

  test('differ from version to version, in every set', () => {
    for (let set = 1; set <= 10; set++) {
      const places = boardSheets({ ...order, set }).flatMap(({ tasks }) => tasks.map(({ code }, at) => at + code));
      expect(new Set(places).size).toBe(places.length);
    }
  });
});

test('a set keeps its boards, so that a lost key can be printed again', () => {
  const firstCodes = WORKSHEET_PARTS.map(
    (part) => boardSheets({ part, versions: 2, set: 1, copy: 'key' })[1].tasks[5].code,
  );
  expect(firstCodes.join(' ')).toMatchInlineSnapshot(`"0H4-DJK 0HF-JW6 2Y39-35F 0N0R-1AJ"`);
});

const python = await realPython();

/** The program, with its function wrapped so as to print each call afterwards, in the order in which they started. */
function logged(program: readonly string[]) {
  const [name, gap] = [program[0].match(/def (\w+)/)![1], program.indexOf('')];
  return [
    ...program.slice(0, gap),
    `log, plain = [], ${name}`,
    `def ${name}(*args):`,
    `    line = ['${name}(%s)' % ', '.join('L' if a is globals().get('L') else repr(a) for a in args)]`,
    '    log.append(line)',
    '    line.append(plain(*args))',
    '    return line[1]',
    ...program.slice(gap),
    'for call, result in log: print(call, "returns", result)',
  ];
}

describe.each(WORKSHEET_PARTS)('the tracing sheets of Part %i', (part) => {
  const order = { part, versions: MOST_VERSIONS, set: 1, copy: 'key' } as const;

  test('have the calls and the output of real Python, and a line for each call', async () => {
    const tasks = [1, 2, 3].flatMap((set) => tracingSheets({ ...order, set }).flat());
    expect(tasks).toHaveLength(3 * MOST_VERSIONS * 3);
    const expected = tasks.flatMap(({ calls, prints }) => [
      prints,
      ...calls.map(({ call, returns }) => `${call} returns ${returns}`),
    ]);
    expect(await python(tasks.flatMap(({ program }) => logged(program)))).toBe(expected.join('\n'));
    expect(Math.max(...tasks.map(({ calls }) => calls.length))).toBeLessThanOrEqual(LINES_FOR_CALLS);
  });

  test('differ from version to version, and give only the first call away', () => {
    const keys = tracingSheets(order);
    expect(new Set(keys.flat().map(({ program }) => String(program))).size).toBe(keys.flat().length);
    expect(tracingSheets({ ...order, versions: 3, copy: 'worksheet' }).flat()).toEqual(
      keys
        .slice(0, 3)
        .flat()
        .map(({ program, calls }) => ({ program, calls: [{ call: calls[0].call, returns: '' }], prints: '' })),
    );
  });
});
