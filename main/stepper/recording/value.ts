/** A whole number, a truth value, None, a container, or else Python's text for it: `'2'`, `0.5`, `<function f>`. */
export type Value = number | boolean | null | string | Container;

export const CONTAINER_KINDS = ['list', 'tuple', 'set', 'dict'] as const;

const CHANGES_PER_COPY = 128;

/** Items from `start` on took these values. */
export interface Change {
  time: number;
  length: number;
  start: number;
  items: Value[];
  /** The items were put there, whether or not they differ from the ones before. */
  isStore: boolean;
}

/** One list, tuple, set or dict, through time. Only its first hundred items are known. A dict's are keys and values in turn. */
export class Container {
  readonly changes: Change[] = [];
  /** Of the items, at even intervals, so that a list that is changed in place all through a game is quick to read. */
  private readonly copies: Value[][] = [];

  constructor(readonly kind: (typeof CONTAINER_KINDS)[number]) {}

  lengthAt(time: number): number {
    return this.changes[lastUpTo(this.changes, time)]?.length ?? 0;
  }

  itemsAt(time: number): Value[] {
    const count = lastUpTo(this.changes, time) + 1;
    const { copies } = this;
    const nearest = Math.floor(count / CHANGES_PER_COPY);
    while (copies.length < nearest) copies.push(this.itemsFrom(copies.length, (copies.length + 1) * CHANGES_PER_COPY));
    return this.itemsFrom(nearest, count).slice(0, this.lengthAt(time) * (this.kind === 'dict' ? 2 : 1));
  }

  /** After so many changes, starting from what this many copies lead up to. */
  private itemsFrom(copies: number, count: number): Value[] {
    const items = [...(this.copies[copies - 1] ?? [])];
    for (const { start, items: changed } of this.changes.slice(copies * CHANGES_PER_COPY, count)) {
      for (let index = 0; index < changed.length; index++) items[start + index] = changed[index];
    }
    return items;
  }

  itemAt(index: number, time: number): Value | undefined {
    for (let at = lastUpTo(this.changes, time); at >= 0; at--) {
      const item = itemIn(this.changes[at], index);
      if (item !== undefined) return item;
    }
    return undefined;
  }

  /** Whether it was stored in or altered in a stretch of time. Being made does not count. */
  hasChanged(since: number, time: number): boolean {
    const last = lastUpTo(this.changes, time);
    return last > 0 && this.changes[last].time > since && this.changes[0].time <= since;
  }

  /** The last change that made, stored or altered this item in a stretch of time. */
  lastChangeTo(index: number, since: number, time: number): Change | undefined {
    for (let at = lastUpTo(this.changes, time); at >= 0 && this.changes[at].time > since; at--) {
      const change = this.changes[at];
      const item = itemIn(change, index);
      if (item === undefined) continue;
      const wasThere = index < (this.changes[at - 1]?.length ?? 0) && item === this.itemAt(index, change.time - 1);
      if (change.isStore || !wasThere) return change;
    }
    return undefined;
  }
}

const itemIn = ({ start, items }: Change, index: number): Value | undefined => items[index - start];

/** The place of the last of these, in order of time, that is no later than `time`, or -1. */
export function lastUpTo(timed: readonly { time: number }[], time: number): number {
  let [low, high] = [0, timed.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timed[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export const isSequence = (value: Value | undefined): value is Container =>
  value instanceof Container && (value.kind === 'list' || value.kind === 'tuple');

/** A function, a module or an object, whose text says less than its name does. */
export const isOpaque = (value: Value): boolean => typeof value === 'string' && value.startsWith('<');

/** True and 1.0 are 1, as they are to `show`. */
export function numberOf(value: Value | undefined): number | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  return typeof value === 'string' && /^-?\d/.test(value) && !Number.isNaN(Number(value)) ? Number(value) : undefined;
}

/** Whether Python takes it for true, where that is known. */
export function truthOf(value: Value, time: number): boolean | undefined {
  if (value instanceof Container) return value.lengthAt(time) > 0;
  if (typeof value !== 'string') return Boolean(value);
  if (value.startsWith('<function')) return true;
  return /^['"]/.test(value) ? value !== "''" : numberOf(value) === undefined ? undefined : numberOf(value) !== 0;
}

const BRACKETS = { list: '[]', tuple: '()', set: '{}', dict: '{}' };

/** As Python would print it at that time, but with items left out to keep it to about `room` characters. */
export function textOf(value: Value, time: number, room = 80): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (!(value instanceof Container)) return String(value);
  const { kind } = value;
  const length = value.lengthAt(time);
  if (kind === 'set' && length === 0) return 'set()';
  const items = value.itemsAt(time);
  const texts: string[] = [];
  // Each level has less room than the one around it, so a list that holds itself comes to an end.
  for (let at = 0, left = room - 2; at < items.length && left > 0; at++) {
    // A row is shown whole or not at all.
    if (at > 0 && items[at] instanceof Container && left < texts[texts.length - 1].length) break;
    const key = kind === 'dict' ? `${textOf(items[at++], time, left)}: ` : '';
    texts.push(key + textOf(items[at] ?? null, time, left - key.length));
    left -= texts[texts.length - 1].length + 2;
  }
  if (texts.length < length) texts.push('…');
  const [open, close] = BRACKETS[kind];
  return open + texts.join(', ') + (kind === 'tuple' && length === 1 ? ',' : '') + close;
}
