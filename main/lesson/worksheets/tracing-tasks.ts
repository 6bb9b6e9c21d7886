// Small programs to run by hand. None of them solves an exercise, and their names suit any form of the lab. Each must
// come in at least as many forms as there are versions.
import { listText } from '../../../shared/lesson/spots';
import type { TracingTask, WorksheetOrder } from '../../../shared/lesson/worksheet';
import type { Random } from '../../engine/random';
import { until } from './until';

/** `undefined` is Python's `None`. */
type Value = number | undefined | readonly Value[];
/** A call's arguments, and what it returns. A string is an argument that goes by its name. */
type Call = [args: (Value | string)[], returns: Value];
type TaskMaker = (random: Random) => TracingTask;

const PLANS: Record<WorksheetOrder['part'], TaskMaker[]> = {
  1: [addLeft, eitherSide, total],
  2: [tosses, bits, streak],
  3: [roomNumbers, shiftRows, turnGrid],
  4: [playMoves, hops, lostReturn],
};

/** The ways to draw each task of one version. */
export function tracingTasks(part: WorksheetOrder['part'], random: Random): (() => TracingTask)[] {
  return PLANS[part].map((make) => () => make(random));
}

const range = (length: number): number[] => [...Array(length).keys()];
const lights = (length: number, random: Random): number[] => range(length).map(() => random.below(2));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** All different, so that reading the wrong element gives a wrong answer. */
function digits(length: number, random: Random): number[] {
  const left = range(9).map((index) => index + 1);
  return range(length).flatMap(() => left.splice(random.below(left.length), 1));
}

function python(value: Value | string): string {
  return typeof value === 'object' ? listText(value.map(python)) : String(value ?? 'None');
}

function task(name: string, program: string[], calls: Call[], printed: Value): TracingTask {
  return {
    program,
    calls: calls.map(([args, value]) => ({ call: `${name}(${args.map(python).join(', ')})`, returns: python(value) })),
    prints: python(printed),
  };
}

/** Light 0 reads `L[-1]`. */
function addLeft(random: Random): TracingTask {
  const L = digits(4, random);
  const next = L.map((value, i) => L[(i + L.length - 1) % L.length] + value);
  const program = [
    'def rule(L, i):',
    '    return L[i - 1] + L[i]',
    '',
    `L = ${python(L)}`,
    'print([rule(L, i)',
    '       for i in range(len(L))])',
  ];
  return task(
    'rule',
    program,
    next.map((value, i) => [['L', i], value]),
    next,
  );
}

/** `x` stays while `i` moves. */
function eitherSide(random: Random): TracingTask {
  const [L, x] = [digits(5, random), 2 + random.below(2)];
  const next = L.map((value, i) => (i < x ? L[x] : value + i));
  const program = [
    'def rule(L, i, x):',
    '    if i < x:',
    '        return L[x]',
    '    return L[i] + i',
    '',
    `L = ${python(L)}`,
    `print([rule(L, i, ${x})`,
    '       for i in range(len(L))])',
  ];
  return task(
    'rule',
    program,
    next.map((value, i) => [['L', i, x], value]),
    next,
  );
}

function total(random: Random): TracingTask {
  const L = digits(3, random);
  const program = [
    'def total(L):',
    '    if L == []:',
    '        return 0',
    '    return L[0] + total(L[1:])',
    '',
    `print(total(${python(L)}))`,
  ];
  return task(
    'total',
    program,
    range(L.length + 1).map((from) => [[L.slice(from)], sum(L.slice(from))]),
    sum(L),
  );
}

/** `*` tosses once, and a comprehension for each light. */
function tosses(random: Random): TracingTask {
  const coins = until(
    () => lights(6, random),
    (coins) => new Set(coins.slice(1, 4)).size > 1,
  );
  const program = [
    'def toss():',
    '    # Takes out the first coin.',
    '    return coins.pop(0)',
    '',
    `coins = ${python(coins)}`,
    'A = [toss()] * 3',
    'B = [toss() for i in range(3)]',
    'print(A + B)',
  ];
  const printed = [coins[0], coins[0], ...coins.slice(0, 4)];
  return task(
    'toss',
    program,
    coins.slice(0, 4).map((coin) => [[], coin]),
    printed,
  );
}

function bits(random: Random): TracingTask {
  const start = 16 + random.below(16);
  const bitsOf = (n: number): number[] => (n === 0 ? [] : [...n.toString(2)].map(Number));
  const program = [
    'def bits(n):',
    '    if n == 0:',
    '        return []',
    '    return bits(n // 2) + [n % 2]',
    '',
    `print(bits(${start}))`,
  ];
  return task(
    'bits',
    program,
    range(6).map((halvings) => [[start >> halvings], bitsOf(start >> halvings)]),
    bitsOf(start),
  );
}

