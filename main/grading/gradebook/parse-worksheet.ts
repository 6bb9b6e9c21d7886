// Moodle's grading worksheet. Its headings are in the teacher's language, and a site may reword them, but the order of
// its columns is fixed. So a column is found by its English heading, or else by where it stands and what it holds:
//   Identifier, [Full name, other fields of the profile], Status, [Group], [Marker], Grade, Maximum grade, [Workflow],
//   Grade can be changed, Last modified (submission), [Online text], Last modified (grade), [Feedback comments]
import { InputError } from '../../../shared/input-error';
import type { Enrolled, Gradebook, Participation } from './gradebook';
import { findTable, oneLine, type Row, type Table } from './table';
import { looksLikeDate, readDates } from './worksheet-date';

const FEWEST_COLUMNS = 5;
/** The word for "Participant", and the number that the zip has too. */
const IDENTIFIER = /^\p{L}\D*(\d+)$/u;
const NO_DATE = /^'?[-–—]$/;
const STATUS = /^(statu[st]|estado|stato|estat|stav|stan|tila|durum|статус|состояние|ステータス|状态|狀態|상태)$/i;

/** Nothing if the lines are no worksheet. `name` is the file's, for messages. */
export function parseWorksheet(lines: string[], name: string): Gradebook | undefined {
  const table = findTable(lines, name, (cells) => cells.filter((cell) => /\p{L}/u.test(cell)).length >= FEWEST_COLUMNS);
  if (!table) return undefined;
  const sheet = new Sheet(table, name);
  if (sheet.rows.length === 0 && sheet.headed(/^identifier$/i) === undefined) return undefined;
  if (sheet.rows.length === 0) throw new InputError(`${name} lists no students.`);

  const at = columnsOf(sheet, name);
  if (!at) return undefined;
  const statuses = sheet.column(at.status);
  const times = readDates(sheet.column(at.handedIn));
  const extensions = statuses.map((status) => partsOf(status).slice(1).find(looksLikeDate));
  const extensionTimes = readDates(extensions.map((text) => text ?? ''));
  const students = sheet.rows.map(({ cells }, row): Enrolled => {
    const cell = (column: number | undefined): string => oneLine(column === undefined ? '' : cells[column]);
    const handedIn = NO_DATE.test(cell(at.handedIn)) ? '' : cell(at.handedIn);
    const extension = extensions[row];
    const participation: Participation = {
      ...statusOf(statuses[row], handedIn !== ''),
      ...(handedIn && { handedIn: { text: handedIn, time: times[row] } }),
      ...(extension && { extension: { text: extension, time: extensionTimes[row] } }),
    };
    return {
      id: sheet.idOf(cells),
      name: cell(at.name ?? sheet.identifierAt),
      section: '',
      login: cells.slice(0, at.grade).find((text) => /^\S+@\S+$/.test(text)) ?? '',
      ...(cell(at.group) && { group: cell(at.group) }),
      participation,
    };
  });

  const [maximum] = sheet.column(at.maximum);
  // Moodle reads a decimal point in every language, and a comma only in its own. A spreadsheet may have put it there.
  const isResaved = table.delimiter !== ',' && sheet.headed(/^identifier$/i) !== undefined;
  const worksheet = {
    headings: sheet.headings,
    rows: sheet.rows.map(({ cells }) => cells),
    gradeAt: at.grade,
    gradedAt: at.graded,
    commentAt: at.comment,
    maximum: numberIn(maximum) ?? 0,
    hasDecimalComma: /,\d+$/.test(maximum) && !isResaved,
    isAnonymous: at.name === undefined,
  };
  return { students, columns: [], worksheet };
}

