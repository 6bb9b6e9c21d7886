import { stringify } from 'csv-stringify/sync';
import type { Student } from '../../../shared/grading/student';
import { eachMember } from '../../../shared/grading/members';
import type { Gradebook, Worksheet } from '../gradebook/gradebook';
import { inert } from './csv';

/** Moodle skips a grade above the maximum, so extra credit stops there. */
export const heldScore = (score: number, { maximum }: Worksheet): number => Math.min(score, maximum);

/** Those who have a row in the worksheet, by its id. Each member of a group has the group's grade. */
export function byRow(students: readonly Student[]): Map<string, Student> {
  return new Map(students.flatMap(eachMember).flatMap((one) => (one.gradebookId ? [[one.gradebookId, one]] : [])));
}

/**
 * The teacher's own worksheet, since Moodle matches its headings exactly. A row with nothing to say goes back as it
 * came, because an empty cell would erase a comment. `feedback` has the lines for each student's key.
 */
export function makeMoodleWorksheet(
  enrolled: Gradebook['students'],
  worksheet: Worksheet,
  students: readonly Student[],
  feedback: ReadonlyMap<string, string[]>,
): string {
  const { headings, gradeAt, gradedAt, commentAt, hasDecimalComma } = worksheet;
  const graded = byRow(students);
  const rows = worksheet.rows.map((given, row) => {
    // Moodle reads these two back. A lone dash stands for no date, and is no formula.
    const cells = given.map((cell, at) => (at === gradedAt || at === commentAt || cell === '-' ? cell : inert(cell)));
    const student = graded.get(enrolled[row].id);
    const lines = student && feedback.get(student.key);
    if (student?.score !== undefined) {
      cells[gradeAt] = String(heldScore(student.score, worksheet)).replace('.', hasDecimalComma ? ',' : '.');
    }
    if (lines && commentAt !== undefined) {
      const isHeld = (student.score ?? 0) > worksheet.maximum;
      const held = `Moodle takes no grade above ${worksheet.maximum}, so that is the grade that it shows.`;
      cells[commentAt] = commentOf(isHeld ? [...lines, '', held] : lines, given[commentAt]);
    }
    return cells;
  });
  // Moodle's default is commas and UTF-8, however the teacher's copy was saved. It passes over the mark, which Excel needs.
  return stringify([headings, ...rows], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

/** Moodle keeps a comment as HTML. Boards are drawn in it with letters, so it needs its line ends and a fixed width. */
export const COMMENT_START = '<pre style="white-space: pre-wrap">';

const LAST_LINE = 'End of the feedback.';
/** A download may have lost its tags, so an earlier export's comment is found by its first and last words. */
const EARLIER_COMMENT =
  /(<pre[^>]*>\s*)?Feedback on [^\n]*\s+(Score: |No score )[^]*?End of the feedback\.(\s*<\/pre>)?/;

/** Below what the teacher has written in Moodle, and in place of what an earlier export put there. */
function commentOf(feedback: string[], existing: string): string {
  const lines = [...feedback.filter((line) => !/^=+$/.test(line)), '', LAST_LINE];
  const html = lines.join('\n').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const own = existing.replace(EARLIER_COMMENT, '').trim();
  return [own, `${COMMENT_START}${inert(html, '<wbr>')}</pre>`].filter(Boolean).join('\n');
}
