// The places in the code that report to the recorder: see main/python/runtime/lights_on/recording/instrument.py.

/** What these work out is a part of a step. */
const PART_KINDS = [
  'name',
  'constant',
  'index',
  /** Its name says whether it has a `lower` bound, or is `stepped`. */
  'slice',
  /** An item that is assigned to. Its value is the index. */
  'target',
  'call',
  /** Its first part is the object. */
  'method',
  /** A list or a tuple that is written out. */
  'list',
  'sum',
  'product',
  'comparison',
  'logic',
  'not',
  /** `a if test else b` */
  'choice',
  'comprehension',
  /** `name := value` */
  'naming',
  'other',
] as const;

const STEP_KINDS = [
  /** A call begins. */
  'function',
  /** Its name is `if`, `while`, `assert`, `choice` or a comprehension's `filter`. */
  'test',
  /** A `for` learns what it will go through, in a statement or a comprehension. */
  'loop',
  'turn',
  'element',
  'assignment',
  /** `+=` and its like. */
  'update',
  /** An expression on a line of its own. */
  'expression',
  'return',
  /** A function ends with no `return`. */
  'end',
  /** What a check's call came to. */
  'result',
  'definition',
  'deletion',
  'catch',
  'statement',
  /** Made for each error, over the site that raised it. */
  'raise',
] as const;

/** `top` stands for a file or an entry as `function` does for a function. A `declaration` is `global` or `nonlocal`. */
export const SITE_KINDS = [...PART_KINDS, ...STEP_KINDS, 'top', 'declaration'] as const;
export type SiteKind = (typeof SITE_KINDS)[number];
export type StepKind = (typeof STEP_KINDS)[number];

const STEPS = new Set<SiteKind>(STEP_KINDS);
export const isStepKind = (kind: SiteKind): kind is StepKind => STEPS.has(kind);

/** A first line and column, and a last. Lines count from 1, and columns are Python's: bytes of UTF-8. */
export type Span = [line: number, column: number, endLine: number, endColumn: number];

export interface Site {
  kind: SiteKind;
  /** A statement's is the test, the turn or the function that it stands under. */
  parent?: Site;
  children: Site[];
  line: number;
  endLine: number;
  /** In the code's text. */
  start: number;
  end: number;
  name: string;
  binds: string[];
  /** Of a function or a top. */
  scope?: Scope;
}

/** The names that a function mentions, each set in the order of its first mention. */
export interface Scope {
  own: Set<string>;
  /** Global variables, and those of a function around it. */
  outer: Set<string>;
}

/** The site itself, and then each one that it stands under. */
export function outwardsFrom(site: Site): Site[] {
  const sites: Site[] = [];
  for (let at: Site | undefined = site; at; at = at.parent) sites.push(at);
  return sites;
}

export const isWithin = (site: Site, outer: Site): boolean => outwardsFrom(site).includes(outer);

/** The comprehension that a loop, a turn or an element belongs to, if it is not a statement's. */
export function comprehensionOf(site: Site): Site | undefined {
  const owner = outwardsFrom(site).find(({ kind }) => kind !== 'loop' && kind !== 'turn' && kind !== 'element');
  return owner?.kind === 'comprehension' ? owner : undefined;
}

/** Whether a step at this site begins one time round a loop. */
export const beginsTurn = ({ kind, name }: Site): boolean => kind === 'turn' || (kind === 'test' && name === 'while');

/** Which of a function's names are its own, by Python's rule: those that it assigns and does not declare. */
export function scopeOf(root: Site): Scope {
  const all: Site[] = [];
  for (const left = [root]; left.length > 0;) {
    const site = left.pop() as Site;
    all.push(site);
    for (const child of site.children.toReversed()) left.push(child);
  }
  const declared = new Set(all.flatMap(({ kind, name }) => (kind === 'declaration' ? name.split(' ') : [])));
  const scope: Scope = { own: new Set(), outer: new Set() };
  for (const site of all) {
    const isOwn = (name: string): boolean =>
      root.kind === 'top' ? comprehensionOf(site) !== undefined : !declared.has(name);
    for (const name of site.kind === 'naming' ? [site.name] : site.binds) {
      scope[isOwn(name) ? 'own' : 'outer'].add(name);
    }
  }
  for (const { kind, name } of all) if (kind === 'name' && !scope.own.has(name)) scope.outer.add(name);
  return scope;
}

/** The text that was run: the file as it was prepared, and after its last line the call or the entry. */
export class Code {
  readonly text: string;
  private readonly lines: string[];
  private readonly starts: number[] = [0];
  readonly fileLines: number;

  constructor(
    file: string,
    readonly entry: string,
  ) {
    this.text = `${file}\n${entry}`;
    this.fileLines = file.split('\n').length;
    this.lines = this.text.split('\n');
    for (const line of this.lines) this.starts.push(this.starts[this.starts.length - 1] + line.length + 1);
  }

  offsetOf(line: number, column: number): number {
    const text = this.lines[line - 1] ?? '';
    const isAscii = Buffer.byteLength(text) === text.length;
    const before = isAscii ? column : Buffer.from(text).toString('utf8', 0, column).length;
    return (this.starts[line - 1] ?? this.text.length) + before;
  }

  /** Its line, unless it is in the call or the entry. */
  lineInFile({ line }: Site): number | undefined {
    return line <= this.fileLines ? line : undefined;
  }

  columnOf({ line, start }: Site): number {
    return start - (this.starts[line - 1] ?? start);
  }

  /** On one line. */
  between(start: number, end: number): string {
    return this.text.slice(start, end).replace(/ *(#[^'"\n]*|\\)?\n\s*/g, ' ');
  }

  textOf({ start, end }: Site): string {
    return this.between(start, end);
  }
}