/** A grade as Moodle writes one, with a decimal point or comma and nothing between the thousands. */
export function numberIn(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(/^'/, '');
  return /^\d+([.,٫]\d+)?$/.test(plain) ? Number(plain.replace(/[,٫]/, '.')) : undefined;
}

/** The participants' rows, each as wide as the headings. A teacher's own totals and empty columns are left out. */
class Sheet {
  readonly headings: string[];
  readonly rows: Row[];
  readonly identifierAt: number;

  constructor({ headings, rows }: Table, name: string) {
    const kept = [...headings.keys()].filter((at) => headings[at] !== '');
    this.headings = kept.map((at) => headings[at]);
    this.identifierAt = this.headed(/^identifier$/i) ?? 0;
    const byId = new Map<string, Row>();
    for (const { line, cells: all } of rows) {
      const cells = kept.map((at) => all[at] ?? '');
      const id = this.idOf(cells);
      if (!id) continue;
      const place = `${name}, line ${line}`;
      if (all.slice(headings.length).some(Boolean)) throw new InputError(`${place} has more cells than the headings.`);
      const twin = byId.get(id);
      if (twin && String(twin.cells) !== String(cells)) {
        throw new InputError(`${place}: “${cells[this.identifierAt]}” is on line ${twin.line} too.`);
      }
      byId.set(id, { line, cells });
    }
    this.rows = [...byId.values()];
  }

  idOf(cells: string[]): string {
    return IDENTIFIER.exec(cells[this.identifierAt].normalize('NFKC'))?.[1] ?? '';
  }

  headed(heading: RegExp): number | undefined {
    return this.where((at) => heading.test(oneLine(this.headings[at]))).at(-1);
  }

  where(fits: (at: number) => boolean): number[] {
    return [...this.headings.keys()].filter(fits);
  }

  column(at: number | undefined): string[] {
    return this.rows.map(({ cells }) => (at === undefined ? '' : (cells[at] ?? '')));
  }
}

type Columns = Record<'grade' | 'maximum' | 'graded', number> &
  Partial<Record<'name' | 'status' | 'group' | 'handedIn' | 'comment', number>>;

function columnsOf(sheet: Sheet, name: string): Columns | undefined {
  const isDates = (at: number): boolean => {
    const cells = sheet.column(at);
    return cells.filter((text) => NO_DATE.test(text) || looksLikeDate(text)).length * 2 > cells.length;
  };
  const isMaximum = (at: number): boolean => {
    const [first, ...others] = sheet.column(at).map(numberIn);
    return !!first && others.every((other) => other === first);
  };
  const isGrades = (at: number): boolean => sheet.column(at).every((text) => !text || numberIn(text) !== undefined);
  const [firstDates] = sheet.where((at) => at >= FEWEST_COLUMNS - 1 && isDates(at) && !isDates(at - 1));
  if (firstDates === undefined && sheet.headed(/^identifier$/i) === undefined) return undefined;

  const lastDates = sheet.where(isDates).at(-1) ?? 0;
  const maximum =
    sheet.headed(/^maximum grade$/i) ?? sheet.where((at) => at < lastDates && isMaximum(at) && isGrades(at - 1)).at(-1);
  if (maximum !== undefined && !isMaximum(maximum)) {
    const cells = sheet.column(maximum);
    const odd = cells.findIndex((text) => !numberIn(text) || numberIn(text) !== numberIn(cells[0]));
    throw new InputError(
      `${name}, line ${sheet.rows[odd].line}: the maximum grade “${cells[odd]}” is not one number for everybody. Download the grading worksheet again.`,
    );
  }
  if (maximum === undefined) {
    throw new InputError(
      `${name} has no column with one maximum grade for everybody. If the assignment is graded on a scale, change it to points in Moodle. Then download the grading worksheet again.`,
    );
  }
  const grade = sheet.headed(/^grade$/i) ?? maximum - 1;
  const dates = sheet.where((at) => at > maximum && isDates(at));
  const graded = sheet.headed(/^last modified \(grade\)$/i) ?? dates.at(-1);
  if (graded === undefined) {
    throw new InputError(
      `${name} has no column “Last modified (grade)”, without which Moodle refuses it. Download the grading worksheet again.`,
    );
  }
  const handedIn =
    sheet.headed(/^last modified \(submission\)$/i) ??
    (maximum < graded ? timeBefore(sheet, maximum, graded) : undefined);
  const status = sheet.headed(STATUS) ?? likelyStatus(sheet, grade, handedIn);
  const isEnglish = sheet.headed(/^last modified \(grade\)$/i) !== undefined;
  const within = (at: number, end: number): number | undefined => (at < end ? at : undefined);
  return {
    grade,
    maximum,
    graded,
    handedIn,
    status,
    name:
      sheet.headed(/^full name$/i) ??
      (sheet.headings[1] === sheet.headings[0] ? undefined : within(1, status ?? grade - 1)),
    // This is the marker where there are no groups, and then no submission goes by its name.
    group: sheet.headed(/^group$/i) ?? (isEnglish || status === undefined ? undefined : within(status + 1, grade)),
    comment:
      sheet.headed(/^feedback comments$/i) ?? (isEnglish ? undefined : within(graded + 1, sheet.headings.length)),
  };
}

/** The first column with a number or a dash in every row. Its dates need not be readable, so that they can be flagged. */
function timeBefore(sheet: Sheet, maximum: number, graded: number): number | undefined {
  const isTimes = (at: number): boolean => sheet.column(at).every((text) => NO_DATE.test(text) || /\p{Nd}/u.test(text));
  return sheet.where((at) => at > maximum + 1 && at < graded && isTimes(at)).at(0);
}

/** Moodle joins what it has to say: "Submitted for grading - 2 hours late - Graded". */
const partsOf = (status: string): string[] => oneLine(status).split(/ [-–—] /);

/** Of the three columns before the grade, the one that says the fewest things, and others to those who handed nothing in. */
function likelyStatus(sheet: Sheet, grade: number, handedIn: number | undefined): number | undefined {
  const isAbsent = sheet.column(handedIn).map((text) => NO_DATE.test(text));
  const wordsIn = (at: number): string[] => sheet.column(at).map((text) => partsOf(text)[0]);
  const fits = (at: number): boolean => {
    const words = wordsIn(at);
    const ofAbsent = new Set(words.filter((_, row) => isAbsent[row]));
    return words.every((word, row) => /^[^\d@]+$/.test(word) && ofAbsent.has(word) === isAbsent[row]);
  };
  const candidates = sheet.where((at) => at > 0 && at < grade && at >= grade - 3 && fits(at));
  return candidates.reverse().sort((a, b) => new Set(wordsIn(a)).size - new Set(wordsIn(b)).size)[0];
}

/** In every language, only the word of lateness has a number without being a date, and only a draft's has brackets. */
function statusOf(status: string, isHandedIn: boolean): Pick<Participation, 'lateBy' | 'draft'> {
  const [state, ...more] = partsOf(status);
  const lateBy = more.find((part) => /\p{Nd}/u.test(part) && !looksLikeDate(part));
  return isHandedIn ? { ...(lateBy && { lateBy }), ...(/[)）]$/.test(state) && { draft: state }) } : {};
}
