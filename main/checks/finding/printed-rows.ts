// Reads rows of lights out of a line of printed text.
import type { Rows } from '../running/values';

/** Gives the rows of this width that a line holds. */
export type Notation = (line: string, width: number) => Rows;

const LIGHT = String.raw`(?:-?\d{1,6}(?:\.0)?|True|False)`;
const LIST = new RegExp(String.raw`\[ *${LIGHT}(?:[, ]+${LIGHT})*[, ]*\]`, 'g');
const LIGHTS = new RegExp(LIGHT, 'g');
const PICTURE_LIGHTS: Record<string, number> = { on: 1, off: 0, '#': 1, '*': 1, x: 1, '.': 0, '-': 0, _: 0, o: 0 };

const numbersIn = (list: string): number[] =>
  (list.match(LIGHTS) ?? []).map((word) => (word === 'True' ? 1 : Number(word) || 0));

function pictureIn(line: string): Rows {
  const lights = line
    .slice(line.lastIndexOf(':') + 1)
    .toLowerCase()
    .replace(/[\s|,[\]']/g, '');
  if (!/^(on|off|[01#*x.\-_o])+$/.test(lights)) return [];
  return [Array.from(lights.matchAll(/on|off|./g), ([mark]) => PICTURE_LIGHTS[mark] ?? Number(mark))];
}

/** The lights' own numbers, which the mutate lab suggests printing above each row. */
const isNumbering = (row: number[]): boolean =>
  row.length > 2 && (row[0] === 0 || row[0] === 1) && row.every((number, place) => number === row[0] + place);

/** Lists, or else a line that has only digits or the usual marks, after any label. */
export const USUAL_NOTATION: Notation = (line, width) =>
  (line.match(LIST)?.map(numbersIn) ?? pictureIn(line)).filter((row) => row.length === width && !isNumbering(row));

/** For a game that prints its board as a list, where a line of dashes is no board. */
export const LIST_NOTATION: Notation = (line, width) => (line.search(LIST) < 0 ? [] : USUAL_NOTATION(line, width));

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A number beside a row can pass for one more light, so a row is taken from one `side` of what is found. */
function notationOf(off: string, between: string, on: string, side: 'start' | 'end'): Notation {
  const light = (on.length > off.length ? [on, off] : [off, on]).map(escaped).join('|');
  const runs = new RegExp(`(?:${light})(?:${escaped(between)}(?:${light}))*`, 'gu');
  const lights = new RegExp(`(${light})(?:${escaped(between)}|$)`, 'guy');
  return (line, width) =>
    (line.match(runs) ?? [])
      .map((run) => Array.from(run.matchAll(lights), ([, symbol]) => Number(symbol === on)))
      .filter((row) => row.length >= width)
      .map((row) => (side === 'start' ? row.slice(0, width) : row.slice(-width)));
}

const LONGEST_SYMBOL = 12;
const MOST_LINES_TRIED = 30;
/** Each is tried on all that a call printed. */
const MOST_NOTATIONS = 4;

/** The notations in which one of these lines is this row, which must start with 0 and 1: any two symbols will do. */
export function notationsOf(row: number[], lines: string[]): Notation[] {
  const rest = row.slice(2).map((light) => `\\2\\${light === 1 ? 3 : 1}`);
  const symbol = `(.{1,${LONGEST_SYMBOL}}?)`;
  const pattern = new RegExp(`${symbol}(.{0,${LONGEST_SYMBOL}}?)(?!\\1\\2)${symbol}${rest.join('')}`, 'u');
  const found = [...new Set(lines)].slice(0, MOST_LINES_TRIED).map((line) => pattern.exec(line.slice(0, 300)));
  const distinct = new Map(found.filter((match) => match !== null).map((match) => [match[0], match]));
  return [...distinct.values()]
    .slice(0, MOST_NOTATIONS)
    .flatMap(([, off, between, on]) => (['start', 'end'] as const).map((side) => notationOf(off, between, on, side)));
}
