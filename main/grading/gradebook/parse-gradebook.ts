import { parse } from 'csv-parse/sync';
import { InputError, messageOf } from '../../../shared/input-error';
import { splitLines } from '../../../shared/text/lines';
import { readContent } from '../../system/file-kind';
import { ASSIGNMENT_ID, type Column, type Enrolled, type Gradebook } from './gradebook';

const DELIMITERS = [',', ';', '\t', '|'];
/** A title, or Excel's `sep=;`, may stand above the headings. */
const HEADING_SEARCH_LINES = 20;
const ABOUT_THE_STUDENT = /^(student(name)?|lastname|firstname|id|sis\w*id|integrationid|rootaccount|section|notes|)$/;
const TOTAL = /(Current|Final|Override) (Score|Points|Grade|Status)/i;
const TEST_STUDENT = /^(Student, Test|Test Student)$/i;

interface Row {
  line: number;
  cells: string[];
}

const squashed = (heading: string): string => heading.toLowerCase().replace(/[\s_-]/g, '');

/** Reads Canvas's gradebook export, also after a spreadsheet has saved it again. `name` is the file's, for messages. */
export async function parseGradebook(bytes: Uint8Array, name: string): Promise<Gradebook> {
  const { kind, text } = await readContent(bytes);
  if (kind === 'document') throw new InputError(`${name} is a workbook. Give the CSV file that Canvas exported.`);
  const [{ cells: headings }, ...rows] = tableOf(splitLines(text), name);
  const keys = headings.map(squashed);
  const cell = ({ cells }: Row, ...wanted: string[]): string => cells[keys.findIndex((k) => wanted.includes(k))] ?? '';

  const students = new Map<string, Enrolled>();
  for (const row of rows) {
    const names = [cell(row, 'student', 'studentname'), cell(row, 'lastname'), cell(row, 'firstname')];
    const student = names[0] || names.filter(Boolean).join(', ');
    // Points Possible, the posting policy and a teacher's own totals have no id.
    if (['', 'id'].includes(squashed(cell(row, 'id'))) || TEST_STUDENT.test(student)) continue;
    const id = userIdOf(cell(row, 'id'), `${name}, line ${row.line}`);
    students.set(id, { id, name: student, section: cell(row, 'section'), login: cell(row, 'sisloginid') });
  }
  if (students.size === 0) throw new InputError(`${name} lists no students.`);

  const possible = rows.find(({ cells }) => cells.some((text) => squashed(text) === 'pointspossible'));
  return { students: [...students.values()], columns: assignmentsOf(headings, possible?.cells ?? []) };
}

/** The rows from the headings down. The delimiter is whichever one makes headings of a line. */
function tableOf(lines: string[], name: string): Row[] {
  for (const [above, line] of lines.slice(0, HEADING_SEARCH_LINES).entries()) {
    const delimiter = DELIMITERS.find((each) => areHeadings(line.split(each)));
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
          rows.push({ line, cells: cells.map((text) => text.normalize('NFC').replace(/\s+/g, ' ').trim()) });
          return null;
        },
      });
    } catch (error) {
      throw new InputError(`${name} is not a well-formed CSV file. ${messageOf(error)}`);
    }
    if (rows.length > 0) return rows;
  }
  throw new InputError(`${name} is not a Canvas gradebook: it has no heading row with “Student” and “ID”.`);
}

function areHeadings(cells: string[]): boolean {
  const keys = cells.map((cell) => squashed(cell.replaceAll('"', '')));
  return keys.includes('id') && ['student', 'studentname', 'lastname'].some((key) => keys.includes(key));
}

/** Undoes what a spreadsheet does to a number: `1,234`, `1234.00`, `'1234`, `="1234"`. */
function userIdOf(text: string, place: string): string {
  const bare = text
    .normalize('NFKC')
    .replace(/^'|^="|"$/g, '')
    .replace(/[.,]00?$/, '');
  if (/^(\d+|\d{1,3}([., '’]\d{3})+)$/.test(bare)) return bare.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  const cause = /^[\d.,]+e\+?\d+$/i.test(text) ? 'has been rounded by a spreadsheet' : 'is not a Canvas user id';
  throw new InputError(`${place}: the ID “${text}” ${cause}. Export the gradebook from Canvas again.`);
}

function assignmentsOf(headings: string[], possible: string[]): Column[] {
  const columns = headings.flatMap((heading, at) => {
    const points = Number.parseFloat(possible[at]?.normalize('NFKC').replace(',', '.'));
    const isAssignment =
      ASSIGNMENT_ID.test(heading) || !(TOTAL.test(heading) || ABOUT_THE_STUDENT.test(squashed(heading)));
    return isAssignment ? [{ heading, ...(Number.isFinite(points) && { pointsPossible: points }) }] : [];
  });
  // In a true export every assignment has an id, and what has none is a teacher's own column.
  const numbered = columns.filter(({ heading }) => ASSIGNMENT_ID.test(heading));
  return numbered.length > 0 ? numbered : columns;
}
