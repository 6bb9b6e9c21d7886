import { parse } from 'csv-parse/sync';
import { InputError, messageOf } from '../../../shared/input-error';

const DELIMITERS = [',', ';', '\t', '|'];
/** A title, or Excel's `sep=;`, may stand above the headings. */
const HEADING_SEARCH_LINES = 20;

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  delimiter: string;
  headings: string[];
  rows: Row[];
}

/** The first table whose headings pass the test, by whichever delimiter makes them. `name` is the file's, for messages. */
export function findTable(lines: string[], name: string, areHeadings: (cells: string[]) => boolean): Table | undefined {
  for (const [above, line] of lines.slice(0, HEADING_SEARCH_LINES).entries()) {
    const delimiter = DELIMITERS.find((each) => areHeadings(line.replaceAll('"', '').split(each)));
    if (!delimiter) continue;
    const rows: Row[] = [];
    try {
      // The lines above are blanked and not cut, so that messages count lines as an editor does.
      parse('\n'.repeat(above) + lines.slice(above).join('\n'), {
        delimiter,
        trim: true,
        relax_quotes: true,
        relax_column_count: true,
        skip_empty_lines: true,
        on_record: (cells: string[], { lines: line }) => {
          rows.push({ line, cells: cells.map((text) => text.normalize('NFC').trim()) });
          return null;
        },
      });
    } catch (error) {
      throw new InputError(`${name} is not a well-formed CSV file. ${messageOf(error)}`);
    }
    if (rows.length > 0) return { delimiter, headings: rows[0].cells, rows: rows.slice(1) };
  }
  return undefined;
}

export const oneLine = (text = ''): string => text.replace(/\s+/g, ' ');
