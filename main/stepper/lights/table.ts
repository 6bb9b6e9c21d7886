import type { Cell } from '../../../shared/board/board';
import type { LightRow, LightTable } from '../../../shared/stepper/view';
import { openCalls, type Recording } from '../recording/recording';
import { isStepKind, outwardsFrom, type Site } from '../recording/site';
import { allCells, type Move, wrongCells } from './boards';
import { branchesTo, testsPassingOver } from './branches';
import { type LightOrigin, originOfLight } from './origin';

const MOST_ROWS = 100;
const MOST_NAMES = 4;
/** Looking for the tests that passed over a light reads the whole move. */
const MOST_LIGHTS_SEARCHED = 36;

export const placeText = ({ x, y }: Cell, isGrid: boolean): string => (isGrid ? `column ${x}, row ${y}` : `light ${x}`);

/** The variables that a site sets or reads, apart from those of any statements under it. */
const namesIn = ({ kind, name, binds, children }: Site): string[] => [
  ...(kind === 'name' ? [name] : kind === 'function' ? [] : binds),
  ...children.filter((child) => !isStepKind(child.kind) || child.name === 'choice').flatMap(namesIn),
];

/** The numbers that the code had in its variables: those of the call that made the value, and then of its callers. */
function numbersAt(
  recording: Recording,
  { step, stored }: Omit<LightOrigin, 'isCopy'>,
  since: number,
): Map<string, string> {
  const made = recording.steps[step];
  const callers = openCalls(made.call)
    .slice(0, Math.min(3, Math.max(0, made.call.depth - recording.steps[stored].call.depth)))
    .flatMap((call) => recording.callerOf(call) ?? []);
  // A helper's parameters all count. In a longer function, a count of moves has no bearing on a light.
  const bearing = new Set([
    ...(callers.length > 0 ? made.call.site.binds : []),
    ...[step, ...branchesTo(recording, { step, stored }, since)].flatMap((each) => namesIn(recording.steps[each].site)),
    ...outwardsFrom(made.site).flatMap(({ kind, binds }) => (kind === 'turn' ? binds : [])),
    ...namesIn(recording.steps[stored].site),
  ]);
  const numbers = new Map<string, string>();
  for (const { name, value } of [made, ...callers].flatMap((moment) => recording.variablesAt(moment))) {
    if (typeof value === 'number' && bearing.has(name) && !numbers.has(name)) numbers.set(name, String(value));
  }
  return numbers;
}

export function tableOf(recording: Recording, move: Move, board: number): LightTable {
  const { lights, before, expected, click } = move;
  const isGrid = (expected ?? lights).length > 1;
  const all = allCells(move);
  const wrong = new Set(wrongCells(move).map(({ x, y }) => `${x} ${y}`));
  const isWrong = ({ x, y }: Cell): boolean => wrong.has(`${x} ${y}`);
  const matters = (cell: Cell): boolean => isWrong(cell) || lights[cell.y]?.[cell.x] !== before?.[cell.y]?.[cell.x];
  const cells = (all.length > MOST_ROWS ? all.filter(matters) : all).slice(0, MOST_ROWS);

  const found = cells.map((cell) => {
    const origin = originOfLight(recording, move, cell);
    const isPassedOver = (!origin || origin.isCopy) && before && all.length <= MOST_LIGHTS_SEARCHED;
    const test = isPassedOver ? testsPassingOver(recording, move, cell).at(-1) : undefined;
    const steps = test === undefined ? origin : { step: test, stored: test };
    return { cell, origin, numbers: steps && numbersAt(recording, steps, move.since) };
  });
  const fullestFirst = found.flatMap(({ numbers }) => numbers ?? []).sort((a, b) => b.size - a.size);
  const names = [...new Set(fullestFirst.flatMap((numbers) => [...numbers.keys()]))].slice(0, MOST_NAMES);
  const rows = found.map(({ cell, origin, numbers }): LightRow => ({
    cell,
    values: names.map((name) => numbers?.get(name) ?? ''),
    before: before?.[cell.y]?.[cell.x]?.toString(),
    gave: String(lights[cell.y]?.[cell.x] ?? 'no light'),
    expected: expected && String(expected[cell.y]?.[cell.x] ?? 'no light'),
    isWrong: isWrong(cell),
    line: origin && recording.code.lineInFile(recording.steps[origin.step].site),
  }));
  const caption = click
    ? `After ${move.isComputers ? 'a press' : 'a click'} on ${placeText(click, isGrid)}`
    : board === 0
      ? 'The first board'
      : 'The next board';
  return { board, caption, note: move.note, isGrid, lights, click, names, rows, leftOut: all.length - rows.length };
}
