// Python's literals, read and compared without Python: what `ast.literal_eval` takes, less complex numbers.

export type Literal =
  | { kind: 'none' }
  /** True and False are 1 and 0, as they are to `==`. */
  | { kind: 'whole'; value: bigint }
  | { kind: 'float'; value: number }
  | { kind: 'text' | 'bytes'; value: string }
  | { kind: 'list' | 'tuple' | 'set'; items: Literal[] }
  | { kind: 'dict'; items: [key: Literal, value: Literal][] };

export type ReadLiteral = { kind: 'literal'; literal: Literal } | { kind: 'unreadable'; reason: string };

const DEEPEST = 50;
/** As `math.isclose` has it, so that 0.1 + 0.2 is 0.3. */
const TOLERANCE = 1e-9;

const SPACE = /(\s|#.*)*/y;
const WORD = /(None|True|False)\b|set\(\s*\)/y;
const WHOLE = /(0x(_?[\da-f])+|0o(_?[0-7])+|0b(_?[01])+|[1-9](_?\d)*|0(_?0)*)(?![\w.])/iy;
const FLOAT = /((\d(_?\d)*)?\.\d(_?\d)*|\d(_?\d)*\.|\d(_?\d)*(?=e))(e[+-]?\d+)?(?![\w.])/iy;
const QUOTED = /(rb|br|[rbu]?)('''|"""|'|")((?:\\[^]|[^\\])*?)\2/iy;
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[^])/g;
const ESCAPED = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v', '\n': '' }));

function unescaped(escape: string, code: string): string {
  if (/^[0-7]/.test(code)) return String.fromCodePoint(parseInt(code, 8));
  if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16));
  return ESCAPED.get(code) ?? (`\\'"`.includes(code) ? code : escape);
}

class Unreadable extends Error {}

class Reader {
  private at = 0;

  constructor(private readonly text: string) {}

  whole(): Literal {
    const first = this.value(0);
    // A tuple needs no brackets.
    const literal: Literal = this.take(/,/y)
      ? { kind: 'tuple', items: [first, ...this.until(/$/y, () => this.value(1))] }
      : first;
    return this.take(/$/y) ? literal : this.refuse();
  }

  private value(depth: number): Literal {
    if (depth > DEEPEST) throw new Unreadable(`it is nested more than ${DEEPEST} deep`);
    const item = (): Literal => this.value(depth + 1);
    if (this.take(/\[/y)) return { kind: 'list', items: this.until(/\]/y, item) };
    if (this.take(/\(\s*\)/y)) return { kind: 'tuple', items: [] };
    if (this.take(/\(/y)) {
      const first = item();
      return this.take(/\)/y) ? first : { kind: 'tuple', items: this.after(first, /\)/y, item) };
    }
    if (this.take(/\{\s*\}/y)) return { kind: 'dict', items: [] };
    if (this.take(/\{/y)) {
      const first = item();
      if (!this.take(/:/y)) return { kind: 'set', items: this.after(first, /\}/y, item) };
      const entry = (): [Literal, Literal] => [item(), this.take(/:/y) ? item() : this.refuse()];
      return { kind: 'dict', items: this.after([first, item()], /\}/y, entry) };
    }
    return this.word() ?? this.quoted() ?? this.number();
  }

  private word(): Literal | undefined {
    const word = this.take(WORD)?.[0];
    if (word === 'True' || word === 'False') return { kind: 'whole', value: word === 'True' ? 1n : 0n };
    if (word === 'None') return { kind: 'none' };
    return word === undefined ? undefined : { kind: 'set', items: [] };
  }

  private quoted(): Literal | undefined {
    const found = this.take(QUOTED);
    if (!found) return undefined;
    const [, prefix, , body] = found;
    const value = /r/i.test(prefix) ? body : body.replace(ESCAPE, unescaped);
    return { kind: /b/i.test(prefix) ? 'bytes' : 'text', value };
  }

  private number(): Literal {
    const isNegative = this.take(/[+-]/y)?.[0] === '-';
    const whole = this.take(WHOLE)?.[0].replaceAll('_', '');
    if (whole) return { kind: 'whole', value: isNegative ? -BigInt(whole) : BigInt(whole) };
    const float = this.take(FLOAT)?.[0].replaceAll('_', '') ?? this.refuse();
    return { kind: 'float', value: isNegative ? -Number(float) : Number(float) };
  }

  /** Items up to the closing bracket, which may have a comma before it. */
  private until<Item>(closing: RegExp, item: () => Item): Item[] {
    return this.take(closing) ? [] : this.after(item(), closing, item);
  }

  private after<Item>(first: Item, closing: RegExp, item: () => Item): Item[] {
    const items = [first];
    while (!this.take(closing)) {
      if (!this.take(/,/y)) this.refuse();
      if (this.take(closing)) break;
      items.push(item());
    }
    return items;
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    SPACE.lastIndex = this.at;
    pattern.lastIndex = this.at += SPACE.exec(this.text)?.[0].length ?? 0;
    const found = pattern.exec(this.text) ?? undefined;
    this.at += found?.[0].length ?? 0;
    return found;
  }

  private refuse(): never {
    if (this.at >= this.text.length) throw new Unreadable(this.text.trim() ? 'it ends too soon' : 'it is empty');
    throw new Unreadable(`it cannot be read from “${this.text.slice(this.at, this.at + 20)}” on`);
  }
}

export function readLiteral(text: string): ReadLiteral {
  try {
    return { kind: 'literal', literal: new Reader(text).whole() };
  } catch (error) {
    if (error instanceof Unreadable) return { kind: 'unreadable', reason: error.message };
    throw error;
  }
}

const isNumber = (literal: Literal): literal is Extract<Literal, { kind: 'whole' | 'float' }> =>
  literal.kind === 'whole' || literal.kind === 'float';

function isClose(a: number, b: number): boolean {
  return a === b || (Number.isFinite(a - b) && Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), Math.abs(b)));
}

function sameMembers<Item>(a: Item[], b: Item[], same: (a: Item, b: Item) => boolean): boolean {
  const covers = (all: Item[], some: Item[]): boolean => some.every((item) => all.some((other) => same(item, other)));
  return covers(a, b) && covers(b, a);
}

/** Python's `==`, except that floats need only be close. */
export function sameLiteral(a: Literal, b: Literal): boolean {
  if (a.kind === 'whole' && b.kind === 'whole') return a.value === b.value;
  if (isNumber(a) && isNumber(b)) return isClose(Number(a.value), Number(b.value));
  if (a.kind === 'dict' && b.kind === 'dict') {
    return sameMembers(a.items, b.items, (x, y) => sameLiteral(x[0], y[0]) && sameLiteral(x[1], y[1]));
  }
  if (a.kind !== b.kind || a.kind === 'dict' || b.kind === 'dict') return false;
  if ('value' in a && 'value' in b) return a.value === b.value;
  if (!('items' in a && 'items' in b)) return true;
  if (a.kind === 'set') return sameMembers(a.items, b.items, sameLiteral);
  return a.items.length === b.items.length && a.items.every((item, at) => sameLiteral(item, b.items[at]));
}
