import type { Random } from '../random';
import { addInto, bitAt, type Bits, onesOf } from './bits';

export interface Pivoted {
  /** Each pattern here holds its own cell, and no other pattern holds that cell. */
  pivots: { cell: number; pattern: Bits }[];
  /** The patterns that hold none of the cells on offer. */
  rest: Bits[];
}

/** Another basis for the same patterns, by Gauss-Jordan elimination on the first of `cells` that will serve. */
export function pivotOn(patterns: readonly Bits[], cells: Iterable<number>): Pivoted {
  const all = patterns.map((pattern) => pattern.slice());
  const rest = [...all];
  const pivots: Pivoted['pivots'] = [];
  for (const cell of cells) {
    if (rest.length === 0) break;
    const index = rest.findIndex((pattern) => bitAt(pattern, cell));
    if (index < 0) continue;
    const [pattern] = rest.splice(index, 1);
    for (const other of all) if (other !== pattern && bitAt(other, cell)) addInto(other, pattern);
    pivots.push({ cell, pattern });
  }
  return { pivots, rest };
}

/** The cells that some pattern holds. */
export function cellsHeldBy(patterns: readonly Bits[]): Int32Array {
  const held = new Int32Array(patterns[0]?.length ?? 0);
  for (const pattern of patterns) for (let word = 0; word < held.length; word++) held[word] |= pattern[word];
  return onesOf(held);
}

/** The items in a random order. It shuffles them in place, and only as far as it is read. */
export function* shuffled(items: Int32Array, random: Random): Generator<number> {
  for (let next = 0; next < items.length; next++) {
    const pick = next + random.below(items.length - next);
    [items[next], items[pick]] = [items[pick], items[next]];
    yield items[next];
  }
}
