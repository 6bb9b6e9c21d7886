// A value as its differences from another, in a form that a person can also write. It knows nothing of courses.
//
// An object gives the fields that differ, with `null` for one that is gone. A list whose items have ids gives the items
// that differ or are new, by id. An item that has moved, or is new, says which it comes `after`, and `null` is the
// start. Anything else is given whole. So whatever the original gains later, the value gains too.
import { isDeepStrictEqual } from 'node:util';
import type { Path, Problem } from '../../../shared/course/draft';

type Fields = Record<string, unknown>;
type Item = Fields & { id: string };

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isItem = (value: unknown): value is Item => isFields(value) && typeof value.id === 'string';
const isItemList = (value: unknown): value is Item[] => Array.isArray(value) && value.length > 0 && value.every(isItem);

const fieldOf = (fields: Fields, name: string): unknown => (Object.hasOwn(fields, name) ? fields[name] : undefined);
const namesIn = (a: Fields, b: Fields): string[] => [...new Set([...Object.keys(a), ...Object.keys(b)])];

/** Nothing, if there are none. An item of the original cannot be taken away. */
export function differences(original: unknown, value: unknown): unknown {
  if (isFields(original) && isFields(value)) {
    const changed = namesIn(original, value)
      .map((name) => [name, differences(fieldOf(original, name), fieldOf(value, name))] as const)
      .filter(([, difference]) => difference !== undefined);
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }
  if (isItemList(original) && isItemList(value)) return itemDifferences(original, value);
  return isDeepStrictEqual(original, value) ? undefined : (value ?? null);
}

function itemDifferences(original: Item[], items: Item[]): Fields[] | undefined {
  const placeOf = (id: string): number => original.findIndex((item) => item.id === id);
  const unmoved = longestRise(items.map(({ id }) => placeOf(id)).filter((place) => place >= 0));
  const changed = items.flatMap((item, index) => {
    const place = placeOf(item.id);
    const fields = differences(original[place] ?? {}, item) as Fields | undefined;
    const move = unmoved.includes(place) ? undefined : { after: items[index - 1]?.id ?? null };
    return fields || move ? { id: item.id, ...move, ...fields } : [];
  });
  return changed.length > 0 ? changed : undefined;
}

/** The most numbers that can be picked out in rising order. */
function longestRise(numbers: number[]): number[] {
  const longest = (runs: number[][]): number[] =>
    runs.reduce((best, run) => (run.length > best.length ? run : best), []);
  const endingAt: number[][] = [];
  for (const number of numbers)
    endingAt.push([...longest(endingAt.filter((run) => run[run.length - 1] < number)), number]);
  return longest(endingAt);
}

/** The value that differs from `original` by `changes`. What cannot be applied is told to `refuse`. */
export function withDifferences(original: unknown, changes: unknown, refuse: (problem: Problem) => never): unknown {
  function applied(original: unknown, changes: unknown, path: Path): unknown {
    if (changes === undefined) return original;
    if (isItemList(original) && Array.isArray(changes)) return appliedToItems(original, changes, path);
    if (!isFields(original) || !isFields(changes)) return changes ?? undefined;
    return Object.fromEntries(
      namesIn(original, changes)
        .map((name) => [name, applied(fieldOf(original, name), fieldOf(changes, name), [...path, name])] as const)
        .filter(([, value]) => value !== undefined),
    );
  }

  function appliedToItems(original: Item[], changes: unknown[], path: Path): Item[] {
    const items = [...original];
    const placeOf = (id: unknown): number => items.findIndex((item) => item.id === id);
    const seen = new Set<string>();
    changes.forEach((change, index) => {
      if (!isItem(change)) return refuse({ path: [...path, index], message: 'must have an "id", in quotes' });
      const { after, ...fields } = change;
      const here = [...path, change.id];
      if (seen.has(change.id)) refuse({ path: here, message: 'is there twice' });
      seen.add(change.id);
      const place = placeOf(change.id);
      const [old] = place < 0 ? [{}] : items.splice(place, 1);
      if (after !== undefined && after !== null && placeOf(after) < 0) {
        refuse({ path: [...here, 'after'], message: 'must be the id of another in the same list' });
      }
      const usualPlace = place < 0 ? items.length : place;
      items.splice(after === undefined ? usualPlace : placeOf(after) + 1, 0, applied(old, fields, here) as Item);
    });
    return items;
  }

  return applied(original, changes, []);
}

/** What is at a place, if anything. */
export function valueAt(value: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return value;
  if (!Array.isArray(value)) return valueAt(isFields(value) ? fieldOf(value, String(key)) : undefined, rest);
  return valueAt(typeof key === 'number' ? value[key] : value.find((item) => isItem(item) && item.id === key), rest);
}

/** Every value inside `value`, and `value` itself, the outer ones first. */
export function* placesIn(value: unknown, path: Path = []): Generator<[Path, unknown]> {
  yield [path, value];
  if (Array.isArray(value)) {
    for (const [index, inner] of value.entries()) yield* placesIn(inner, [...path, isItem(inner) ? inner.id : index]);
  } else if (isFields(value)) {
    for (const [name, inner] of Object.entries(value)) yield* placesIn(inner, [...path, name]);
  }
}
