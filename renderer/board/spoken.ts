import { type Board, type Cell, cellAt, litCells, type Size } from '../../shared/board/board';
import type { Mark } from '../../shared/board/mark';
import { counted } from '../../shared/text/plural';
import { spokenMark } from './marks';

/** Nobody can keep more lights than this in mind, so more are only counted. */
const MOST_NAMED = 15;

/** `Map.groupBy`, which Node 20 lacks. */
function groupsOf<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}

function named({ height }: Size, cells: readonly Cell[], noun: string): string {
  if (cells.length > MOST_NAMED) return counted(cells.length, noun);
  if (height === 1) return `${cells.length === 1 ? noun : `${noun}s`} ${cells.map(({ x }) => x).join(', ')}`;
  return [...groupsOf(cells, ({ y }) => y)]
    .sort(([a], [b]) => a - b)
    .map(([y, row]) => `row ${y}, ${row.length === 1 ? 'column' : 'columns'} ${row.map(({ x }) => x).join(', ')}`)
    .join('; ');
}

/** Which lights are on. */
export function spokenLights(board: Board, noun = 'light'): string {
  const lit = litCells(board);
  if (lit.length === 0) return 'All off.';
  return lit.length === board.lights.length ? 'All on.' : `On: ${named(board, lit, noun)}.`;
}

/** Which lights have each kind of mark. */
export function spokenMarks(size: Size, marks: readonly Mark[], noun = 'light'): string {
  const groups = [...groupsOf(marks, spokenMark)].filter(([words]) => words !== '').slice(0, MOST_NAMED);
  const cellsOf = (group: Mark[]): Cell[] => group.map(({ cell }) => cell);
  return groups.map(([words, group]) => `${words}: ${named(size, cellsOf(group), noun)}.`).join(' ');
}

/** Which lights a move flipped. Another size of board is no move. */
export function spokenChange(before: Board, after: Board, noun = 'light'): string {
  if (before.width !== after.width || before.height !== after.height) return '';
  const turned = (light: number, word: string): string[] => {
    const indexes = [...after.lights.keys()].filter((i) => after.lights[i] === light && before.lights[i] !== light);
    const cells = indexes.map((index) => cellAt(after, index));
    return cells.length === 0 ? [] : [`Turned ${word} ${named(after, cells, noun)}.`];
  };
  return [...turned(1, 'on'), ...turned(0, 'off')].join(' ');
}
