import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | undefined;

/** Where Excel splits at semicolons, a cell's text can begin a cell again after one, or after a tab or line end. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Text that cannot become a formula: a spreadsheet takes what follows an apostrophe, or any such `guard`, as text. */
export const inert = (text: string, guard = "'"): string => text.replace(FORMULA_START, guard);

export function csvLine(cells: readonly CsvCell[]): string {
  const safe = cells.map((cell) => (typeof cell === 'string' ? inert(cell) : cell));
  return stringify([safe], { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}
