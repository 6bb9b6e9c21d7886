import { folded } from './fold';

/** Stands for a name while names are hidden. */
export const BLANK = '•••';
/** Comments and docstrings, where students sign their work. Other strings are matched only to be passed over. */
const PROSE = /#.*|"""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*'/g;
const SIGNATURE =
  /\b(names?|authors?|students?|partners?|e-?mail|user ?(name|id)?|login|net ?id|id|by)([ \t]*:)[^\r\n"']*/gi;

/**
 * The source with its student's name blanked from comments and docstrings, and every line where it was. Canvas runs
 * a name together as `doejane`, so a word that starts or ends it counts. A nickname can still get through.
 */
export function withoutName(source: string, name: string): string {
  const parts = folded(name).match(/[\p{L}\p{N}]+/gu) ?? [];
  const isName = (word: string): boolean =>
    parts.some((part) => part === word || (word.length >= 2 && (part.startsWith(word) || part.endsWith(word))));
  return source.replace(PROSE, (prose) => {
    if (!/^(#|"""|''')/.test(prose)) return prose;
    return prose
      .replace(SIGNATURE, `$1$3 ${BLANK}`)
      .replace(/[\p{L}\p{M}\p{N}]+/gu, (word) => (isName(folded(word)) ? BLANK : word));
  });
}

/** Whether a text may have had a name taken out, so that to save it would lose the name. */
export const isMasked = (text: string): boolean => text.includes(BLANK) || /\bStudent \d/.test(text);
