import { InputError } from '../../../shared/input-error';
import { splitLines } from '../../../shared/text/lines';
import { decodeTogether } from '../../system/code-pages';
import { readContent } from '../../system/file-kind';
import { ASSIGNMENT_ID, type Column, type Enrolled, type Gradebook } from './gradebook';
import { parseWorksheet } from './parse-worksheet';
import { findTable, oneLine, type Row, type Table } from './table';

const ABOUT_THE_STUDENT = /^(student(name)?|lastname|firstname|id|sis\w*id|integrationid|rootaccount|section|notes|)$/;
const TOTAL = /(Current|Final|Override) (Score|Points|Grade|Status)/i;
const EXCUSED = /^(EX|Excused)$/i;
/** `N/A` is for a student to whom the assignment was not given. */
const NO_GRADE = /^(|-|N\/A|EX|Excused)$/i;
const TEST_STUDENT = /^(Student, Test|Test Student)$/i;

const squashed = (heading: string): string => heading.toLowerCase().replace(/[\s_-]/g, '');

/**
 * Reads Canvas's gradebook or its list of groups, or Moodle's grading worksheet, also after a spreadsheet has saved it
 * again. `name` is the file's, for messages.
 */
export async function parseGradebook(bytes: Uint8Array, name: string): Promise<Gradebook> {
  const { kind, text, encoding } = await readContent(bytes);
  if (kind === 'document')
    throw new InputError(`${name} is a workbook. Give the CSV file that Canvas or Moodle wrote.`);
  // Excel saves in its machine's code page, and Moodle knows a heading only by its exact letters.
  const lines = splitLines(
    encoding === 'windows-1252' ? (await decodeTogether([Buffer.from(bytes)], 'windows'))[0] : text,
  );
  const table = findTable(lines, name, areHeadings);
  const gradebook = table ? fromCanvas(table, name) : parseWorksheet(lines, name);
  if (gradebook) return gradebook;
  throw new InputError(
    `${name} is neither Canvas’s gradebook nor Moodle’s grading worksheet: it has no heading row with “Student” and “ID”, and no rows of participants. Moodle’s worksheet is on the assignment’s Submissions page.`,
  );
}

function fromCanvas({ headings: given, rows }: Table, name: string): Gradebook {
  const headings = given.map((heading) => oneLine(heading));
  const keys = headings.map(squashed);
  const cell = ({ cells }: Row, ...wanted: string[]): string =>
    oneLine(cells[keys.findIndex((k) => wanted.includes(k))]);
  const listsGroups = !keys.includes('id');

  const students = new Map<string, Enrolled>();
  const grades = new Map<string, string[]>();
  for (const row of rows) {
    const names = [
      listsGroups ? cell(row, 'name') : cell(row, 'student', 'studentname'),
      cell(row, 'lastname'),
      cell(row, 'firstname'),
    ];
    const student = names[0] || names.filter(Boolean).join(', ');
    const givenId = cell(row, listsGroups ? 'canvasuserid' : 'id');
    // Points Possible, the posting policy and a teacher's own totals have no id.
    if (['', 'id', 'canvasuserid'].includes(squashed(givenId)) || TEST_STUDENT.test(student)) continue;
    const id = userIdOf(givenId, `${name}, line ${row.line}`);
    const [section, login] = [cell(row, 'section', 'sections'), cell(row, 'sisloginid', 'loginid')];
    const group = listsGroups && cell(row, 'groupname');
    const cells = headings.map((_, at) => oneLine(row.cells[at]).normalize('NFKC'));
    const excusedFrom = headings.filter((heading, at) => isAssignment(heading) && EXCUSED.test(cells[at]));
    grades.set(id, cells);
    students.set(id, {
      ...{ id, name: student, section, login },
      ...(group && { group }),
      ...(!listsGroups && excusedFrom.length > 0 && { excusedFrom }),
    });
  }
  if (students.size === 0) throw new InputError(`${name} lists no students.`);
  if (listsGroups) return { students: [...students.values()], columns: [] };

  const possible = rows.find(({ cells }) => cells.some((text) => squashed(text) === 'pointspossible'));
  return {
    students: [...students.values()],
    columns: assignmentsOf(headings, possible?.cells ?? [], [...grades.values()]),
  };
}

function areHeadings(cells: string[]): boolean {
  const keys = cells.map(squashed);
  if (['name', 'canvasuserid', 'groupname'].every((key) => keys.includes(key))) return true;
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

const isAssignment = (heading: string): boolean =>
  ASSIGNMENT_ID.test(heading) || !(TOTAL.test(heading) || ABOUT_THE_STUDENT.test(squashed(heading)));

function assignmentsOf(headings: string[], possible: string[], grades: string[][]): Column[] {
  const columns = headings.flatMap((heading, at) => {
    const points = Number.parseFloat(possible[at]?.normalize('NFKC').replace(',', '.'));
    const graded = grades.filter((cells) => !NO_GRADE.test(cells[at])).length;
    const column = {
      heading,
      ...(Number.isFinite(points) && { pointsPossible: points }),
      ...(graded > 0 && { graded }),
    };
    return isAssignment(heading) ? [column] : [];
  });
  // In a true export every assignment has an id, and what has none is a teacher's own column.
  const numbered = columns.filter(({ heading }) => ASSIGNMENT_ID.test(heading));
  return numbered.length > 0 ? numbered : columns;
}