function streak(random: Random): TracingTask {
  const [length, light] = [3 + random.below(2), random.below(2)];
  const L = [...range(length).map(() => light), 1 - light, ...lights(5 - length, random)];
  const program = [
    'def streak(L):',
    '    if len(L) == 1 or L[0] != L[1]:',
    '        return 1',
    '    return 1 + streak(L[1:])',
    '',
    `print(streak(${python(L)}))`,
  ];
  return task(
    'streak',
    program,
    range(length).map((from) => [[L.slice(from)], length - from]),
    length,
  );
}

/** The calls that a nested comprehension makes, with `y` outside. */
function gridCalls(grid: number[][], ...first: string[]): Call[] {
  return grid.flatMap((row, y) => row.map((value, x): Call => [[...first, y, x], value]));
}

function roomNumbers(random: Random): TracingTask {
  const [floor, door] = [10 * (1 + random.below(4)), 2 + random.below(3)];
  const grid = range(2).map((y) => range(3).map((x) => floor * y + door * x));
  const program = [
    'def room(y, x):',
    `    return ${floor} * y + ${door} * x`,
    '',
    'print([[room(y, x) for x in range(3)]',
    '       for y in range(2)])',
  ];
  return task('room', program, gridCalls(grid), grid);
}

function shiftRows(random: Random): TracingTask {
  const values = digits(9, random);
  const L = range(3).map((y) => values.slice(3 * y, 3 * y + 3));
  const next = L.map(([a, b, c]) => [c, a, b]);
  const program = [
    'def row(L, y):',
    '    return [L[y][x - 1]',
    '            for x in range(len(L[y]))]',
    '',
    `L = ${python(L)}`,
    'print([row(L, y)',
    '       for y in range(len(L))])',
  ];
  return task(
    'row',
    program,
    next.map((row, y) => [['L', y], row]),
    next,
  );
}

/** Not square, so that the width and the height cannot be mixed up unnoticed. */
function turnGrid(random: Random): TracingTask {
  const values = digits(6, random);
  const L = [values.slice(0, 3), values.slice(3)];
  const next = range(3).map((y) => L.map((row) => row[y]));
  const program = [
    'def turn(L, y, x):',
    '    return L[x][y]',
    '',
    `L = ${python(L)}`,
    'print([[turn(L, y, x)',
    '        for x in range(len(L))]',
    '       for y in range(len(L[0]))])',
  ];
  return task('turn', program, gridCalls(next, 'L'), next);
}

function playMoves(random: Random): TracingTask {
  const [start, moves] = [lights(3, random), range(3).map(() => random.below(3))];
  const after = (count: number): number[] => moves.slice(0, count).reduce((L, x) => L.with(x, 1 - L[x]), start);
  const program = [
    'def play(L, moves):',
    '    if moves == []:',
    '        return L',
    '    x = moves[0]',
    '    M = L[:x] + [1 - L[x]] + L[x + 1:]',
    '    return play(M, moves[1:])',
    '',
    `print(play(${python(start)}, ${python(moves)}))`,
  ];
  return task(
    'play',
    program,
    range(4).map((count) => [[after(count), moves.slice(count)], after(3)]),
    after(3),
  );
}

/** The ring's length is prime, so every hop comes to 0 in the end. */
function hops(random: Random): TracingTask {
  const [ring, hop, count] = [7, 1 + random.below(6), 3 + random.below(3)];
  const place = (left: number): number => (left * (ring - hop)) % ring;
  const program = [
    'def hops(x):',
    '    if x == 0:',
    '        return 0',
    `    return 1 + hops((x + ${hop}) % ${ring})`,
    '',
    `print(hops(${place(count)}))`,
  ];
  return task(
    'hops',
    program,
    range(count + 1).map((made) => [[place(count - made)], count - made]),
    count,
  );
}

/** Only the innermost call returns anything. */
function lostReturn(random: Random): TracingTask {
  const L = digits(4, random);
  const program = [
    'def last(L):',
    '    if len(L) == 1:',
    '        return L[0]',
    '    last(L[1:])',
    '',
    `print(last(${python(L)}))`,
  ];
  return task(
    'last',
    program,
    L.map((value, from) => [[L.slice(from)], from === L.length - 1 ? value : undefined]),
    undefined,
  );
}
