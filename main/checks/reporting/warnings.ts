// What a student should know about their file, although it costs nothing and casts no doubt on the score.
import type { Definition } from '../running/protocol';
import { fewOf } from './notes';

const MOST_LINES = 6;
const LIST = new Intl.ListFormat('en-GB');

/** An empty function that is written out further down loses nothing, and an import is not the student's own text. */
export function redefinitions(definitions: readonly Definition[]): string[] {
  const byName = new Map<string, Definition[]>();
  for (const definition of definitions.filter(({ code }) => /^\s*def\b/.test(code))) {
    if (!byName.get(definition.name)?.push(definition)) byName.set(definition.name, [definition]);
  }
  const warnings = [...byName].flatMap(([name, all]) => {
    if (all.slice(0, -1).every(({ stub }) => stub)) return [];
    const lines = all.map(({ line }) => String(line));
    const listed = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), 'more'] : lines;
    return [
      `${name} is defined more than once, on lines ${LIST.format(listed)}. The one on line ${lines.at(-1)} replaces what came before.`,
    ];
  });
  return fewOf(warnings, 'functions are defined more than once.');
}
