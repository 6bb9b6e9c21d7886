// The turtle lab's starter ends with a ready-made window: a mouse handler, and finished functions for it to call. Those
// have the same names as the student's own, and overwrite them.
import type { Edit, Span } from './mask';

export interface TurtleWindow {
  /** Blank out the functions that would overwrite the student's. */
  edits: Edit[];
  overwriting: string[];
  /** Its other functions stay, because the student's own may call them. */
  readyMade: string[];
}

interface Block extends Span {
  code: string;
  defines?: string;
}

const IMPORT = /^(import|from) .*\b(csgrid|turtle)\b/;
const HANDLER = /\bon(?:screenclick|click|key|keypress|timer) *\( *(\w+)/g;
/** As the handler has, and the `evolve` that it tells which column was clicked. */
const TWO_PARAMETERS = /^def +\w+ *\( *\w+ *, *\w+ *\)/;

/** The first definition of each of these names, and of all that those call. */
function reachedFrom(names: string[], blocks: Block[]): Block[] {
  const firsts = new Map(blocks.toReversed().map((block) => [block.defines, block]));
  const reached = new Set(names.flatMap((name) => firsts.get(name) ?? []));
  for (const { code } of reached) {
    for (const called of code.match(/\w+/g)?.flatMap((word) => firsts.get(word) ?? []) ?? []) reached.add(called);
  }
  return [...reached];
}

/** `statements` are the file's top-level statements. */
export function turtleWindowIn(text: string, mask: string, statements: Span[]): TurtleWindow | undefined {
  if (!mask.includes('csgrid')) return undefined;
  const blocks = statements.map((span): Block => {
    const code = mask.slice(span.start, span.end);
    return { ...span, code, defines: /^def +(\w+)/.exec(code)?.[1] };
  });
  const imported = blocks.findIndex(({ code }) => IMPORT.test(code));
  const end = blocks.findLastIndex(({ code, defines }) => !defines && code.search(HANDLER) >= 0);
  if (imported < 0 || end < imported) return undefined;

  const handlers = Array.from(mask.matchAll(HANDLER), ([, name]) => name);
  const below = blocks.slice(imported, end);
  // Where the imports have been moved to the top, the student's own functions come between them and the window.
  const hasWorkAbove = blocks.slice(0, imported).some(({ defines }) => defines);
  const opening = below.findIndex(({ code }) => TWO_PARAMETERS.test(code) && /\bshow *\(|\[.* for /.test(code));
  const window = reachedFrom(handlers, hasWorkAbove ? below : below.slice(Math.max(0, opening)));

  const own = new Set(blocks.filter((block) => !window.includes(block)).map(({ defines }) => defines));
  const overwriting = window.filter(({ defines }) => own.has(defines));
  const namesOf = (some: Block[]): string[] => some.flatMap(({ defines }) => defines ?? []);
  return {
    edits: overwriting.map(({ start, end }) => ({ start, end, text: text.slice(start, end).replace(/[^\n]/g, '') })),
    overwriting: namesOf(overwriting),
    readyMade: namesOf(window.filter((block) => !overwriting.includes(block))),
  };
}
