import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | undefined;

/** Where Excel splits at semicolons, a cell's text can begin a cell again after one, or after a tab or line end. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One line, in which no text can become a formula: a spreadsheet takes what follows an apostrophe as text. */
export function csvLine(cells: readonly CsvCell[]): string {
  const inert = cells.map((cell) => (typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell));
  return stringify([inert], { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}
