// Characters that come along with text pasted from a web page, a PDF or a word processor. They look like Python's own,
// or like nothing at all.
import type { Problem } from '../../../shared/python/problem';
import { linesOf, maskOf } from '../source/mask';

/** The first that matches says what a character is, and what was meant. */
const STRAYS: [RegExp, what: string, plain: string][] = [
  [/[“”„″]/, 'a curly quote', '"'],
  [/[‘’‚′´]/, 'a curly quote', "'"],
  [/[\u2010-\u2015\u2212]/, 'a dash from a word processor', '-'],
  [/×/, 'a times sign', '*'],
  [/÷/, 'a division sign', '/'],
  [/≤/, 'a sign from mathematics', '<='],
  [/≥/, 'a sign from mathematics', '>='],
  [/≠/, 'a sign from mathematics', '!='],
  [/[\u00a0\u202f]/, 'a no-break space', ' '],
  [/[\p{Zs}\p{Zl}\p{Zp}]/u, 'an unusual space', ' '],
  [/[\u200b\u2060\ufeff]/, 'a zero-width space', ''],
  [/\u00ad/, 'a soft hyphen', ''],
  [/[\p{Cf}\p{Cc}]/u, 'a control character', ''],
];

/** All but plain ASCII, letters, and what a mask puts in place of strings. */
// eslint-disable-next-line no-control-regex -- those are control characters
const UNUSUAL = /[^ -~\t\n\f\u0001\u0002\p{L}\p{M}\p{N}]+/gu;

function strayOf(character: string): { what: string; plain: string } | undefined {
  const [, what, plain] = STRAYS.find(([pattern]) => pattern.test(character)) ?? [];
  if (what !== undefined && plain !== undefined) return { what, plain };
  const narrow = character.normalize('NFKC');
  return /[\uff01-\uff5e]/.test(character) ? { what: `a full-width ${narrow}`, plain: narrow } : undefined;
}

function messageFor(character: string, what: string, plain: string): string {
  if (plain.trim() !== '') return `${character} is ${what}, which Python cannot read. It needs a plain ${plain} here.`;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const remedy = plain ? 'Python needs a plain space.' : 'Python cannot read it.';
  return `There is an invisible character here: ${what} (U+${code}). ${remedy}`;
}

/** Those outside strings and comments. A run of the same one, as in an indent, is one problem. */
export function strayCharacters(text: string): Problem[] {
  return linesOf(maskOf(text)).flatMap((mask, index) =>
    [...mask.matchAll(UNUSUAL)].flatMap((unusual) =>
      [...unusual[0].matchAll(/(.)\1*/gsu)].flatMap(({ 0: run, 1: character, index: offset }) => {
        const stray = strayOf(character);
        if (!stray) return [];
        const start = unusual.index + offset;
        const message = messageFor(character, stray.what, stray.plain);
        const plain = stray.plain.repeat(run.length / character.length);
        return [{ line: index + 1, start, end: start + run.length, message, plain }];
      }),
    ),
  );
}
