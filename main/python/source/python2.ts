import { type Edit, logicalLines, outerPlaces, type Span, trimmed } from './mask';

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** The simple statements of a logical line: `if x: print a; print b` has three, counting its heading. */
function statementsIn(mask: string, line: Span): Span[] {
  const cuts = [line.start - 1, ...outerPlaces(mask, line, ':;'), line.end];
  const spans: Span[] = [];
  for (let cut = 1, start = line.start; cut < cuts.length; cut++) {
    const isLambdasColon = mask[cuts[cut]] === ':' && /\blambda\b/.test(mask.slice(cuts[cut - 1] + 1, cuts[cut]));
    if (isLambdasColon) continue;
    spans.push(trimmed(mask, { start, end: cuts[cut] }));
    start = cuts[cut] + 1;
  }
  return spans;
}

/** Whether what follows `print` is a call's brackets, alone or at the start of a condition. */
function isCall(mask: string, { start, end }: Span): boolean {
  if (mask[start] !== '(') return false;
  for (let at = start, depth = 0; at < end; at++) {
    if ('([{'.includes(mask[at])) depth++;
    else if (')]}'.includes(mask[at]) && --depth === 0)
      return /^\s*($|(if|and|or)\b|,\s*print\b)/.test(mask.slice(at + 1, end));
  }
  // Never closed: a slip in either version, and not a sign of Python 2.
  return true;
}

function printEdits(mask: string, statement: Span): Edit[] {
  const keywordEnd = statement.start + 'print'.length;
  const items = trimmed(mask, { start: keywordEnd, end: statement.end });
  if (items.start === items.end) return [insert(keywordEnd, '()')];
  if (isCall(mask, items) || /^(=|\.\D)/.test(mask.slice(items.start, items.start + 2))) return [];
  const trailingComma = mask[items.end - 1] === ',';
  const close = insert(items.end, trailingComma ? " end=' ')" : ')');
  if (!mask.startsWith('>>', items.start)) return [insert(keywordEnd, '('), close];
  const toFile = '(lambda file, *items, **end: print(*items, file=file, **end))(';
  return [
    insert(statement.start, toFile),
    { ...statement, end: keywordEnd, text: '' },
    { start: items.start, end: items.start + 2, text: '' },
    close,
  ];
}

function statementEdits(mask: string, statement: Span): Edit[] {
  const keyword = /^(print|except|raise|exec)(?![\p{L}\p{N}_])/u.exec(mask.slice(statement.start, statement.end))?.[1];
  if (!keyword) return [];
  if (keyword === 'print') return printEdits(mask, statement);
  const rest = trimmed(mask, { start: statement.start + keyword.length, end: statement.end });
  if (keyword === 'exec') {
    return /["\w]/.test(mask[rest.start] ?? '') ? [insert(rest.start, '('), insert(rest.end, ')')] : [];
  }
  const [comma, ...others] = outerPlaces(mask, rest, ',');
  if (comma === undefined || others.length > 0) return [];
  if (keyword === 'raise') return [{ start: comma, end: comma + 1, text: '(' }, insert(rest.end, ')')];
  // Python 3.14 reads `except A, B` as two classes, and classes are named with a capital.
  const namesVariable = /^\s*[a-z_]\w*$/.test(mask.slice(comma + 1, rest.end));
  return namesVariable ? [{ start: comma, end: comma + 1, text: ' as ' }] : [];
}

const SPELLINGS: [RegExp, (found: string) => string][] = [
  [/<>/g, () => '!='],
  [/(?<![\w.])(\d+|0x[\da-f]+)L\b/gi, (found) => found.slice(0, -1)],
  [/(?<![\w.])(?<![\d.]e[+-])0+[1-7][0-7]*(?![\w.])/gi, (found) => `0o${found.slice(1)}`],
  [/\bur(?=")/gi, () => 'r'],
];

function spellingEdits(mask: string): Edit[] {
  const respelled = SPELLINGS.flatMap(([pattern, respell]) =>
    Array.from(mask.matchAll(pattern), ({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
      text: respell(found),
    })),
  );
  const backticks = Array.from(mask.matchAll(/`[^`\n]+`/g)).flatMap(({ 0: found, index }) => [
    { start: index, end: index + 1, text: ' repr(' },
    { start: index + found.length - 1, end: index + found.length, text: ')' },
  ]);
  return [...respelled, ...backticks];
}

/** The edits that turn Python 2's syntax into Python 3's. None touches a string or a comment, or moves a line. */
export function python2Edits(mask: string): Edit[] {
  const statements = logicalLines(mask)
    .filter(({ start, end }) => /print|except|raise|exec/.test(mask.slice(start, end)))
    .flatMap((line) => statementsIn(mask, line));
  return [...statements.flatMap((statement) => statementEdits(mask, statement)), ...spellingEdits(mask)];
}

/** Whether code that both versions can read still shows that it was written for Python 2. */
export function usesPython2Meaning(mask: string): boolean {
  const usesUndefined = (name: string): boolean =>
    new RegExp(`(?<![\\w.])${name} *\\(`).test(mask) && !new RegExp(`def +${name}\\b|\\b${name} *=`).test(mask);
  return ['raw_input', 'xrange'].some(usesUndefined) || mask.includes('.has_key(') || usesRangeAsList(mask);
}

function usesRangeAsList(mask: string): boolean {
  if (/\] *\+ *range\(|(?<![\w.])range\((?:[^()\n]|\([^()\n]{0,80}\)){0,80}\) *[+*]/.test(mask)) return true;
  const names = new Set(Array.from(mask.matchAll(/^[ \t]*(\w+) *= *range\(/gm), (found) => found[1]));
  const changes =
    /\b(\w{1,40})(?:\[[^\]\n]{0,80}\] *=(?!=)|\.(?:append|remove|pop|reverse|sort)\()|\bshuffle\((\w+)\)/g;
  return names.size > 0 && Array.from(mask.matchAll(changes)).some((found) => names.has(found[1] ?? found[2]));
}

/** Whether the code has something that only Python 3 reads. */
export function usesPython3Syntax(mask: string): boolean {
  return (
    /\b(f|fr|rf)"|:=|\) *->|\bnonlocal\b/i.test(mask) ||
    (/\b(end|sep) *= *"/.test(mask) && !/print_function/.test(mask))
  );
}
